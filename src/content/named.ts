import type { Named } from "../core/index.js";

function folded(text: string): string {
  return text
    .normalize("NFC")
    .toLowerCase()
    .replace(/[\s_-]/g, "");
}

/** By id, or else by name in either language. Letter case, spaces and hyphens make no difference. */
export function findNamed<T extends Named>(entries: Iterable<T>, word: string): T | undefined {
  const all = [...entries];
  const wanted = folded(word);
  return (
    all.find(({ id }) => id === word) ??
    all.find(({ id }) => folded(id) === wanted) ??
    all.find(({ name }) => Object.values(name).some((text: string) => folded(text) === wanted))
  );
}

/** Something looked at. The facts come from the same data as the rules, so they cannot drift from them. */
export interface Description {
  title: string;
  /** What sort of thing it is, in one line. */
  kind: string;
  facts: string[];
  flavour: string | null;
}

/** One with no kind and no flavour. */
export function note(title: string, facts: string[]): Description {
  return { title, kind: "", facts, flavour: null };
}

export function descriptionLines({ title, kind, facts, flavour }: Description): string[] {
  return [kind ? `${title} (${kind})` : title, ...facts, ...(flavour ? [flavour] : [])];
}

/** Keeps the parts that apply, so that a list can be written as `[cond && text, ...]`. */
export function present(parts: readonly (string | false | 0 | null | undefined)[]): string[] {
  return parts.filter((part): part is string => Boolean(part));
}

export function commas(...parts: (string | false | 0 | null | undefined)[]): string {
  return present(parts).join(", ");
}

/** A fact without its small print. */
export function withoutBrackets(fact: string): string {
  return fact.replaceAll(/ ?\([^)]*\)/g, "");
}

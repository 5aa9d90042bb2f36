/** With a Korean input method left on, a lone jamo is the key it sits on. */
const JAMO = "ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ";
const LATIN = "abcdefghijklmnopqrstuvwxyz";

export function wordsOf(line: string): string[] {
  const words = line.toLowerCase().split(/\s+/).filter(Boolean);
  return words.map((word) => word.replace(/[ㄱ-ㅣ]/g, (jamo) => LATIN[JAMO.indexOf(jamo)] ?? jamo));
}

export interface Nameable {
  /** The number it was announced with, if not its place in the list. */
  n?: number;
  id?: string;
  name: string;
}

/** By number, by id, by name, or by the start of any word of the name. */
export function findNamed<T extends Nameable>(things: readonly T[], words: readonly string[]): T | undefined {
  const wanted = words.join(" ");
  if (wanted === "") return undefined;
  if (/^\d+$/.test(wanted)) return things.find(({ n }, index) => (n ?? index + 1) === Number(wanted));
  return (
    things.find(({ id, name }) => id === wanted || name.toLowerCase() === wanted) ??
    things.find(({ name }) => ` ${name.toLowerCase()}`.includes(` ${wanted}`))
  );
}

/** A full stop makes a screen reader pause. */
export function sentence(text: string): string {
  return /[.!?:]["']?$/.test(text) ? text : `${text}.`;
}

export function numbered(things: readonly Nameable[]): string[] {
  return things.map(({ n, name }, index) => sentence(`${n ?? index + 1}. ${name}`));
}

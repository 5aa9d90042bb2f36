/** V8's one shared copy of a text, which it compares and looks up by address. A property's name is always that copy. */
export function interned(text: string): string {
  return Object.keys({ [text]: 0 })[0] as string;
}

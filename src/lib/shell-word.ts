/** A word as it must be typed at a shell. Windows knows only double quotes. */
export function shellWord(word: string, isWindows = false): string {
  const bare = isWindows ? /^[\p{L}\p{N}_./:=+@\\-]+$/u : /^[\p{L}\p{N}_./:=+@,-]+$/u;
  if (bare.test(word)) return word;
  return isWindows ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
}

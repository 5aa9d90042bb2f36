/**
 * `text.charCodeAt(at)`, for loops that meet every kind of text. V8 stores strings in a dozen ways, and where it has
 * seen more than four it looks the method up anew for each character. The same goes for `length`, so read that once.
 */
export function codeAt(text: string, at: number): number {
  return String.prototype.charCodeAt.call(text, at);
}

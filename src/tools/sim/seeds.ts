/** The seeds of a series: 41, 42, 43... from a whole number, and `arena`, `arena-2`, `arena-3`... from any other text. */
export function seedAt(first: string, index: number): string {
  if (index === 0) return first;
  return /^-?\d+$/.test(first) ? String(BigInt(first) + BigInt(index)) : `${first}-${index + 1}`;
}

/** An ink is a cell's look in one number: two palette colours and some flags. */

export const DEFAULT_COLOR = 256;
export const BOLD = 1;
export const FAINT = 2;
export const UNDERLINE = 4;
export const INVERSE = 8;

export function inkOf(foreground: number, background: number, flags: number): number {
  return foreground | (background << 9) | (flags << 18);
}

export function foregroundOf(ink: number): number {
  return ink & 0x1ff;
}

export function backgroundOf(ink: number): number {
  return (ink >> 9) & 0x1ff;
}

export function flagsOf(ink: number): number {
  return ink >> 18;
}

/** A cell that shows nothing but its background. */
export function isBlank(glyph: number, ink: number): boolean {
  return glyph === 0x20 && (flagsOf(ink) & (UNDERLINE | INVERSE)) === 0;
}

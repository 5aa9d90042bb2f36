import { widthOf } from "../../app/index.js";

/** Three columns by five rows, a bit for each, from the top left. */
const DIGITS = [0x7b6f, 0x2c97, 0x73e7, 0x73cf, 0x5bc9, 0x79cf, 0x79ef, 0x7249, 0x7bef, 0x7bcf];
const HALVES = " ▄▀█";

/** A number three rows tall, or five where there are no half blocks. */
export function largeNumber(value: number, ascii: boolean): string[] {
  const dot = (digit: string, x: number, y: number): number =>
    y < 5 ? ((DIGITS[Number(digit)] ?? 0) >> (14 - y * 3 - x)) & 1 : 0;
  const cell = (digit: string, x: number, row: number): string =>
    ascii ? " #".charAt(dot(digit, x, row)) : HALVES.charAt(dot(digit, x, row * 2) * 2 + dot(digit, x, row * 2 + 1));
  return Array.from({ length: ascii ? 5 : 3 }, (_, row) =>
    [...String(value)].map((digit) => [0, 1, 2].map((x) => cell(digit, x, row)).join("")).join(" "),
  );
}

/** What travels for a unit that has no room for a sprite. */
export function token(icon: string, swell: number): readonly string[] {
  if (swell === 0) return [`( ${icon} )`];
  const margin = " ".repeat(swell * 2);
  const [top, side, bottom] = swell === 1 ? (["╭─╮", "│", "╰─╯"] as const) : (["┏━┓", "┃", "┗━┛"] as const);
  const edge = (ends: string): string =>
    ends.charAt(0) + ends.charAt(1).repeat(widthOf(icon) + swell * 4) + ends.charAt(2);
  return [edge(top), side + margin + icon + margin + side, edge(bottom)];
}

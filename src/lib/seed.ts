import { printable } from "./printable.js";

/** One reading of a seed wherever it is typed: invisible marks and the kind or number of spaces make no difference. */
export function tidySeed(typed: string): string {
  return printable(typed).replace(/\s+/g, " ").trim().normalize("NFC");
}

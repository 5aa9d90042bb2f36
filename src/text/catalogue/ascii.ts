const STAND_INS: Readonly<Record<string, string>> = {
  "×": "x",
  "–": "-",
  "—": "-",
  "−": "-",
  "·": "-",
  "•": "*",
  "‘": "'",
  "’": "'",
  "“": '"',
  "”": '"',
  "→": "->",
  "←": "<-",
  "↑": "^",
  "↓": "v",
  "▲": "^",
  "▼": "v",
  "±": "+/-",
  "≤": "<=",
  "≥": ">=",
  "★": "*",
  "⚠": "!",
  "☠": "X",
};

/** Seven-bit text: typographic marks get a stand-in, accents are dropped, and what is left becomes "?". */
export function toAscii(text: string): string {
  return text.replace(
    /[^\n -~]/gu,
    (char) =>
      STAND_INS[char] ??
      char
        .normalize("NFKD")
        .replace(/\p{M}/gu, "")
        .replace(/[^ -~]+/gu, "?"),
  );
}

const MARKS: Readonly<Record<string, string>> = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** The encoding that a byte order mark names; without one, UTF-8. */
export function encodingOf(start: Uint8Array): string {
  return MARKS[`${start[0]},${start[1]}`] ?? "utf-8";
}

/** With `\n` at line ends. Bytes that fit no character become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes))
    .decode(bytes)
    .replace(/^\uFEFF+/, "")
    .replace(/\r\n?/g, "\n");
}

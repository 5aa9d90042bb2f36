export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

/** Tells from the first two bytes. UTF-16 without its mark still shows itself, by the zero beside an ASCII character. */
export function encodingOf(start: Uint8Array): Encoding {
  const [first, second] = start;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}

/** A file's text however it was saved: no byte order mark, and `\n` at line ends. Bytes that fit no character become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes))
    .decode(bytes)
    .replace(/^\uFEFF+/, "")
    .replace(/\r\n?/g, "\n");
}

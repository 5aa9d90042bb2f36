import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { EndlessInput } from "../../src/ui/line/index.js";
import { readLines } from "../../src/ui/line/reader.js";

async function read(...chunks: (string | Buffer)[]) {
  const lines = [];
  let echoed = "";
  for await (const line of readLines(Readable.from(chunks), (text) => (echoed += text))) lines.push(line);
  return { lines, echoed };
}

test("a line ends at LF, CR or CRLF, even one split between packets, or at the end of input", async () => {
  expect((await read("\ufeffa\nb\rc\r", "\n\nd")).lines).toEqual(["a", "b", "c", "", "d"]);
});

test("a Hangul syllable may be split between packets", async () => {
  const bytes = Buffer.from("가방\n");
  expect((await read(bytes.subarray(0, 4), bytes.subarray(4))).lines).toEqual(["가방"]);
});

test("UTF-16 from a Windows pipe is understood", async () => {
  const lines = readLines(Readable.from([Buffer.from("\ufeff가방\r\no\r\n", "utf16le")]));
  expect([(await lines.next()).value, (await lines.next()).value]).toEqual(["가방", "o"]);
});

test("backspace and Ctrl-U erase what was echoed, and no more", async () => {
  expect(await read("\x7fa가\x7f\x15o\r")).toEqual({ lines: ["o"], echoed: "a가\b\b  \b\b\b \bo\n" });
});

test("arrow keys are neither typed nor echoed", async () => {
  expect(await read("a\x1b", "[1;5Cb\x1bOAc\r")).toEqual({ lines: ["abc"], echoed: "abc\n" });
});

test("Ctrl-C ends the input at once, and Ctrl-D only on an empty line", async () => {
  expect((await read("a\x04\rb\x03c\r")).lines).toEqual(["a"]);
  expect((await read("\x04a\r")).lines).toEqual([]);
});

test("an endless line is refused", async () => {
  await expect(read("x".repeat(50_000), "\no\n")).rejects.toThrow(EndlessInput);
});

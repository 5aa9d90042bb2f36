// The line mode as HTML: a log that a screen reader announces, and a field to answer in.

import { element } from "./dom.js";
import { Line } from "./line.js";

const MOST_LINES = 500;

const log = element("log");
const field = element<HTMLInputElement>("field");
const decoder = new TextDecoder();
let unfinished = "";

function add(text: string, className = ""): void {
  log.append(Object.assign(document.createElement("p"), { textContent: text, className }));
  while (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
}

const line = new Line({
  query: () => new URLSearchParams({ lines: "true" }),
  opened: () => (unfinished = ""),
  output(bytes) {
    // The field stands in for the prompt.
    const lines = (unfinished + decoder.decode(bytes, { stream: true })).replace(/(^| )> $/m, "\n").split("\n");
    unfinished = lines.pop() ?? "";
    for (const text of lines) if (text) add(text);
    field.scrollIntoView({ block: "nearest" });
  },
});

element("command").addEventListener("submit", (event) => {
  event.preventDefault();
  if (line.send({ type: "keys", text: `${field.value}\n` })) add(`> ${field.value}`, "typed");
  field.value = "";
});
element("again").addEventListener("click", () => field.focus());

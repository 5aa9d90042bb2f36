import { createInterface } from "node:readline";
import type { Translator } from "../../../text/index.js";
import type { Interviewer } from "../../../tools/workshop/index.js";
import { badUsage, Failure } from "../../failure.js";
import { warn } from "../../output.js";
import { wrapped } from "../../reports/layout.js";

/** Holds a conversation on stdin and stderr, so that stdout keeps only the result. */
export async function converse(t: Translator, talk: (io: Omit<Interviewer, "vetId">) => Promise<void>): Promise<void> {
  const { stdin, stderr } = process;
  const reader = createInterface({ input: stdin, output: stderr, terminal: stdin.isTTY && stderr.isTTY });
  reader.on("SIGINT", () => reader.close());
  let open = true;
  reader.on("close", () => (open = false));
  const lines = reader[Symbol.asyncIterator]();
  try {
    await talk({
      async ask(prompt) {
        reader.setPrompt(prompt);
        if (open) reader.prompt();
        else stderr.write(prompt);
        const line = await lines.next();
        if (line.done || !stdin.isTTY) warn("");
        if (line.done) throw new Failure(t("workshop.error.no-answer"));
        return line.value;
      },
      tell: warn,
      object(reason) {
        // Through a pipe, the next line is meant for the next question.
        if (!stdin.isTTY) throw badUsage(reason);
        warn(...wrapped(reason));
      },
    });
  } finally {
    reader.close();
  }
}

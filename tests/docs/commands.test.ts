import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { Command } from "commander";
import { describe, expect, test } from "vitest";
import { COMMANDS } from "../../src/cli/commands/index.js";
import { createProgram } from "../../src/cli/program.js";
import { createTranslator } from "../../src/text/index.js";
import { BIN, ROOT, tempDir } from "../support/cli.js";
import { invocationsIn, isShell, pages } from "./blocks.js";

// Every `sh` block is run, unless it is marked `no-run`. A block marked `file=NAME` is written to that file first.

/** An empty folder with the game installed, as a reader of the page would have. */
function readersDesk() {
  const [cwd, tools] = [tempDir(), tempDir()];
  const script = (name: string, body: string) =>
    writeFileSync(join(tools, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  script("colosseum", `exec "${process.execPath}" "${BIN}" "$@"`);
  script("npx", `exec "$@"`);
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules", "colosseum"));
  symlinkSync(dirname(BIN), join(cwd, "bin"));
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  cpSync(join(ROOT, "examples"), join(cwd, "examples"), { recursive: true });
  const PATH = [tools, join(ROOT, "node_modules", ".bin"), process.env.PATH].join(delimiter);
  return { cwd, env: { PATH, LANG: "C.UTF-8", COLOSSEUM_HOME: tempDir() } };
}

async function commandFor(words: string[]): Promise<Command> {
  const t = createTranslator();
  const entry = COMMANDS.find(({ name }) => name === words[0]);
  if (!entry) return createProgram(t);
  const command = new Command(entry.name);
  (await entry.load()).define(command, t);
  return command.commands.find((child) => child.name() === words[1]) ?? command;
}

describe.each(pages().filter(({ blocks }) => blocks.some(isShell)))("$name", ({ name, blocks }) => {
  const runnable = blocks.filter((block) => isShell(block) && !block.info.includes("no-run"));

  const shellTest = test.skipIf(process.platform === "win32");
  if (runnable.length > 0)
    shellTest("its commands work as shown", () => {
      const desk = readersDesk();
      for (const block of blocks) {
        const file = block.info.find((mark) => mark.startsWith("file="))?.slice("file=".length);
        if (file) {
          mkdirSync(dirname(join(desk.cwd, file)), { recursive: true });
          writeFileSync(join(desk.cwd, file), block.text);
        } else if (runnable.includes(block)) {
          const where = `${name}:${block.line}\n${block.text}`;
          expect(block.text, `${where}needs the mark no-run`).not.toMatch(/^\s*(npm|git|ssh|sudo|curl|systemctl) /m);
          const ran = spawnSync("bash", ["-e", "-o", "pipefail", "-c", block.text], { ...desk, timeout: 100_000 });
          expect(ran.status, `${where}${ran.stderr}`).toBe(0);
        }
      }
    });

  test("it shows only commands and flags that exist", async () => {
    for (const words of blocks.filter(isShell).flatMap(invocationsIn)) {
      const command = await commandFor(words);
      const known = ["--help", "--version", ...command.options.map(({ long }) => long)];
      const flags = words.filter((word) => word.startsWith("--")).map((word) => word.replace(/=.*/, ""));
      expect(known, `colosseum ${words.join(" ")}`).toEqual(expect.arrayContaining(flags));
      const [first = "-"] = words;
      if (/^[a-z]/.test(first)) expect(["help", ...COMMANDS.map((entry) => entry.name)]).toContain(first);
    }
  });
});

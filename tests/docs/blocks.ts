import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/cli.js";

export interface Block {
  /** What follows the opening fence: the language, then any marks. */
  info: string[];
  text: string;
  line: number;
}

export function pages() {
  const docs = existsSync(join(ROOT, "docs")) ? readdirSync(join(ROOT, "docs")) : [];
  const names = ["README.md", ...docs.filter((name) => name.endsWith(".md")).map((name) => `docs/${name}`)];
  return names
    .filter((name) => existsSync(join(ROOT, name)))
    .map((name) => ({ name, blocks: blocksIn(readFileSync(join(ROOT, name), "utf8")) }));
}

function blocksIn(page: string): Block[] {
  return Array.from(page.matchAll(/^( *)```(.*)\n([^]*?)^\1```$/gm), ({ 1: indent, 2: info, 3: text, index }) => ({
    info: info.trim().split(/\s+/),
    text: text.replaceAll(new RegExp(`^${indent}`, "gm"), ""),
    line: page.slice(0, index).split("\n").length,
  }));
}

export function isShell({ info: [language] }: Block) {
  return ["sh", "bash", "shell"].includes(language);
}

/** The words after `colosseum`, for each time a block starts it. */
export function invocationsIn({ text }: Block): string[][] {
  const commands = text
    .replace(/\\\n/g, " ")
    .replace(/"[^"\n]*"|'[^'\n]*'/g, "VALUE")
    .replace(/(^|\s)#.*/g, "")
    .split(/[\n|;&]/);
  return commands.flatMap((command) => {
    const start = /^\s*(?:\w+=\S*\s+)*(?:(?:npx )?colosseum|node bin\/colosseum\.js)(?=\s|$)/.exec(command);
    return start ? [command.slice(start[0].length).split(/\s+/).filter(Boolean)] : [];
  });
}

import type { Command } from "commander";
import type { MessageKey, Translator } from "../../text/index.js";

export interface CommandEntry {
  name: string;
  summary: MessageKey;
  /** `define` gives the command its flags, examples and action. */
  load(): Promise<{ define(command: Command, t: Translator): void }>;
}

/** In the order of the help. */
export const COMMANDS: CommandEntry[] = [
  { name: "script", summary: "script.summary", load: () => import("./script.js") },
  { name: "replay", summary: "replay.summary", load: () => import("./replay.js") },
  // One line each.
];

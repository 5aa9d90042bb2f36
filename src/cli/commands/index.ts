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
  { name: "review", summary: "review.summary", load: () => import("./review.js") },
  { name: "scores", summary: "scores.summary", load: () => import("./scores.js") },
  { name: "sim", summary: "sim.summary", load: () => import("./sim.js") },
  { name: "battle", summary: "sim.battle.summary", load: () => import("./battle.js") },
  { name: "map", summary: "sim.map.summary", load: () => import("./map.js") },
  { name: "monster", summary: "workshop.summary", load: () => import("./monster/index.js") },
  { name: "data", summary: "workshop.data.summary", load: () => import("./data.js") },
  { name: "serve", summary: "serve.summary", load: () => import("./serve.js") },
  { name: "admin", summary: "admin.summary", load: () => import("./admin.js") },
];

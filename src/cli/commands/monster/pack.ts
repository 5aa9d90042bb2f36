import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { printable } from "../../../lib/index.js";
import { packageRoot } from "../../../node/index.js";
import type { Translator } from "../../../text/index.js";
import { badUsage } from "../../failure.js";
import { typedWord } from "../../reports/layout.js";

export const USUAL_PACK = "my-pack";

/** Where a path leads, even if its last parts do not exist yet. */
function realPath(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

/** An update would wipe out what is kept in the installed game. In a checkout, only data/ and dist/ are barred. */
export function checkPackFolder(t: Translator, pack: string): void {
  const root = realPath(packageRoot());
  const barred = existsSync(join(root, "src")) ? [join(root, "data"), join(root, "dist")] : [root];
  const folder = realPath(resolve(pack)) + sep;
  if (barred.some((each) => folder.startsWith(each + sep))) throw badUsage(t("workshop.error.inside-game", { pack }));
}

/** The words that start this same copy of the game again, from this folder. */
function programWords(): string[] {
  const [, started = ""] = process.argv;
  const byName = basename(started) === "colosseum";
  if (byName && process.env.npm_command === undefined) return ["colosseum"];
  const path = relative(process.cwd(), realPath(started));
  const nearby = !path.startsWith("..") && !isAbsolute(path);
  // Away from its own folder, npx would look for the name in the registry.
  return byName && nearby ? ["npx", "colosseum"] : ["node", nearby ? path : started];
}

/** A command to copy and run. */
export function commandLine(...words: string[]): string {
  return printable([...programWords(), ...words].map(typedWord).join(" "));
}

export function applyCommand(id: string, pack: string): string {
  return commandLine("monster", "balance", id, "--data", pack, "--apply");
}

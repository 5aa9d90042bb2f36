import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import envPaths from "env-paths";
import { packageRoot } from "./root.js";

/** Where saves go unless a flag says otherwise. `root` is the game's own folder. */
export function defaultSaveDir(root = packageRoot()): string {
  if (process.env.COLOSSEUM_HOME) return process.env.COLOSSEUM_HOME;
  // The package ships no sources, so they tell a checkout from an installation, which an upgrade would wipe.
  if (existsSync(join(root, "src"))) return join(root, "saves");
  const { data } = envPaths("colosseum", { suffix: "" });
  // On Windows the library adds a Data folder, and players' saves are one above it.
  if (process.platform === "win32") return dirname(data);
  // A relative XDG_DATA_HOME is invalid, and would move the saves with the working folder.
  return isAbsolute(data) ? data : join(homedir(), ".local", "share", "colosseum");
}

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, posix, win32 } from "node:path";

export interface Host {
  platform: NodeJS.Platform;
  env: Readonly<Record<string, string | undefined>>;
  home(): string;
}

const THIS_HOST: Host = { platform: process.platform, env: process.env, home: homedir };

/** Where saves go unless a flag says otherwise. `root` is the game's own folder. */
export function defaultSaveDir(root: string, host: Host = THIS_HOST): string {
  if (host.env.COLOSSEUM_HOME) return host.env.COLOSSEUM_HOME;
  // The package ships no sources, so they tell a checkout from an installation, which an upgrade would wipe.
  return existsSync(join(root, "src")) ? join(root, "saves") : dataFolder(host);
}

function dataFolder({ platform, env, home }: Host): string {
  if (platform === "win32") return win32.join(env.LOCALAPPDATA || win32.join(home(), "AppData", "Local"), "colosseum");
  if (platform === "darwin") return posix.join(home(), "Library", "Application Support", "colosseum");
  const xdg = env.XDG_DATA_HOME ?? "";
  return posix.join(posix.isAbsolute(xdg) ? xdg : posix.join(home(), ".local", "share"), "colosseum");
}

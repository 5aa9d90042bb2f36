import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Launch } from "./session.js";

export const BIN = fileURLToPath(new URL("../bin/colosseum.js", import.meta.url));
const NETHACK_FILES = "/usr/lib/games/nethack";

const scratch = mkdtempSync(join(tmpdir(), "colosseum-bench-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = (): string => mkdtempSync(join(scratch, "x"));

export const node = (...args: string[]): Launch => ({ file: process.execPath, args });
export const colosseum = (saves: string, ...args: string[]): Launch => node(BIN, "--save-dir", saves, ...args);

export interface Game {
  name: string;
  /** Its first screen: a word on it, a key, and a word of the answer. */
  first: { launch(): Launch; word: string; key: string; answer: string };
}

export interface Rival extends Game {
  /** A new game, and the keys that lead to its map, each after the words that ask for it. */
  play(seed: number): Launch;
  prompts: [RegExp, string][];
  /** Finds its count of turns on the screen. */
  clock: RegExp;
}

export const COLOSSEUM: Game = {
  name: "Colosseum",
  first: { launch: () => colosseum(newFolder()), word: "Quit", key: "j", answer: "> Daily" },
};

function crawl(file: string): Rival {
  // One folder for all launches, because the first builds Crawl's caches.
  const home = newFolder();
  const launch = (...args: string[]): Launch => ({ file, args: ["-dir", home, ...args], env: { HOME: home } });
  const hero = ["-species", "Minotaur", "-background", "Fighter", "-extra-opt-first", "show_more=false"];
  return {
    name: "Crawl",
    first: { launch, word: "High Scores", key: "\x1bOB", answer: "custom" },
    play: (seed) => launch("-name", `bench${seed}`, "-seed", String(seed), ...hero),
    prompts: [[/choice of weapons/, "c"]],
    clock: /Time: ([\d.]+)/,
  };
}

function nethack(file: string): Rival {
  const NETHACKOPTIONS =
    "time,!legacy,!news,!autopickup,pettype:none,role:Valkyrie,race:human,align:lawful,gender:female";
  const launch = (...args: string[]): Launch => {
    // A playground of its own, so that no lock or score is left in the system's.
    const HOME = newFolder();
    for (const name of readdirSync(NETHACK_FILES)) symlinkSync(join(NETHACK_FILES, name), join(HOME, name));
    for (const name of ["perm", "record", "logfile", "xlogfile"]) writeFileSync(join(HOME, name), "");
    mkdirSync(join(HOME, "save"));
    return { file, args: ["-d", HOME, ...args], env: { HOME, NETHACKOPTIONS } };
  };
  return {
    name: "NetHack",
    first: { launch, word: "Who are you?", key: "Z", answer: "Z" },
    play: () => launch("-u", "bench"),
    prompts: [[/T:1/, "\x1b"]],
    clock: /T:(\d+)/,
  };
}

/** Those of Debian's `crawl` and `nethack-console` that are installed. */
export const RIVALS: Rival[] = Object.entries({ "/usr/games/crawl": crawl, "/usr/games/nethack-console": nethack })
  .filter(([file]) => existsSync(file))
  .map(([file, rival]) => rival(file));

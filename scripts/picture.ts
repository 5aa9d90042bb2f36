// Draws any screen of the game as a .png or an .svg. Run it with --help.
// A .png needs rsvg-convert (Debian: librsvg2-bin), and the DejaVu and D2Coding fonts.
import { text } from "node:stream/consumers";
import { Command, Option } from "commander";
import type { View } from "../src/core/index.js";
import { loadContent, readScenario } from "../src/node/data/index.js";
import { createPlayer, memoryStore, type Settings } from "../src/session/index.js";
import { startGame } from "../src/ui/index.js";
import { Emulator } from "../tests/support/emulator.js";
import { savePicture } from "../tests/support/picture.js";
import { VirtualTerminal } from "../tests/support/terminal.js";

const COLORS = { 256: {}, 16: { TERM: "xterm-16color" }, 8: { TERM: "ansi" }, 0: { NO_COLOR: "1" } };

interface Options extends Pick<Settings, "theme" | "language"> {
  size: string;
  colors: keyof typeof COLORS;
  ascii?: boolean;
  seed?: string;
  stage?: string;
  dungeon?: string;
  scenario?: string;
  pack?: string;
  until?: string[];
  keys?: string[];
  stdin?: boolean;
}

const command = new Command("npm run shot --")
  .argument("<file>", "a .png or an .svg")
  .option("--size <list>", "windows, side by side, as in 40x36,80x24", "80x24")
  .addOption(new Option("--theme <name>").choices(["dark", "light", "colorblind"]).default("dark"))
  .addOption(new Option("--language <code>").choices(["en", "ko"]).default("en"))
  .addOption(new Option("--colors <count>").choices(Object.keys(COLORS)).default("256"))
  .option("--ascii")
  .option("--seed <seed>", "this and the next four open a run in place of the main menu")
  .option("--stage <number>")
  .option("--dungeon <id>")
  .option("--scenario <file>")
  .option("--until <words...>", "plays on until all hold: a mode, a kind of choice or stage, party=N, foes=N, turn=N")
  .option("--pack <folder>")
  .option("--keys <keys...>", "then presses these, as in: down enter ?")
  .option("--stdin", "draws what is piped in instead, as from tmux capture-pane -ep")
  .parse();
const options = command.opts<Options>();

function wordsFor({ mode, choice, stageKind, party, battle }: View): unknown[] {
  const counts = { party: party.length, foes: battle?.foes.length, turn: battle?.turn };
  const stage = stageKind === "battle" ? "floor" : stageKind;
  return [mode, choice, stage, ...Object.entries(counts).map(([name, count]) => `${name}=${count}`)];
}

async function gameScreen(columns: number, rows: number): Promise<Emulator> {
  const { theme, language, ascii = false, seed, stage, dungeon, scenario, until = [], keys = [] } = options;
  const content = loadContent(options);
  const player = createPlayer({ store: memoryStore(), content });
  const screen = new VirtualTerminal({ columns, rows, env: COLORS[options.colors] });
  const overrides = { theme, language, ascii, animation: false, hints: false };
  const ui = startGame({ terminal: screen.terminal, player, overrides });
  if (seed ?? stage ?? dungeon ?? scenario ?? options.until) {
    const run = await player.practice({
      seed: seed ?? "1",
      ...(stage && { stage: Number(stage) }),
      ...(dungeon && { dungeon }),
      ...(scenario && { scenario: readScenario(content, scenario) }),
    });
    while (!until.every((word) => wordsFor(run.view).includes(word))) {
      if (run.view.mode === "over") command.error(`The run ended before: ${until.join(" ")}. Try another seed.`);
      run.send({ type: "auto" });
    }
    ui.update(() => ui.showRun(run));
  }
  for (const key of keys) {
    // Long enough not to be taken for a held key.
    await new Promise((resolve) => setTimeout(resolve, 450));
    screen.press(key);
    while (ui.isWaiting) await new Promise(setImmediate);
  }
  return screen;
}

async function pipedScreen(columns: number, rows: number): Promise<Emulator> {
  const screen = new Emulator(columns, rows);
  screen.write((await text(process.stdin)).replace(/\n$/, "").replaceAll("\n", "\r\n"));
  return screen;
}

const screens = options.size.split(",").map((size) => {
  const [columns = 80, rows = 24] = size.split("x").map(Number);
  return (options.stdin ? pipedScreen : gameScreen)(columns, rows);
});
savePicture(command.args[0] ?? "", ...(await Promise.all(screens)));
process.exit();

// Makes the README's animated picture: keys pressed on the real screens, in runs that the built-in player leads up to.
// It also writes the title screen as the still that the web site shows in links.
//   npm run picture
// It needs rsvg-convert and ImageMagick (Debian: librsvg2-bin, imagemagick), and the DejaVu fonts.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mock } from "node:test";
import type { View } from "../src/core/index.js";
import { loadContent } from "../src/node/data/index.js";
import { createPlayer, memoryStore, type Player, type Run } from "../src/session/index.js";
import { FRAME_MS } from "../src/ui/battle/animation/motions.js";
import { startGame } from "../src/ui/index.js";
import { pngOf, savePicture, svgOf } from "../tests/support/picture.js";
import { VirtualTerminal } from "../tests/support/terminal.js";

const WINDOW = { columns: 120, rows: 40 };
const SEEDS_TRIED = 100;

interface Clip {
  stage: number;
  /** Whether to start filming here. It may play on to find out, since the run is then begun again. */
  startsAt(view: View, run: Run): boolean;
  /** Keys, and pauses in ms. */
  script: (string | number)[];
}

function riskyHits(run: Run): boolean {
  const attack = run.legal.find((command) => command.type === "attack" && command.risk === "risky");
  const result = attack && run.send(attack);
  return Boolean(result?.ok && result.events.find(({ type }) => type === "hit" || type === "miss")?.type === "hit");
}

const knownTiles = ({ terrain }: View): number => terrain.join("").replaceAll(" ", "").length;

const CLIPS: Clip[] = [
  {
    stage: 13,
    startsAt: (view) =>
      view.mode === "explore" && knownTiles(view) > 300 && view.packs.every(({ inSight }) => !inSight),
    script: [600, "o", 1100, "o", 1100],
  },
  {
    stage: 1,
    startsAt: ({ battle }, run) => battle?.foes.length === 1 && !battle.trivial && riskyHits(run),
    script: [900, "down", 600, "3", 2200],
  },
  { stage: 1, startsAt: ({ choice }) => choice === "relic", script: [700, "right", 700, "right", 1100] },
  {
    stage: 24,
    startsAt: ({ battle, party }, run) =>
      party.length <= 4 && battle?.turn === 2 && battle.foes.every(({ hp }) => hp > 0) && riskyHits(run),
    script: [1400, "down", 700, "3", 3400],
  },
];

const content = loadContent();
const newPlayer = (): Player => createPlayer({ store: memoryStore(), content });

async function runFor(player: Player, { stage, startsAt }: Clip): Promise<Run> {
  for (let seed = 1; seed <= SEEDS_TRIED; seed++) {
    const setup = { seed: String(seed), stage };
    const trial = await newPlayer().practice(setup);
    for (let moves = 0; trial.view.mode !== "over" && trial.view.stage === stage; moves++) {
      const { hash } = trial;
      if (startsAt(trial.view, trial)) {
        const run = await player.practice(setup);
        for (let move = 0; move < moves; move++) run.send({ type: "auto" });
        return run;
      }
      if (trial.hash !== hash) break;
      trial.send({ type: "auto" });
    }
  }
  throw new Error(`No run had this moment: ${startsAt}`);
}

// The clock moves only between frames, so that a slow machine makes the same picture.
let now = 0;
mock.timers.enable({ apis: ["setTimeout"] });
mock.method(process.hrtime, "bigint", () => BigInt(now * 1e6));

const player = newPlayer();
const screen = new VirtualTerminal(WINDOW);
const ui = startGame({ terminal: screen.terminal, player, overrides: { hints: false } });
const frames: { svg: string; ms: number }[] = [];

async function film(ms: number): Promise<void> {
  for (const end = now + ms; now < end;) {
    do await new Promise(setImmediate);
    while (ui.isWaiting);
    const last = frames.at(-1);
    if (last && screen.output === "") last.ms += FRAME_MS;
    else frames.push({ svg: svgOf(screen), ms: FRAME_MS });
    screen.output = "";
    now += FRAME_MS;
    mock.timers.tick(FRAME_MS);
  }
}

await film(1600);
savePicture("docs/screenshot.png", screen);
for (const clip of CLIPS) {
  const run = await runFor(player, clip);
  ui.update(() => ui.showRun(run));
  for (const step of clip.script) {
    if (typeof step === "number") await film(step);
    else screen.press(step);
  }
}
ui.stop();

const folder = mkdtempSync(join(tmpdir(), "colosseum-picture-"));
try {
  const inputs = frames.flatMap(({ svg, ms }, n) => {
    const file = join(folder, `${n}.png`);
    writeFileSync(file, pngOf(svg));
    return ["-delay", String(Math.round(ms / 10)), file];
  });
  execFileSync("convert", [...inputs, "+dither", "-layers", "Optimize", "docs/play.gif"]);
} finally {
  rmSync(folder, { recursive: true });
}

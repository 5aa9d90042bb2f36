// Makes the README's picture: four moments of one run that the built-in player plays on the real screens.
//   npm run picture [-- file.png]
// It needs rsvg-convert (Debian: librsvg2-bin) and the DejaVu fonts; an .svg needs neither.
import type { View } from "../src/core/index.js";
import { loadContent } from "../src/node/data/index.js";
import { createPlayer, memoryStore } from "../src/session/index.js";
import { startGame } from "../src/ui/index.js";
import { savePicture } from "../tests/support/picture.js";
import { VirtualTerminal } from "../tests/support/terminal.js";

const SEEDS_TRIED = 50;
const content = loadContent();

/** Known tiles in the part of the floor that the screen will show. */
function tilesAround({ terrain, position }: View): number {
  if (!position) return 0;
  const rows = terrain.slice(Math.max(0, position.y - 8), position.y + 8);
  return rows
    .map((row) => row.slice(Math.max(0, position.x - 26), position.x + 26))
    .join("")
    .replaceAll(" ", "").length;
}

const MOMENTS: ((view: View) => boolean)[] = [
  (view) =>
    view.party.length >= 3 &&
    tilesAround(view) > 340 &&
    view.lit.length > 55 &&
    view.packs.some(({ inSight }) => inSight) &&
    !view.battle,
  ({ battle, party }) => party.length === 1 && battle?.foes.length === 1 && battle.turn === 2 && !battle.trivial,
  ({ battle, party }) =>
    party.length >= 4 && battle !== null && battle.foes.filter(({ hp }) => hp > 0).length >= 4 && battle.turn === 2,
];

/** Without a moment, the main menu. */
async function screenAt(moment?: (view: View) => boolean): Promise<VirtualTerminal> {
  const player = createPlayer({ store: memoryStore(), content });
  const screen = new VirtualTerminal();
  const ui = startGame({ terminal: screen.terminal, player, overrides: { animation: false, hints: false } });
  if (!moment) return screen;
  for (let seed = 1; seed <= SEEDS_TRIED; seed++) {
    const run = await player.practice({ seed: String(seed) });
    while (run.view.mode !== "over" && !moment(run.view)) run.send({ type: "auto" });
    if (run.view.mode === "over") continue;
    ui.update(() => ui.showRun(run));
    return screen;
  }
  throw new Error(`No run had this moment: ${moment}`);
}

savePicture(process.argv[2] ?? "docs/screenshot.png", ...(await Promise.all([undefined, ...MOMENTS].map(screenAt))));

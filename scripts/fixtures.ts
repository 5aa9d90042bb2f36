// Adds a sample of every stored format, as this version writes it, to tests/storage/fixtures/NAME.
// Run it before a release that changes a format: npm run fixtures -- NAME. Old samples are never written again.
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadContent } from "../src/content/index.js";
import { must } from "../src/lib/index.js";
import { createPlayer, type Run } from "../src/play/index.js";
import { folderStore } from "../src/storage/index.js";

const target = join("tests", "storage", "fixtures", must(process.argv[2], "a name, such as the version"));
if (existsSync(target)) throw new Error(`${target} exists, and must open for ever as it is`);

const work = mkdtempSync(join(tmpdir(), "colosseum-"));
const player = createPlayer({ store: folderStore(work), content: loadContent() });

function playUntil(run: Run, done: () => boolean): void {
  while (!done()) if (!run.send({ type: "auto" }).ok) throw new Error("The run ended too soon");
}

player.changeSettings({ language: "ko", intensity: 999, keys: { explore: ["z"] } });
const earlier = player.start({ seed: "earlier" });
playUntil(earlier, () => earlier.view.clears.length > 0);
player.seeHint("risk");
const run = player.start({ seed: "fixture" });
playUntil(run, () => run.view.stage > 1 && run.view.battle?.kind === "pack" && run.view.battle.turn > 1);
const { stage, turn, gold } = run.view;
const { settings, profile } = player;
const expected = { stage, turn, gold, moments: run.history.length, settings, profile, scores: player.scores() };

mkdirSync(target, { recursive: true });
writeFileSync(join(target, "expected.json"), `${JSON.stringify(expected, null, 2)}\n`);
writeFileSync(join(target, "run.replay"), run.replay());
player.close();
for (const name of ["run.json", "run.log", "profile.json", "scores.json", "settings.json"]) {
  cpSync(join(work, name), join(target, name));
}
rmSync(work, { recursive: true });

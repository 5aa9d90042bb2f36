import { once } from "node:events";
import type { Command } from "commander";
import { buildFloor, newRun } from "../../core/index.js";
import { loadContent } from "../../node/data/index.js";
import type { Translator } from "../../text/index.js";
import { seedAt } from "../../tools/sim/index.js";
import { addRunFlags, addSharedFlags, type RunFlags, type SharedFlags, wholeNumber } from "../flags.js";
import { addExamples } from "../help.js";
import { print, printJson } from "../output.js";
import { floorJson, floorLines } from "../reports/floor.js";
import { FIRST_SEED } from "../series-flags.js";

type MapFlags = SharedFlags & RunFlags & { count?: number };

const MOST_FLOORS = 1_000_000;

export function define(command: Command, t: Translator): void {
  addRunFlags(command, t, "seed")
    .option("--stage <n>", t("sim.flag.stage"), wholeNumber(t, "--stage", 1))
    .option("--count <n>", t("sim.flag.count"), wholeNumber(t, "--count", 1, MOST_FLOORS));
  addRunFlags(command, t, "hero", "dungeon");
  addSharedFlags(command, t, "json", "data", "ascii");
  addExamples(command, t, [
    ["colosseum map --seed 42 --stage 5", t("sim.example.map")],
    ["colosseum map --seed 1 --stage 20 --count 100 --json", t("sim.example.maps")],
  ]);
  command.action((flags: MapFlags) => showFloors(flags, t));
}

async function showFloors(flags: MapFlags, t: Translator): Promise<void> {
  const content = loadContent({ pack: flags.data });
  const { seed: first = FIRST_SEED, stage = 1, count = 1, hero, dungeon = content.rules.start.dungeon } = flags;
  // A floor is the same for every hero, but what could not start a run should not print one.
  newRun(content, { seed: first, hero, dungeon, stage });
  for (let index = 0; index < count; index++) {
    const seed = seedAt(first, index);
    const floor = buildFloor(content, seed, dungeon, stage);
    if (flags.json) printJson({ seed, stage, ...floorJson(floor) });
    else print(...(index > 0 ? [""] : []), ...floorLines({ t, content }, floor, { seed, dungeon, stage }));
    // A slow reader must not make floors pile up in memory.
    if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
  }
}

import { type Content, MARK, type Scenario, type ScenarioUnit, TILE } from "../../core/index.js";
import { isObject } from "../../lib/index.js";
import { type Outcome, valueOf } from "../problems.js";
import { scenarioSchema } from "../schema/index.js";
import { type Input, readDocument } from "./document.js";
import { reportFinding, wholeDraft } from "./drafts.js";
import { inspect, type Inspection } from "./inspect.js";
import { type Finding, type Path, quote, Report } from "./report.js";
import { checkGear, checkRepeats, checkRows, TERRAIN } from "./sense.js";

type Inspected = Inspection<Scenario>;

/** Throws a `ContentError` that lists every mistake. `file` names the source in messages. */
export function parseScenario(content: Content, source: string | Uint8Array, file = "scenario"): Scenario {
  return valueOf(checkScenarioInput(new Report(), content, { file, source }));
}

export function checkScenarioInput(report: Report, content: Content, input: Input): Outcome<Scenario> {
  const document = readDocument(report, input);
  if (!document) return report.outcome(() => ({}));
  const scenario = inspect(scenarioSchema, document.value, (table) => content[table]);
  const further = isObject(scenario.value) ? checkScenario(content, scenario) : [];
  for (const finding of [...scenario.findings, ...further]) reportFinding(report, wholeDraft(document), finding);
  return report.outcome(() => {
    const { foes, ...rest } = scenario.value;
    return foes?.length ? scenario.value : rest;
  });
}

function* checkScenario(content: Content, scenario: Inspected): Iterable<Finding> {
  const { belly = 0, bag = [] } = scenario.value;
  const { belly: bellyRules, loot } = content.rules;
  if (scenario.sound("belly") && belly > bellyRules.max) {
    yield { path: ["belly"], code: "too-large", params: { value: belly, limit: bellyRules.max } };
  }
  if (scenario.sound("relics")) yield* checkRepeats(scenario.value.relics ?? [], ["relics"]);
  if (Array.isArray(bag) && bag.length > loot.bagSize) {
    yield { path: ["bag"], code: "too-many", params: { count: bag.length, limit: loot.bagSize } };
  }
  yield* checkSide(content, scenario, "party");
  yield* checkSide(content, scenario, "foes");
  yield* checkMap(scenario);
}

/** The elements of a list that are objects at all, each with its path. */
function objectsIn<T>(list: readonly T[] | undefined, field: string): [T, Path][] {
  const elements: readonly T[] = Array.isArray(list) ? list : [];
  return elements.flatMap((element, index) => (isObject(element) ? [[element, [field, index]] as [T, Path]] : []));
}

function* checkSide(content: Content, { value, sound }: Inspected, side: "party" | "foes"): Iterable<Finding> {
  const units = objectsIn<ScenarioUnit>(value[side], side);
  const taken = new Set<number>();
  for (const [unit, path] of units) {
    if (unit.hero !== undefined && unit.monster !== undefined) yield { path, code: "hero-or-monster" };
    if (unit.slot !== undefined && sound(...path, "slot")) {
      if (taken.has(unit.slot)) yield { path: [...path, "slot"], code: "slot-taken", params: { value: unit.slot } };
      taken.add(unit.slot);
    }
    if (side === "party" && unit.ai !== undefined) yield { path: [...path, "ai"], code: "foes-only" };
    if (sound(...path, "equipment")) yield* checkGear(unit.equipment ?? [], [...path, "equipment"], content);
    for (const field of ["skills", "statuses", "elements"] as const) {
      if (sound(...path, field)) yield* checkRepeats(unit[field] ?? [], [...path, field]);
    }
  }
  if (units.length > 0 && units.every(([unit]) => unit.hp === 0)) yield { path: [side], code: "all-fallen" };
}

const GROUND: readonly string[] = [TILE.floor, TILE.door, TILE.rubble];

function* checkMap({ value, sound }: Inspected): Iterable<Finding> {
  const { map } = value;
  if (!sound("map")) return;
  if (map) {
    yield* checkRows(map, "map", [...TERRAIN, MARK.gate, MARK.party]);
    const count = map.join("").split(MARK.party).length - 1;
    if (count !== 1) yield { path: ["map"], code: "one-party", params: { count } };
  }
  for (const field of ["traps", "items", "packs"] as const) {
    const things = objectsIn<{ x: number; y: number }>(value[field], field);
    if (!map && things.length > 0) yield { path: [field], code: "needs-map" };
    const taken = new Set<string>();
    for (const [{ x, y }, path] of things) {
      if (!map || !sound(...path, "x") || !sound(...path, "y")) continue;
      const tile = map[y]?.[x];
      if (tile === undefined) yield { path, code: "off-the-map", params: { x, y } };
      else if (!GROUND.includes(tile)) yield { path, code: "not-on-ground", params: { x, y, value: quote(tile) } };
      else if (field !== "items" && taken.has(`${x},${y}`)) yield { path, code: "tile-taken", params: { x, y } };
      taken.add(`${x},${y}`);
    }
  }
}

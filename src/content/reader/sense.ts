import type {
  Content,
  Dungeon,
  Hero,
  Item,
  Monster,
  Rules,
  SetPiece,
  StoryEvent,
  Synergy,
  Feat,
  Needs,
} from "../../core/index.js";
import { MARK, TILE } from "../../core/index.js";
import type { Entry, TableName } from "../tables.js";
import type { Inspection } from "./inspect.js";
import { type Finding, type Path, quote } from "./report.js";
import { checkSprite } from "./sprites.js";

/** Mistakes that no single field shows. The tables hold only entries that are sound in themselves. */
export type Tables = Pick<Content, TableName>;
type Check<T> = (inspection: Inspection<T>, tables: Tables) => Iterable<Finding>;

export function* checkGear(ids: readonly string[], path: Path, { items }: Tables): Iterable<Finding> {
  const worn = new Set<string>();
  for (const [index, id] of ids.entries()) {
    const item = items.get(id);
    if (!item) continue;
    const params = { value: quote(id), slot: item.slot ?? "" };
    if (!item.slot) yield { path: [...path, index], code: "not-equipment", params };
    else if (worn.has(item.slot)) yield { path: [...path, index], code: "slot-worn-twice", params };
    else worn.add(item.slot);
  }
}

export function* checkRepeats(ids: readonly string[], path: Path): Iterable<Finding> {
  for (const [index, id] of ids.entries()) {
    if (ids.indexOf(id) < index) yield { path: [...path, index], code: "listed-twice", params: { value: quote(id) } };
  }
}

export function* checkRows(rows: readonly string[], field: string, allowed: readonly string[]): Iterable<Finding> {
  for (const [y, row] of rows.entries()) {
    const x = [...row].findIndex((char) => !allowed.includes(char));
    if (x < 0) continue;
    yield { path: [field, y], code: "bad-tile", params: { value: quote([...row][x]), x, tiles: allowed.join(" ") } };
  }
}

export const TERRAIN = [TILE.wall, TILE.floor, TILE.door, TILE.rubble, TILE.pit];

function* checkFighter({ value, sound }: Inspection<Hero | Monster>, tables: Tables): Iterable<Finding> {
  if (sound("elements")) yield* checkRepeats(value.elements ?? [], ["elements"]);
  if (!sound("skills")) return;
  const ids = value.skills ?? [];
  yield* checkRepeats(ids, ["skills"]);
  const alwaysReady = (id: string): boolean => {
    const skill = tables.skills.get(id);
    return !skill || (skill.kind !== "passive" && !skill.cooldown && !skill.every && !skill.lastStand);
  };
  if (value.troop === "strategist" && !ids.some(alwaysReady)) yield { path: ["skills"], code: "idle-strategist" };
}

function* checkHero(hero: Inspection<Hero>, tables: Tables): Iterable<Finding> {
  yield* checkFighter(hero, tables);
  if (!hero.sound("kits")) return;
  for (const [index, kit] of hero.value.kits.entries()) yield* checkGear(kit, ["kits", index], tables);
}

function* checkMonster(monster: Inspection<Monster>, tables: Tables): Iterable<Finding> {
  yield* checkFighter(monster, tables);
  if (monster.sound("equipment")) yield* checkGear(monster.value.equipment ?? [], ["equipment"], tables);
}

function* checkItem({ value: item }: Inspection<Item>): Iterable<Finding> {
  // A pile of gold lies on the floor under this id.
  if (item.id === "gold") yield { path: ["id"], code: "reserved-id", params: { value: quote(item.id) } };
  if ((item.slot === undefined) === (item.use === undefined)) yield { path: [], code: "slot-or-use" };
  else if (item.use !== undefined) {
    for (const field of ["stats", "effects"] as const) if (item[field]) yield { path: [field], code: "never-worn" };
  }
}

function* checkSynergy({ value: { troop, count, heroes } }: Inspection<Synergy>): Iterable<Finding> {
  const byTroop = troop !== undefined && count !== undefined && heroes === undefined;
  const byName = troop === undefined && count === undefined && heroes !== undefined;
  if (!byTroop && !byName) yield { path: [], code: "troop-or-heroes" };
}

function* checkRoom({ value: { rows, event }, sound }: Inspection<SetPiece>): Iterable<Finding> {
  if (!sound("rows")) return;
  yield* checkRows(rows, "rows", [
    ...TERRAIN,
    MARK.gear,
    MARK.supply,
    MARK.food,
    MARK.gold,
    MARK.trap,
    MARK.event,
    "G",
  ]);
  if (rows.join("").split(MARK.event).length !== (event === undefined ? 1 : 2))
    yield { path: ["rows"], code: "event-mark" };
  const ragged = rows.findIndex((row) => row.length !== rows[0]?.length);
  if (ragged > 0) yield { path: ["rows", ragged], code: "ragged-rows" };
}

function* checkAfter(after: Needs["after"], path: Path, { events }: Tables): Iterable<Finding> {
  const among = events.get(after?.event ?? "")?.options.map(({ id }) => id);
  if (among && after?.option !== undefined && !among.includes(after.option))
    yield {
      path: [...path, "option"],
      code: "not-one-of",
      params: { value: quote(after.option), words: among.join(", ") },
    };
}

function* checkEvent({ value: { needs, options }, sound }: Inspection<StoryEvent>, tables: Tables): Iterable<Finding> {
  if (!sound()) return;
  yield* checkAfter(needs?.after, ["needs", "after"], tables);
  yield* checkRepeats(
    options.map(({ id }) => id),
    ["options"],
  );
  for (const [index, { needs, chance, lose }] of options.entries()) {
    yield* checkAfter(needs?.after, ["options", index, "needs", "after"], tables);
    if ((chance === undefined) !== (lose === undefined)) yield { path: ["options", index], code: "chance-and-lose" };
  }
}

function* checkFeat({ value: { after }, sound }: Inspection<Feat>, tables: Tables): Iterable<Finding> {
  if (sound()) yield* checkAfter(after, ["after"], tables);
}

function* checkRising(numbers: number[], field: string, key: string): Iterable<Finding> {
  const fall = numbers.findIndex((number, index) => number <= (numbers[index - 1] ?? 0));
  if (fall >= 0) yield { path: [field, fall, key], code: "not-rising" };
}

function* checkDungeon({ value: dungeon, sound }: Inspection<Dungeon>, { dungeons }: Tables): Iterable<Finding> {
  if (sound("tiers")) {
    const floors = dungeon.tiers.map(({ from }) => from);
    if (floors[0] !== 1) yield { path: ["tiers", 0, "from"], code: "must-be-one" };
    yield* checkRising(floors, "tiers", "from");
  }
  if (sound("typical"))
    yield* checkRising(
      dungeon.typical.map(({ stage }) => stage),
      "typical",
      "stage",
    );
  if (sound("camps") && sound("floors")) {
    for (const [index, value] of (dungeon.camps ?? []).entries()) {
      const params = { value, limit: dungeon.floors };
      if (value > dungeon.floors) yield { path: ["camps", index], code: "too-large", params };
    }
  }
  let next = dungeon.next;
  for (let steps = 0; next !== undefined && next !== dungeon.id && steps < dungeons.size; steps++) {
    next = dungeons.get(next)?.next;
  }
  if (next !== undefined && next === dungeon.id) yield { path: ["next"], code: "endless-run" };
}

export function* checkRules(
  { value: rules, sound }: Inspection<Rules>,
  { items, dungeons }: Tables,
): Iterable<Finding> {
  if (sound("start", "dungeon") && [...dungeons.values()].some(({ next }) => next === rules.start.dungeon)) {
    yield { path: ["start", "dungeon"], code: "later-round", params: { value: quote(rules.start.dungeon) } };
  }
  if (sound("wild")) {
    const levels = rules.wild.map(({ from }) => from);
    const rise = levels.findIndex((level, index) => level >= (levels[index - 1] ?? Infinity));
    if (rise >= 0) yield { path: ["wild", rise, "from"], code: "not-falling" };
    else if (levels.at(-1) !== 1) yield { path: ["wild", levels.length - 1, "from"], code: "must-be-one" };
  }
  for (const size of sound("floor", "food") ? (["small", "big"] as const) : []) {
    const food = items.get(rules.floor.food[size]);
    if (food && !food.use?.deeds.some((deed) => deed.type === "feed")) {
      yield { path: ["floor", "food", size], code: "not-food", params: { value: quote(food.id) } };
    }
  }
  if (sound("start", "bag") && sound("loot", "bagSize") && rules.start.bag.length > rules.loot.bagSize) {
    const params = { limit: rules.loot.bagSize, count: rules.start.bag.length };
    yield { path: ["start", "bag"], code: "too-many", params };
  }
}

export const CHECKS: { [Name in TableName]?: Check<Entry<Name>> } = {
  heroes: checkHero,
  monsters: checkMonster,
  items: checkItem,
  synergies: checkSynergy,
  rooms: checkRoom,
  dungeons: checkDungeon,
  events: checkEvent,
  feats: checkFeat,
  sprites: checkSprite,
};

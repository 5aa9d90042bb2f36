import { type Content, type Floor, foodValue, MARK, type Point, stageAt, TILE } from "../../core/index.js";
import { nameOf, packName, type Voice } from "../../text/index.js";
import { columns } from "./layout.js";

/** Doors and rubble become plain floor, so that a reader needs one test for what can be walked on. */
export function floorJson({ tiles, position, gates, traps, items, packs }: Floor): object {
  return {
    tiles: tiles.map((row) => row.replaceAll(TILE.door, TILE.floor).replaceAll(TILE.rubble, TILE.floor)),
    start: { x: position.x, y: position.y },
    gates: gates.map(({ x, y, to }) => ({ x, y, to })),
    traps: traps.map(({ x, y, kind }) => ({ x, y, kind })),
    items: items.map(({ x, y, id }) => ({ x, y, id })),
    packs: packs.map(({ x, y, wild, foes }) => ({ x, y, wild, foes: foes.map(({ kind }) => kind) })),
  };
}

function itemMark({ items }: Content, id: string): string {
  const item = items.get(id);
  if (!item) return MARK.gold;
  if (item.slot) return MARK.gear;
  return foodValue(item) > 0 ? MARK.food : MARK.supply;
}

function thingsOn(say: Voice, floor: Floor): { at: Point; mark: string; label: string }[] {
  const { t, content } = say;
  return [
    { at: floor.position, mark: MARK.party, label: t("sim.map.start") },
    ...floor.gates.map((at) => ({ at, mark: MARK.gate, label: t("sim.map.gate", { to: t(`terms.stage.${at.to}`) }) })),
    ...floor.packs.map((at) => {
      const foes = at.foes.map(({ kind }) => kind);
      const label = t(at.wild ? "sim.map.wild" : "sim.map.pack", {
        foes: packName(say, foes),
        behaviour: at.behaviour,
      });
      return { at, mark: content.monsters.get(foes[0] ?? "")?.glyph ?? "?", label };
    }),
    ...floor.traps.map((at) => ({ at, mark: MARK.trap, label: nameOf(say, "traps", at.kind) })),
    ...floor.items.map((at) => {
      const label = at.gold > 0 ? t("sim.map.gold", { gold: at.gold }) : nameOf(say, "items", at.id);
      return { at, mark: itemMark(content, at.id), label };
    }),
  ];
}

/** The whole floor with its secrets, and a key to what stands on it. */
export function floorLines(say: Voice, floor: Floor, of: { seed: string; dungeon: string; stage: number }): string[] {
  const { dungeon, areaLevel } = stageAt(say.content, of.dungeon, of.stage);
  const things = thingsOn(say, floor);
  const isOpen = (x: number, y: number): boolean => (floor.tiles[y]?.[x] ?? TILE.wall) !== TILE.wall;
  const bordersOpen = (x: number, y: number): boolean =>
    [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => isOpen(x + dx, y + dy)));
  const draw = (tile: string, x: number, y: number): string =>
    things.find(({ at }) => at.x === x && at.y === y)?.mark ?? (bordersOpen(x, y) ? tile : TILE.unknown);
  const rows = floor.tiles.map((row, y) =>
    Array.from(row, (tile, x) => draw(tile, x, y))
      .join("")
      .trimEnd(),
  );
  return [
    say.t("sim.map.title", { seed: of.seed, stage: of.stage, dungeon: say.t.words(dungeon.name), areaLevel }),
    rows.join("\n").trimEnd(),
    "",
    ...columns(
      things.map(({ at, mark, label }) => [mark, `${at.x},${at.y}`, label]),
      "lrl",
    ),
  ];
}

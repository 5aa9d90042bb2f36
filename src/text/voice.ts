import { bossesOf, type Content, type Named, type Troop } from "../core/index.js";
import type { Translator } from "./catalogue/index.js";

/** What it takes to talk about a game: a language, and the content that carries the names. */
export interface Voice {
  readonly t: Translator;
  readonly content: Content;
}

export type TableName = Exclude<keyof Content, "id" | "rules" | "sprites">;

/** An id that the content no longer has, as in an old score, is shown as it is. */
export function nameOf({ t, content }: Voice, table: TableName, id: string): string {
  const entry: Named | undefined = content[table].get(id);
  if (entry) return t.words(entry.name);
  return table === "items" && id === "gold" ? t("terms.gold") : t.plain(id);
}

/** A unit that a scenario wrote out by its stats goes by its troop. */
export function kindName(
  say: Voice,
  table: "heroes" | "monsters",
  unit: { kind: string | null; troop: Troop },
): string {
  if (unit.kind === null) return say.t("terms.unit.plain", { troop: say.t(`terms.troop.${unit.troop}`) });
  // A scenario may put a hero among the foes, or a monster in the party.
  const { heroes, monsters } = say.content;
  const { kind } = unit;
  const entry =
    table === "heroes" ? (heroes.get(kind) ?? monsters.get(kind)) : (monsters.get(kind) ?? heroes.get(kind));
  return entry ? say.t.words(entry.name) : say.t.plain(kind);
}

export function flavourOf({ t }: Voice, entry: Named): string | null {
  return entry.line ? t.words(entry.line) : null;
}

export function signed(amount: number): string {
  return `${amount < 0 ? "" : "+"}${amount}`;
}

export function spanText({ t }: Voice, min: number, max: number): string {
  return min === max ? String(min) : t("terms.span", { min, max });
}

/** To three decimals, without trailing zeros. */
export function decimal(value: number): string {
  return String(Number(value.toFixed(3)));
}

const SPELLED = [2, 3, 4, 5] as const;

/** "a Slime", "2 Slimes". */
export function countedName({ t }: Voice, name: string, count: number): string {
  if (count === 1) return t("terms.one", { name });
  const spelled = SPELLED.find((n) => n === count);
  return t("terms.several", { name, count: spelled ? t(`terms.count.${spelled}`) : count });
}

/** Each distinct value and how often it occurs, in order of first appearance. */
export function tallied<T>(values: readonly T[]): [T, number][] {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts];
}

/** A dungeon's boss is one of a kind, and goes by its name alone. */
export function isMaster({ content }: Voice, monster: string): boolean {
  return [...content.dungeons.values()].some((dungeon) => bossesOf(dungeon).includes(monster));
}

/** Two units' numbers are given in turn; more than two, from least to most. */
export function eachText(say: Voice, amounts: readonly number[]): string {
  const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
  return amounts.length === 2 && least < most ? say.t.list(amounts.map(String), "series") : spanText(say, least, most);
}

/** "2 Slimes and a Stump". Beyond `most` kinds, the rest are only counted. */
export function packName(say: Voice, foes: readonly string[], most = 2): string {
  const kinds = tallied(foes);
  const shown = kinds.length > most ? kinds.slice(0, most - 1) : kinds;
  const parts = shown.map(([id, count]) => {
    const name = nameOf(say, "monsters", id);
    return count === 1 && isMaster(say, id) ? name : countedName(say, name, count);
  });
  const more = foes.filter((foe) => !shown.some(([id]) => id === foe)).length;
  return more > 0 ? say.t("terms.and-more", { first: parts.join(", "), more }) : say.t.list(parts);
}

/** "Apple ×2 and a Gladius". Beyond `most` kinds, the rest are only counted. */
export function itemNames(say: Voice, ids: readonly string[], most = 3): string {
  const names = tallied(ids).map(([id, count]) => {
    const name = nameOf(say, "items", id);
    if (id === "gold") return name;
    return count > 1 ? say.t("terms.stack", { name, count }) : say.t("terms.one", { name });
  });
  if (names.length <= most) return say.t.list(names);
  return say.t("terms.and-more", { first: names.slice(0, most - 1).join(", "), more: names.length - most + 1 });
}

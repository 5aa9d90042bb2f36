import type { Content, Rules } from "../core/index.js";

export type TableName = Exclude<keyof Content, "id" | "rules">;
export type Entry<Name extends TableName> = Content[Name] extends ReadonlyMap<string, infer T> ? T : never;

/** Content as plain JSON. */
export type ContentLists = { id: string; rules: Rules } & { [Name in TableName]: Entry<Name>[] };

/** Each part of the content and its file's name, in data/ and in a pack. */
export const FILES = {
  rules: "rules.json",
  statuses: "statuses.json",
  elements: "elements.json",
  skills: "skills.json",
  heroes: "heroes.json",
  monsters: "enemies.json",
  items: "items.json",
  synergies: "synergies.json",
  modifiers: "modifiers.json",
  traps: "traps.json",
  rooms: "rooms.json",
  dungeons: "dungeons.json",
  relics: "relics.json",
  talents: "talents.json",
  wagers: "wagers.json",
  events: "events.json",
  ranks: "ranks.json",
  feats: "feats.json",
  sprites: "sprites.json",
} as const satisfies Record<TableName | "rules", string>;

export type Part = keyof typeof FILES;

export const PARTS = Object.keys(FILES) as Part[];
export const TABLES = PARTS.filter((part) => part !== "rules");
/** The tables whose entries have names. */
export const NAMED_TABLES = TABLES.filter((table) => table !== "sprites");

export function indexContent(lists: ContentLists): Content {
  const tables = TABLES.map((name) => [name, new Map(lists[name].map((entry) => [entry.id, entry]))]);
  return { id: lists.id, rules: lists.rules, ...Object.fromEntries(tables) } as Content;
}

import { relic, talent, wager } from "./bets.js";
import type * as z from "zod";
import type { Entry, TableName } from "../tables.js";
import { dungeon, room, trap } from "./places.js";
import { event, feat, rank } from "./road.js";
import { sprite } from "./sprites.js";
import { element, item, modifier, status, synergy } from "./things.js";
import { hero, monster, skill } from "./units.js";

export { type Role, roles } from "./parts.js";
export { rules as rulesSchema } from "./rules.js";
export { scenario as scenarioSchema } from "./scenario.js";

export const ENTRY_SCHEMAS: { [Name in TableName]: z.ZodType<Entry<Name>> } = {
  statuses: status,
  elements: element,
  skills: skill,
  heroes: hero,
  monsters: monster,
  items: item,
  synergies: synergy,
  modifiers: modifier,
  traps: trap,
  rooms: room,
  dungeons: dungeon,
  relics: relic,
  talents: talent,
  wagers: wager,
  events: event,
  ranks: rank,
  feats: feat,
  sprites: sprite,
};

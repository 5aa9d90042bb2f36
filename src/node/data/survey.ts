import { type Part, PARTS, Report } from "../../content/index.js";
import type { Content } from "../../core/index.js";
import { hashJson } from "../../lib/index.js";
import { loadContent } from "./load.js";
import { listPack } from "./pack.js";

export interface PackSurvey {
  /** For the rules, `id` is a section such as `belly`. */
  changes: { part: Part; id: string; added: boolean }[];
  /** JSON files in its folder that are no part of it. */
  unread: string[];
}

/** What a pack does to the game. `content` is the game with that pack loaded. */
export function surveyPack(pack: string, content: Content): PackSurvey {
  const game = loadContent();
  const entriesOf = (from: Content, part: Part): ReadonlyMap<string, object> =>
    part === "rules" ? new Map(Object.entries(from.rules)) : from[part];
  const changes = PARTS.flatMap((part) => {
    const before = entriesOf(game, part);
    const differing = [...entriesOf(content, part)].filter(
      ([id, entry]) => hashJson(entry) !== hashJson(before.get(id)),
    );
    return differing.map(([id]) => ({ part, id, added: !before.has(id) }));
  });
  return { changes, unread: listPack(new Report(), pack).others };
}

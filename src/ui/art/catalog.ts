// Which entry of data/sprites.json shows a thing, and what stands in for a pack's thing that has none.
import type { Content, Sprite, Troop } from "../../core/index.js";
import { must } from "../../lib/index.js";
import type { Span } from "../canvas/index.js";

/** With the drawings of the sprite that it is `like` after its own. */
export function spriteOf({ sprites }: Content, id: string): Sprite | undefined {
  const own = sprites.get(id);
  const model = sprites.get(own?.like ?? "");
  if (!own || !model) return own;
  const both = (form: "pixels" | "text"): Partial<Sprite> =>
    own[form] && model[form] ? { [form]: [...own[form], ...model[form]] } : {};
  return { ...model, ...own, ...both("pixels"), ...both("text") };
}

/** A sprite with only text shows that everywhere. One with only pixels borrows the stand-in's text. */
function find(content: Content, id: string, standInId: string): Sprite {
  const own = spriteOf(content, id);
  return own?.text ? own : { ...must(content.sprites.get(standInId), `the sprite ${standInId}`), ...own };
}

/** The stand-in goes by size, or by troop for one the size of a person. */
export function unitSprite(content: Content, { kind, troop }: { kind: string | null; troop: Troop }): Sprite {
  const size = content.monsters.get(kind ?? "")?.size ?? "medium";
  return find(content, kind ?? "", `any-${size === "medium" ? troop : size}`);
}

export function relicSprite(content: Content, id: string): Sprite {
  return find(content, `relic-${id}`, "any-relic");
}

/** A relic in one cell. */
export function relicGlyph(content: Content, id: string): Span {
  const { glyph = "*", color = "grey" } = relicSprite(content, id);
  return { text: glyph, style: color };
}

export function eventSprite(content: Content, id: string): Sprite {
  return find(content, `event-${id}`, "gate-event");
}

export function arenaSprite(content: Content, dungeon: string): Sprite {
  return find(content, `arena-${dungeon}`, "arena-underground");
}

/** The strip behind a battle in a corridor, for `drawStrip`. */
export function wallsSprite(content: Content, dungeon: string): Sprite {
  return find(content, `walls-${dungeon}`, "walls-underground");
}

/** The strip behind any other battle, for `drawStrip`. */
export function standsSprite(content: Content, dungeon: string, cheering = false): Sprite {
  const id = content.sprites.has(`stands-${dungeon}`) ? `stands-${dungeon}` : "stands-underground";
  return find(content, cheering && content.sprites.has(`${id}-cheering`) ? `${id}-cheering` : id, "stands-underground");
}

export function sceneSprite(content: Content, scene: "title" | "won" | "lost"): Sprite {
  return must(content.sprites.get(`scene-${scene}`), `the scene ${scene}`);
}

import type { Content, EventOf, Risk } from "../../core/index.js";
import type { Color, Span } from "../app/index.js";
import { unitSprite } from "../art/index.js";
import { bold } from "../scene/index.js";
import type { Figure } from "./figures.js";

export type Move = EventOf<"act">["action"] | "item";

const ICONS: Record<Move, readonly [plain: string, emoji: string]> = {
  attack: ["†", "👊"],
  skill: ["✦", "✨"],
  defend: ["■", "🧱"],
  "wind-up": ["≈", "⏳"],
  counter: ["«", "💢"],
  item: ["✚", "🧪"],
  wait: ["·", "💤"],
  flee: ["»", "💨"],
};

const REPEATS: Record<Risk, number> = { safe: 1, normal: 2, risky: 3 };

const STATUS_COLORS = new Map<string, Color>([
  ["bleed", "bleed"],
  ["vulnerable", "vulnerable"],
  ["poison", "poison"],
  ["burn", "fire"],
  ["seared", "fire"],
]);

export function moveIcon(move: Move, emoji: boolean): string {
  return ICONS[move][emoji ? 1 : 0];
}

/** Once for Safe, twice for Normal and three times for Risky, so that the risk shows without its colour. */
export function moveBadge(move: Move, risk: Risk | null, emoji: boolean): Span {
  return bold(moveIcon(move, emoji).repeat(risk ? REPEATS[risk] : 1), risk ?? "info");
}

export function statusColor(id: string, harmful = true): Color {
  return STATUS_COLORS.get(id) ?? (harmful ? "warning" : "info");
}

export const EDGE_MARKS = { advantage: "▲", disadvantage: "▼" } as const;

/** One character that stands for a unit: its glyph on the map, or its emoji. */
export function iconOf(content: Content, who: Pick<Figure, "kind" | "troop" | "side">, emoji: boolean): string {
  const monster = who.side === "foes" ? content.monsters.get(who.kind ?? "") : undefined;
  const plain = monster?.glyph ?? (who.side === "foes" ? "&" : "@");
  return emoji ? (monster?.emoji ?? unitSprite(content, who).emoji ?? plain) : plain;
}

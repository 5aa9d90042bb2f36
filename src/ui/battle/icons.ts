import type { EventOf, Risk } from "../../core/index.js";
import type { Color, Span } from "../app/index.js";
import { bold } from "../scene/index.js";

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

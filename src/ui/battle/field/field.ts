import type { Content } from "../../../core/index.js";
import { must } from "../../../lib/index.js";
import type { BoxOptions, Canvas } from "../../app/index.js";
import { type Figure, isStanding } from "../figures.js";
import type { Layout, Place } from "../layout.js";
import { drawPortrait, type Portrait, portraitOf } from "../portraits.js";
import type { BattleTextContext } from "../text-context.js";
import { cardStateOf, type FieldState } from "./card-state.js";
import { drawUnitCard } from "./unit-card.js";

/** A unit on the field. */
export interface Card extends Place {
  figure: Figure;
  look: Portrait;
}

export interface FieldClicks {
  pick(unit: string): void;
  explainIntent(foe: string): void;
}

export function cardsOf(content: Content, layout: Layout, figures: readonly Figure[]): Card[] {
  return figures.map((figure) => ({
    ...must(layout.places.get(figure.id)),
    figure,
    look: portraitOf(content, figure),
  }));
}

/** A unit that is `away` has left its place, and its card is empty meanwhile. */
export function drawFieldCard(
  grid: Canvas,
  context: BattleTextContext,
  state: FieldState,
  { card, portrait, figure, look }: Card,
  away: boolean,
  clicks: FieldClicks,
): void {
  const pick = (): void => clicks.pick(figure.id);
  const box = grid.at(card).frame(frameOf(context, figure, state.deciding));
  box.onClick(pick);
  drawUnitCard(box, context, cardStateOf(context.plan, state, figure, card.width, card.height), away, () =>
    clicks.explainIntent(figure.id),
  );
  if (!portrait || away || figure.fled) return;
  const easel = grid.at(portrait);
  easel.onClick(pick);
  drawPortrait(easel, figure.hp > 0 ? look : { art: look.art, color: "border" });
}

/** The hero who is to act has a heavy border, and whoever would be struck a double one. */
function frameOf({ plan }: BattleTextContext, figure: Figure, deciding: boolean): BoxOptions {
  const { actor, target, marked } = plan;
  if (!isStanding(figure)) return { style: "faint" };
  if (!deciding) return {};
  if (figure.id === target) return { border: "double", style: marked?.edge ?? "accent" };
  if (marked?.hits.some((hit) => hit.target === figure.id)) return { border: "double", style: "accent" };
  return figure.id === actor.id ? { border: "heavy", style: "hero" } : {};
}

import type { Content } from "../../../core/index.js";
import { getOrCreate, must } from "../../../lib/index.js";
import type { Rect } from "../../canvas/index.js";
import type { BoxOptions, Canvas } from "../../frame/index.js";
import { type Figure, isStanding } from "../figures.js";
import type { Layout, Place } from "../layout.js";
import { drawPortrait, type Portrait, portraitOf } from "../portraits.js";
import type { Telling } from "../telling.js";
import { Face } from "./face.js";
import { type FieldState, sittingOf } from "./sitting.js";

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
  const cards: Card[] = [];
  for (const figure of figures) {
    const { card, portrait } = must(layout.places.get(figure.id));
    cards.push({ card, portrait, figure, look: portraitOf(content, figure) });
  }
  return cards;
}

/** Draws the cards, and keeps each unit's face from one frame to the next. */
export class Dealer {
  private readonly faces = new Map<string, Face>();

  constructor(private readonly clicks: FieldClicks) {}

  /** A unit that is `away` has left its place, and its card is empty meanwhile. */
  draw(
    canvas: Canvas,
    telling: Telling,
    state: FieldState,
    { card, portrait, figure, look }: Card,
    away: boolean,
  ): void {
    const { clicks } = this;
    const { id } = figure;
    const pick = (): void => clicks.pick(id);
    const box = regionAt(canvas, card);
    box.outline(frameOf(telling, figure, state.deciding));
    box.onClick(pick);
    const sitting = sittingOf(telling.plan, state, figure, card.width, card.height);
    getOrCreate(this.faces, id, () => new Face()).draw(box, telling, sitting, away, () => clicks.explainIntent(id));
    if (!portrait || away || figure.fled) return;
    const easel = regionAt(canvas, portrait);
    easel.onClick(pick);
    drawPortrait(easel, figure.hp > 0 ? look : { art: look.art, color: "border" });
  }
}

/** The hero who is to act has a heavy border, and whoever would be struck a double one. */
function frameOf({ plan }: Telling, figure: Figure, deciding: boolean): BoxOptions {
  const { actor, target, marked } = plan;
  if (!isStanding(figure)) return { style: "faint" };
  if (!deciding) return {};
  if (figure.id === target) return { border: "double", style: marked?.edge ?? "accent" };
  if (marked?.hits.some((hit) => hit.target === figure.id)) return { border: "double", style: "accent" };
  return figure.id === actor.id ? { border: "heavy", style: "hero" } : {};
}

export function regionAt(canvas: Canvas, { x, y, width, height }: Rect): Canvas {
  return canvas.region(x, y, width, height);
}

import { must } from "../../../lib/index.js";
import type { Rect } from "../../canvas/index.js";
import type { BoxOptions, Canvas } from "../../frame/index.js";
import { type Figure, isStanding, type Mark } from "../figures.js";
import { drawLabels } from "../labels.js";
import type { Layout, Place } from "../layout.js";
import { drawPortrait, type Portrait, portraitOf } from "../portraits.js";
import type { Telling } from "../telling.js";
import { type Face, faceOf } from "./face.js";

/** A unit on the field, ready to draw. */
export interface Card extends Place, Face {
  figure: Figure;
  look: Portrait;
  frame: BoxOptions;
  click(): void;
}

export interface FieldState {
  figures: readonly Figure[];
  marks: ReadonlyMap<string, Mark>;
  deciding: boolean;
}

export interface FieldClicks {
  pick(unit: string): void;
  explainIntent(foe: string): void;
}

export function cardsOf(telling: Telling, layout: Layout, state: FieldState, clicks: FieldClicks): Card[] {
  const { figures, marks, deciding } = state;
  return figures.map((figure) => {
    const { id } = figure;
    const place = must(layout.places.get(id));
    const { width, height } = place.card;
    const explainIntent = (): void => clicks.explainIntent(id);
    return {
      ...place,
      ...faceOf(telling, { figure, figures, width, height, mark: marks.get(id), deciding, explainIntent }),
      figure,
      look: portraitOf(telling.content, figure),
      frame: frameOf(telling, figure, deciding),
      click: () => clicks.pick(id),
    };
  });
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

/** A unit that is `away` has left its place, and its card is empty meanwhile. */
export function drawCard(canvas: Canvas, card: Card, away: boolean): void {
  const box = regionAt(canvas, card.card);
  box.box(card.frame);
  box.onClick(card.click);
  drawLabels(box, away ? [card.title] : [card.title, ...card.stats]);
  if (!card.portrait || away || card.figure.fled) return;
  const frame = regionAt(canvas, card.portrait);
  frame.onClick(card.click);
  drawPortrait(frame, card.figure.hp > 0 ? card.look : { ...card.look, color: "border" });
}

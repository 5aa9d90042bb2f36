import { isSameData, kept, type Memo, memo, must } from "../../../lib/index.js";
import type { Settings } from "../../../storage/index.js";
import type { Rect } from "../../canvas/index.js";
import type { BoxOptions, Canvas } from "../../frame/index.js";
import { type Figure, isStanding } from "../figures.js";
import { drawLabels } from "../labels.js";
import type { Layout, Place } from "../layout.js";
import { drawPortrait, type Portrait, portraitOf } from "../portraits.js";
import type { Telling } from "../telling.js";
import { type Face, faceOf } from "./face.js";
import { type FieldState, sittingOf } from "./sitting.js";

/** A unit on the field, ready to draw. */
export interface Card extends Place {
  face: Face;
  figure: Figure;
  look: Portrait;
  frame: BoxOptions;
  click(): void;
}

export interface FieldClicks {
  pick(unit: string): void;
  explainIntent(foe: string): void;
}

/** Makes the cards. A blow changes one or two, so the words of the others are kept. */
export class Dealer {
  private readonly faces = new Map<string, Memo<Face>>();

  private settings: Settings | null = null;

  constructor(private readonly clicks: FieldClicks) {}

  /** A change of `settings`, such as the language, rewords every card. */
  deal(telling: Telling, layout: Layout, state: FieldState, settings: Settings): Card[] {
    const { clicks, faces } = this;
    const cast = state.figures.map(({ id }) => telling.name(id)).join();
    if (settings !== this.settings) faces.clear();
    this.settings = settings;
    return state.figures.map((figure) => {
      const { id } = figure;
      const { card, portrait } = must(layout.places.get(id));
      const sitting = sittingOf(telling.plan, state, figure, card.width, card.height);
      const remember = kept(faces, id, () => memo<Face>(isSameData));
      return {
        card,
        portrait,
        figure,
        face: remember([cast, sitting], () => faceOf(telling, sitting, () => clicks.explainIntent(id))),
        look: portraitOf(telling.content, figure),
        frame: frameOf(telling, figure, state.deciding),
        click: () => clicks.pick(id),
      };
    });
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

/** A unit that is `away` has left its place, and its card is empty meanwhile. */
export function drawCard(canvas: Canvas, card: Card, away: boolean): void {
  const box = regionAt(canvas, card.card);
  box.box(card.frame);
  box.onClick(card.click);
  drawLabels(box, [card.face.title]);
  if (!away) drawLabels(box, card.face.stats);
  if (!card.portrait || away || card.figure.fled) return;
  const frame = regionAt(canvas, card.portrait);
  frame.onClick(card.click);
  drawPortrait(frame, card.figure.hp > 0 ? card.look : { art: card.look.art, color: "border" });
}

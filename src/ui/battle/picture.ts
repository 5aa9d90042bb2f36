import type { Canvas, Ui } from "../frame/index.js";
import { awayIn, drawEffects } from "./animation/effects.js";
import { forceOf } from "./animation/motions.js";
import type { Show } from "./animation/show.js";
import { type CrowdMood, drawCrowd } from "./field/crowd.js";
import { cardsOf, Dealer } from "./field/field.js";
import type { FieldState } from "./field/sitting.js";
import type { Layout } from "./layout.js";
import type { Telling } from "./telling.js";

/** The field as it stands, without the effects that play over it. */
export interface Picture {
  telling: Telling;
  layout: Layout;
  state: FieldState;
  crowd: { rows: string[]; mood: CrowdMood };
}

export function drawField(
  canvas: Canvas,
  ui: Ui,
  { telling, layout, state, crowd }: Picture,
  dealer: Dealer,
  show: Show,
): void {
  const { shot } = show;
  const force = forceOf(ui.settings.intensity);
  const jolt = show.jolts.at(shot, force);
  // The options and the log stay still, so that they can be read and clicked.
  const arena = canvas.region(0, 0, canvas.width, layout.panel.y);
  const field = arena.region(jolt.x, jolt.y, arena.width, arena.height);
  const away = shot && awayIn(shot);
  const cards = cardsOf(telling.content, layout, state.figures);
  drawCrowd(field.region(1, 1), crowd.rows, crowd.mood);
  for (const card of cards) dealer.draw(field, telling, state, card, card.figure.id === away);
  if (shot) drawEffects({ canvas: field, telling, cards, middle: layout.middle, force, ascii: ui.ascii }, shot);
  if (jolt.flash) arena.tint({ fg: "crit", inverse: true });
}

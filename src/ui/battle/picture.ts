import type { Canvas, Ui } from "../app/index.js";
import { awayIn, drawEffects } from "./animation/effects.js";
import { forceOf } from "./animation/motions.js";
import type { Show } from "./animation/show.js";
import type { FieldState } from "./field/card-state.js";
import { type CrowdMood, drawCrowd } from "./field/crowd.js";
import { cardsOf, drawFieldCard, type FieldClicks } from "./field/field.js";
import type { Layout } from "./layout.js";
import type { BattleTextContext } from "./text-context.js";

/** The field as it stands, without the effects that play over it. */
export interface Picture {
  context: BattleTextContext;
  layout: Layout;
  state: FieldState;
  crowd: { rows: string[]; mood: CrowdMood };
}

export function drawField(
  canvas: Canvas,
  ui: Ui,
  { context, layout, state, crowd }: Picture,
  clicks: FieldClicks,
  show: Show,
): void {
  const { shot } = show;
  const force = forceOf(ui.settings.intensity);
  const jolt = show.jolts.at(shot, force);
  // The options and the log stay still, so that they can be read and clicked.
  const arena = canvas.region(0, 0, canvas.width, layout.panel.y).panel();
  const field = arena.region(jolt.x, jolt.y, arena.width, arena.height);
  const away = shot && awayIn(shot);
  const cards = cardsOf(context.content, layout, state.figures);
  drawCrowd(field.region(1, 1), crowd.rows, crowd.mood);
  for (const card of cards) drawFieldCard(field, context, state, card, card.figure.id === away, clicks);
  if (shot) drawEffects({ canvas: field, context, cards, middle: layout.middle, force, ascii: ui.ascii }, shot);
  if (jolt.flash) arena.tint({ fg: "crit", inverse: true });
}

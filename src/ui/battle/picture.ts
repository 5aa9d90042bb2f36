import type { Canvas, Ui } from "../frame/index.js";
import { awayIn, drawEffects } from "./animation/effects.js";
import { forceOf } from "./animation/motions.js";
import type { Show } from "./animation/show.js";
import { type CrowdMood, drawCrowd } from "./field/crowd.js";
import { type Card, drawCard, regionAt } from "./field/field.js";
import { drawLabels, type Label } from "./labels.js";
import type { Layout } from "./layout.js";
import { drawPanel, type Panel } from "./panel/panel.js";
import type { Telling } from "./telling.js";

/** The battle screen, worded and placed. Between two blows only the effects over it change. */
export interface Picture {
  telling: Telling;
  layout: Layout;
  header: Label[];
  crowd: { rows: string[]; mood: CrowdMood };
  cards: Card[];
  /** Null once the battle is over. */
  panel: Panel | null;
}

export function drawPicture(canvas: Canvas, ui: Ui, picture: Picture, show: Show): void {
  const { telling, layout, crowd, cards, panel } = picture;
  const { shot } = show;
  const force = forceOf(ui.settings.intensity);
  const jolt = show.jolts.at(shot, force);
  // The options and the log stay still, so that they can be read and clicked.
  const arena = canvas.region(0, 0, canvas.width, layout.panel.y);
  const field = arena.region(jolt.x, jolt.y, arena.width, arena.height);
  const away = shot && awayIn(shot);
  drawCrowd(field.region(1, 1), crowd.rows, crowd.mood);
  for (const card of cards) drawCard(field, card, card.figure.id === away);
  if (shot) drawEffects({ canvas: field, telling, cards, middle: layout.middle, force, ascii: ui.ascii }, shot);
  if (jolt.flash) arena.tint({ fg: "crit", inverse: true });

  const options = regionAt(canvas, layout.panel);
  options.region(0, 0, options.width, 1).fill("border", "─");
  if (panel) drawPanel(options, panel);
}

export function drawHeader(canvas: Canvas, { header }: Picture): void {
  const row = canvas.region(0, 0, canvas.width, 1);
  row.fill();
  drawLabels(row, header);
}

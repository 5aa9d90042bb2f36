// A hero's Risky roll, played out where the options were: a needle runs over the true odds, and stops on the result.

import { clamp } from "../../../lib/index.js";
import { nameOf } from "../../../text/index.js";
import { type Canvas, type Line, widthOf } from "../../app/index.js";
import { filledCells } from "../../canvas/index.js";
import { bold, firstFitting, joined, span } from "../../scene/index.js";
import { drawRule } from "../../widgets/index.js";
import type { Roll } from "../animation/beats.js";
import { firedIn, type Shot } from "../animation/playback.js";
import type { BattleTextContext } from "../text-context.js";

/** The same whatever the result, so that it gives nothing away. */
const SWEEP = [0.05, 0.4, 0.75, 0.97, 0.7, 0.45, 0.25];
const WIDEST = 60;

export function drawRoll(panel: Canvas, context: BattleTextContext, shot: Shot, { chance, factor, won }: Roll): void {
  const { t } = context;
  const { beat, motion, frame } = shot;
  const hasLanded = frame >= motion.impact;
  drawRule(panel, 0, bold(`${t("terms.risk.risky")} ${chance}% ×${Number(factor.toFixed(2))}`, "risky"));
  const thickness = panel.height > 6 ? 2 : 1;
  const stage = panel.region(0, 1).centered(panel.width, 3 + thickness);
  const track = stage.centered(Math.min(WIDEST, stage.width - 2), stage.height);
  const wins = filledCells(chance, 100, track.width);
  const [hit, miss] = [t(beat.act?.move === "defend" ? "battle.roll.holds" : "battle.roll.hit"), t("battle.roll.miss")];
  for (let y = 1; y <= thickness; y++) {
    track.repeat(0, y, wins, "█", !hasLanded ? "good" : won ? "crit" : "faint");
    track.repeat(wins, y, track.width - wins, "░", hasLanded && !won ? "bad" : "faint");
  }
  const rest = won ? wins / 2 : (wins + track.width) / 2;
  const needle = Math.floor(hasLanded ? rest : (SWEEP[frame % SWEEP.length] ?? 0) * track.width);
  const verdict = ` ${won ? hit : miss} `;
  if (hasLanded) {
    const x = clamp(needle - (widthOf(verdict) >> 1), 0, track.width - widthOf(verdict));
    track.text(x, 0, verdict, { fg: won ? "crit" : "bad", bold: true, inverse: true });
  } else track.text(needle, 0, { text: "▼", meaning: null }, { fg: "strong", bold: true });
  stage.line(1 + thickness, relicChain(context, firedIn(shot), stage.width), "text", "center");
  if (hasLanded && context.plan.view.favour.purse !== null)
    stage.line(2 + thickness, t(won ? "battle.roll.roar" : "battle.roll.groan"), won ? "gold" : "dim", "center");
}

/** The relics that have fired so far, the latest lit. The earliest give way. */
export function relicChain(context: BattleTextContext, fired: readonly string[], width: number): Line {
  const links = fired.map((id, index) => {
    const text = `★ ${nameOf(context, "relics", id)}`;
    return index === fired.length - 1
      ? span(` ${text} `, { fg: "gold", bold: true, inverse: true })
      : span(text, "gold");
  });
  return firstFitting(
    width,
    links.map((_, from) => joined(links.slice(from), " › ")),
  );
}

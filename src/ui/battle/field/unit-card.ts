import { clamp } from "../../../lib/index.js";
import { type Line, type Span, spansOf, truncate, widthOf } from "../../app/index.js";
import { Canvas, filledCells, healthColor } from "../../canvas/index.js";
import { isStanding } from "../figures.js";
import { abbreviate, bold, drawLabels, firstFitting, joined, type Label, span } from "../../scene/index.js";
import { iconOf } from "../portraits.js";
import type { BattleTextContext } from "../text-context.js";
import type { CardState } from "./card-state.js";
import { intentLines } from "./intent.js";
import { tagLine } from "./tags.js";

/** Beside the bar: the HP, the last change and Block, each of up to four figures. */
const NUMBERS_WIDTH = 16;
/** The borders and the HP bar. */
const FIXED_ROWS = 3;

/** The words on a unit's card. Of a unit that is `away`, only the name. A click on the aimed-at foe's intent explains it. */
export function drawUnitCard(
  card: Canvas,
  context: BattleTextContext,
  shown: CardState,
  away: boolean,
  explainIntent: () => void,
): void {
  const { figure, width, height, aimedAt } = shown;
  const rows = height - FIXED_ROWS;
  const { title, note } = headingOf(context, shown);
  card.text(title.x, 0, title.line);
  if (away) return;
  if (!isStanding(figure)) return drawAbsence(card, context, shown);
  card.text(note.x, 0, note.line);
  // Wide cards keep a margin; narrow ones need every column.
  const left = width >= (rows === 1 ? 48 : 30) ? 2 : 1;
  const room = width - 2 * left;
  drawHealth(card.region(left, 1, room, 1), context, shown);
  if (rows > 0) {
    const lines = figure.side === "foes" ? intentLines(context, shown, room, rows) : outlook(context, shown, room);
    const click = figure.intent && aimedAt ? explainIntent : undefined;
    drawLabels(
      card.region(left, 2, room, rows),
      lines.map((line, y) => ({ x: 0, y, line, click })),
    );
  }
  card.text(1, height - 1, padded(tagLine(context, shown, width - 4)));
}

function headingOf(context: BattleTextContext, shown: CardState): { title: Label; note: Label } {
  const { t, content, emoji } = context;
  const { figure, width, height } = shown;
  const inner = width - 2;
  const corner = height === FIXED_ROWS ? cornerWordings(context, shown) : [];
  const name = context.name(figure.id);
  const color = !isStanding(figure) ? "faint" : figure.side === "party" ? "hero" : "foe";
  const names = [`${iconOf(content, figure, emoji)} ${name}`, name, abbreviate(name, inner - 2)];
  const titles = names.map((text) => bold(` ${text} `, color));
  const title = firstFitting(inner - widthOf(padded(corner.at(-1) ?? "")), titles);
  const notes = corner.length > 0 ? corner : [span(t(`terms.troop.${figure.troop}`), "dim"), ""];
  const note = padded(firstFitting(inner - widthOf(title) - 2, notes));
  return { title: { x: 1, y: 0, line: title }, note: { x: width - 1 - widthOf(note), y: 0, line: note } };
}

function drawAbsence(card: Canvas, { t }: BattleTextContext, { figure, mark }: CardState): void {
  const line = joined([
    span(t(figure.fled ? "battle.fled" : "battle.fallen"), "faint"),
    mark && bold(mark.text, mark.color),
  ]);
  card.text((card.width - widthOf(line)) >> 1, (card.height - 1) >> 1, line);
}

function padded(line: Line): Line {
  return widthOf(line) > 0 ? [" ", ...spansOf(line), " "] : "";
}

function threatWordings({ t }: BattleTextContext, { figure, threat: damage, loss }: CardState): Span[][] {
  const lethal = loss >= figure.hp;
  const color = lethal ? "damage" : loss === 0 ? "block" : "warning";
  const amount = bold(t("battle.incoming", { damage }), color);
  const skull = lethal && bold("☠", color);
  return [
    joined([amount, lethal && bold(`☠ ${t("battle.lethal")}`, color)]),
    joined([skull, bold(t("battle.incoming-short", { damage }), color)]),
    joined([skull, bold(`◀${damage}`, color)]),
  ];
}

/** A hero's low card has only a corner for what is coming. */
function cornerWordings(context: BattleTextContext, shown: CardState): Span[][] {
  const { threat, later } = shown;
  if (threat > 0) return threatWordings(context, shown);
  return later > 0 ? [[span(`${context.t("battle.intent.then")} ${later}`, "warning")]] : [];
}

/** The two rows of a hero's tall card: what is coming, and from whom or what follows. */
function outlook(context: BattleTextContext, shown: CardState, width: number): Line[] {
  const { t } = context;
  const { threat, attackers, later, spared } = shown;
  const windUp = later > 0 ? [truncate(span(t("battle.looming", { damage: later }), "warning"), width)] : [];
  if (threat === 0) return spared ? [span(t("battle.unthreatened"), "faint")] : windUp;
  const names = attackers.map(context.name);
  const from = [names, names.map((name) => abbreviate(name, 8)), [t("terms.unit.foes", { count: names.length })]];
  const sources = from.map((foes) => span(t("battle.from", { foes: foes.join(", ") }), "dim"));
  return [firstFitting(width, threatWordings(context, shown)), windUp[0] ?? firstFitting(width, sources)];
}

/** The part of the bar that is at stake is shaded. */
function drawHealth(row: Canvas, { t }: BattleTextContext, { figure, mark, atStake }: CardState): void {
  const { hp, maxHp, block } = figure;
  const length = clamp(row.width - NUMBERS_WIDTH, 8, 14);
  const filled = filledCells(hp, maxHp, length);
  const kept = filledCells(hp - atStake, maxHp, length);
  const color = healthColor(hp, maxHp);
  row.repeat(0, 0, kept, "█", color);
  row.repeat(kept, 0, filled - kept, "▒", color);
  row.repeat(filled, 0, length - filled, "░", "faint");
  const now = span(String(hp), "strong");
  const change = mark && bold(mark.text, mark.color);
  const worded = block > 0 && bold(t("battle.block", { block }), "block");
  const full = joined([span(`/${maxHp}`, "dim"), worded, change]);
  const room = row.width - length - 1;
  if (widthOf(now) + widthOf(full) <= room) return void row.text(row.text(length + 1, 0, now), 0, full);
  const marked = block > 0 && bold(`■${block}`, "block");
  row.text(
    length + 1,
    0,
    firstFitting(room, [joined([now, worded, change]), joined([now, marked, change]), joined([now, marked])]),
  );
}

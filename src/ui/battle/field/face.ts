import { clamp } from "../../../lib/index.js";
import { type Line, type Span, spansOf, truncate, widthOf } from "../../frame/index.js";
import { isStanding } from "../figures.js";
import { abbreviate, bold, firstFitting, joined, type Label, span } from "../labels.js";
import { iconOf } from "../portraits.js";
import type { Telling } from "../telling.js";
import { intentLines } from "./intent.js";
import type { Sitting } from "./sitting.js";
import { tagWordings } from "./tags.js";

/** The words on a unit's card, placed from its top left corner. */
export interface Face {
  title: Label;
  stats: Label[];
}

/** Beside the bar: the HP, the last change and Block, each of up to four figures. */
const NUMBERS_WIDTH = 16;
/** The borders and the HP bar. */
const FIXED_ROWS = 3;

/** A click on the intent of the foe that is aimed at explains it; on any other it aims. */
export function faceOf(telling: Telling, sitting: Sitting, explainIntent: () => void): Face {
  const { t, content, emoji } = telling;
  const { figure, width, height, mark } = sitting;
  const inner = width - 2;
  const rows = height - FIXED_ROWS;
  const standing = isStanding(figure);
  const corner = rows === 0 ? cornerWordings(telling, sitting) : [];
  const name = telling.name(figure.id);
  const color = !standing ? "faint" : figure.side === "party" ? "hero" : "foe";
  const names = [`${iconOf(content, figure, emoji)} ${name}`, name, abbreviate(name, inner - 2)];
  const titles = names.map((text) => bold(` ${text} `, color));
  const title = { x: 1, y: 0, line: firstFitting(inner - widthOf(padded(corner.at(-1) ?? "")), titles) };
  if (!standing) {
    const line = joined([
      span(t(figure.fled ? "battle.fled" : "battle.fallen"), "faint"),
      mark && bold(mark.text, mark.color),
    ]);
    return { title, stats: [{ x: (width - widthOf(line)) >> 1, y: (height - 1) >> 1, line }] };
  }

  const notes = corner.length > 0 ? corner : [span(t(`terms.troop.${figure.troop}`), "dim"), ""];
  const note = padded(firstFitting(inner - widthOf(title.line) - 2, notes));
  // Wide cards keep a margin; narrow ones need every column.
  const margin = width >= (rows === 1 ? 48 : 30) ? 1 : 0;
  const room = inner - 2 * margin;
  const body =
    figure.side === "foes"
      ? intentLines(telling, sitting, room, rows)
      : rows > 0
        ? outlook(telling, sitting, room)
        : [];
  const click = figure.intent && sitting.aimedAt ? explainIntent : undefined;
  return {
    title,
    stats: [
      { x: width - 1 - widthOf(note), y: 0, line: note },
      { x: 1 + margin, y: 1, line: healthLine(telling, sitting, room) },
      ...body.map((line, row) => ({ x: 1 + margin, y: 2 + row, line, click })),
      { x: 1, y: height - 1, line: padded(firstFitting(inner - 2, tagWordings(telling, sitting))) },
    ],
  };
}

function padded(line: Line): Line {
  return widthOf(line) > 0 ? [" ", ...spansOf(line), " "] : "";
}

function threatWordings({ t }: Telling, { figure, threat: damage }: Sitting): Span[][] {
  const lethal = damage >= figure.hp + figure.block;
  const color = lethal ? "damage" : damage <= figure.block ? "block" : "warning";
  const amount = bold(t("battle.incoming", { damage }), color);
  const skull = lethal && bold("☠", color);
  return [
    joined([amount, lethal && bold(`☠ ${t("battle.lethal")}`, color)]),
    joined([skull, bold(t("battle.incoming-short", { damage }), color)]),
    joined([skull, bold(`◀${damage}`, color)]),
  ];
}

/** A hero's low card has only a corner for what is coming. */
function cornerWordings(telling: Telling, sitting: Sitting): Span[][] {
  const { threat, later } = sitting;
  if (threat > 0) return threatWordings(telling, sitting);
  return later > 0 ? [[span(`${telling.t("battle.intent.then")} ${later}`, "warning")]] : [];
}

/** The two rows of a hero's tall card: what is coming, and from whom or what follows. */
function outlook(telling: Telling, sitting: Sitting, width: number): Line[] {
  const { t } = telling;
  const { threat, attackers, later, spared } = sitting;
  const windUp = later > 0 ? [truncate(span(t("battle.looming", { damage: later }), "warning"), width)] : [];
  if (threat === 0) return spared ? [span(t("battle.unthreatened"), "faint")] : windUp;
  const names = attackers.map(telling.name);
  const from = [names, names.map((name) => abbreviate(name, 8)), [t("terms.unit.foes", { count: names.length })]];
  const sources = from.map((foes) => span(t("battle.from", { foes: foes.join(", ") }), "dim"));
  return [firstFitting(width, threatWordings(telling, sitting)), windUp[0] ?? firstFitting(width, sources)];
}

/** The part of the bar that is at stake is shaded. */
function healthLine({ t }: Telling, { figure, mark, atStake }: Sitting, width: number): Line {
  const { hp, maxHp, block } = figure;
  const length = clamp(width - NUMBERS_WIDTH, 8, 14);
  const cells = (value: number): number =>
    value <= 0 ? 0 : value >= maxHp ? length : clamp(Math.round((value * length) / maxHp), 1, length - 1);
  const kept = cells(hp - Math.max(0, atStake - block));
  const color = hp * 2 > maxHp ? "hpHigh" : hp * 4 > maxHp ? "hpMid" : "hpLow";
  const bar = [
    span("█".repeat(kept) + "▒".repeat(cells(hp) - kept), color),
    span(`${"░".repeat(length - cells(hp))} `, "faint"),
  ];
  const now = span(String(hp), "strong");
  const change = mark && bold(mark.text, mark.color);
  const worded = block > 0 && bold(t("battle.block", { block }), "block");
  const marked = block > 0 && bold(`■${block}`, "block");
  const numbers = firstFitting(width - length - 1, [
    [now, ...joined([span(`/${maxHp}`, "dim"), worded, change])],
    joined([now, worded, change]),
    joined([now, marked, change]),
    joined([now, marked]),
  ]);
  return [...bar, ...spansOf(numbers)];
}

import type { OptionView } from "../../../core/index.js";
import { clamp } from "../../../lib/index.js";
import { type Line, type Span, spansOf, truncate, widthOf } from "../../frame/index.js";
import { type Figure, incoming, isStanding, looming, type Mark } from "../figures.js";
import { abbreviate, bold, firstFitting, joined, type Label, span } from "../labels.js";
import { actionOf, targetOf } from "../orders.js";
import { iconOf } from "../portraits.js";
import type { Telling } from "../telling.js";
import { intentLines } from "./intent.js";
import { tagWordings } from "./tags.js";

/** The words on a unit's card, placed from its top left corner. */
export interface Face {
  title: Label;
  stats: Label[];
}

export interface Sitting {
  figure: Figure;
  figures: readonly Figure[];
  width: number;
  height: number;
  mark: Mark | undefined;
  /** The player is deciding, so the card also shows what the chosen action would do. */
  deciding: boolean;
  explainIntent(): void;
}

/** Beside the bar: the HP, the last change and Block, each of up to four figures. */
const NUMBERS_WIDTH = 16;

export function faceOf(telling: Telling, sitting: Sitting): Face {
  const { t, content, emoji, plan } = telling;
  const { figure, width, height } = sitting;
  const inner = width - 2;
  const standing = isStanding(figure);
  const threat = figure.side === "party" && standing ? incoming(sitting.figures, figure.id) : 0;
  const corner = figure.side === "party" && standing && height < 5 ? cornerWordings(telling, sitting) : [];
  const name = telling.name(figure.id);
  const icon = iconOf(content, figure, emoji);
  const color = !standing ? "faint" : figure.side === "party" ? "hero" : "foe";
  const titles = [`${icon} ${name}`, name, abbreviate(name, inner - 2)].map((text) => bold(` ${text} `, color));
  const title = { x: 1, y: 0, line: firstFitting(inner - widthOf(corner.at(-1) ?? ""), titles) };
  const centred = (y: number, line: Line): Label => ({ x: (width - widthOf(line)) >> 1, y, line });
  if (!standing) {
    const fate = span(t(figure.fled ? "battle.fled" : "battle.fallen"), "faint");
    return { title, stats: [centred((height - 1) >> 1, joined([fate, sitting.mark && markSpan(sitting.mark)]))] };
  }

  const troop = [span(t(`terms.troop.${figure.troop}`), "dim")];
  const note = padded(firstFitting(inner - widthOf(title.line) - 2, corner.length > 0 ? corner : [troop, ""]));
  const struck = sitting.deciding ? plan.marked?.hits.find(({ target }) => target === figure.id) : undefined;
  const edge = sitting.deciding ? edgeOn(telling, figure) : null;
  const tags = padded(firstFitting(inner - 2, tagWordings(telling, figure, edge, plan.target === figure.id)));
  // Wide cards keep a margin; narrow ones need every column.
  const margin = width >= 30 && height !== 4 ? 1 : 0;
  const room = inner - 2 * margin;
  const body =
    figure.side === "party"
      ? outlook(telling, sitting, room)
      : figure.intent
        ? intentLines(telling, figure.intent, room, height - 3)
        : [];
  const click = figure.side === "foes" && plan.target === figure.id ? sitting.explainIntent : undefined;
  return {
    title,
    stats: [
      { x: width - 1 - widthOf(note), y: 0, line: note },
      { x: 1 + margin, y: 1, line: healthLine(telling, sitting, room, struck?.min ?? threat) },
      ...body.slice(0, height - 3).map((line, row) => ({ x: 1 + margin, y: 2 + row, line, click })),
      { x: 1, y: height - 1, line: tags },
    ],
  };
}

function padded(line: Line): Line {
  return widthOf(line) > 0 ? [" ", ...spansOf(line), " "] : "";
}

function markSpan({ text, color }: Mark): Span {
  return bold(text, color);
}

/** How the chosen action would fare against this foe, were it the target. */
function edgeOn({ plan }: Telling, { id }: Figure): OptionView["edge"] {
  const aimed = (option: OptionView): boolean => actionOf(option.command) === plan.action && targetOf(option) === id;
  return plan.battle.options.find(aimed)?.edge ?? null;
}

function threatWordings({ t }: Telling, hero: Figure, damage: number): Span[][] {
  const lethal = damage >= hero.hp + hero.block;
  const color = lethal ? "damage" : damage <= hero.block ? "block" : "warning";
  const amount = bold(t("battle.incoming", { damage }), color);
  const skull = lethal && bold("☠", color);
  return [
    joined([amount, lethal && bold(`☠ ${t("battle.lethal")}`, color)]),
    joined([skull, amount]),
    joined([skull, bold(t("battle.incoming-short", { damage }), color)]),
joined([skull, bold(`◀${damage}`, color)]),
];
}

/** A hero's low card has only a corner for what is coming. */
function cornerWordings(telling: Telling, { figure, figures }: Sitting): Span[][] {
  const [threat, later] = [incoming(figures, figure.id), looming(figures, figure.id)];
  if (threat > 0) return threatWordings(telling, figure, threat).slice(1);
  return later > 0 ? [[span(`${telling.t("battle.intent.then")} ${later}`, "warning")]] : [];
}

/** The two rows of a hero's tall card: what is coming, and from whom or what follows. */
function outlook(telling: Telling, { figure, figures, deciding }: Sitting, width: number): Line[] {
  const { t } = telling;
  const threat = incoming(figures, figure.id);
  const later = looming(figures, figure.id);
  const windUp = later > 0 ? span(t("battle.looming", { damage: later }), "warning") : null;
  if (threat === 0) return [truncate(windUp ?? span(deciding ? t("battle.unthreatened") : "", "faint"), width)];
  const names = figures.filter((foe) => incoming([foe], figure.id) > 0).map(({ id }) => telling.name(id));
  const from = [names, names.map((name) => abbreviate(name, 8)), [t("terms.unit.foes", { count: names.length })]];
  const sources = from.map((foes) => span(t("battle.from", { foes: foes.join(", ") }), "dim"));
  return [
    firstFitting(width, threatWordings(telling, figure, threat)),
    firstFitting(width, windUp ? [windUp] : sources),
  ];
}

/** The part of the bar that `atStake` would take is shaded. */
function healthLine({ t }: Telling, { figure, mark }: Sitting, width: number, atStake: number): Line {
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
  const change = mark && markSpan(mark);
  const [worded, marked] = [t("battle.block", { block }), `■${block}`].map((text) => block > 0 && bold(text, "block"));
  const numbers = firstFitting(width - length - 1, [
    [now, ...joined([span(`/${maxHp}`, "dim"), worded, change])],
    joined([now, worded, change]),
    joined([now, marked, change]),
    joined([now, marked]),
  ]);
  return [...bar, ...spansOf(numbers)];
}

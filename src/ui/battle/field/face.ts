import { clamp, memo, Revision } from "../../../lib/index.js";
import { Canvas, filledCells, healthColor, Stamp } from "../../canvas/index.js";
import { type Line, type Span, spansOf, truncate, widthOf } from "../../frame/index.js";
import { isStanding } from "../figures.js";
import { abbreviate, bold, drawLabels, firstFitting, joined, type Label, span } from "../labels.js";
import { iconOf } from "../portraits.js";
import type { Telling } from "../telling.js";
import { intentLines } from "./intent.js";
import type { Sitting } from "./sitting.js";
import { tagFactsOf, tagLine } from "./tags.js";

/** Beside the bar: the HP, the last change and Block, each of up to four figures. */
const NUMBERS_WIDTH = 16;
/** The borders and the HP bar. */
const FIXED_ROWS = 3;

/** The words on one unit's card. A blow changes few of them, so each part is worded only when its facts change. */
export class Face {
  private readonly heading = memo<{ title: Label; note: Label }>();
  private readonly tags = memo<Line>();
  private readonly body = new Stamp();
  private readonly revisions = { heading: new Revision(), tags: new Revision(), body: new Revision() };

  /** Of a unit that is `away`, only the name. A click on the intent of the foe that is aimed at explains it. */
  draw(card: Canvas, telling: Telling, sitting: Sitting, away: boolean, explainIntent: () => void): void {
    const { cast } = telling;
    const { figure, width, height, threat, later, aimedAt } = sitting;
    const rows = height - FIXED_ROWS;
    const standing = isStanding(figure);
    const lethal = threat >= figure.hp + figure.block;
    const coming = [threat, later, lethal, threat <= figure.block];
    const { title, note } = this.heading(
      [cast, this.revisions.heading.of([telling.emoji, width, rows, standing, rows === 0 && coming])],
      () => headingOf(telling, sitting),
    );
    card.text(title.x, 0, title.line);
    if (away) return;
    if (!standing) return drawAbsence(card, telling, sitting);
    card.text(note.x, 0, note.line);
    // Wide cards keep a margin; narrow ones need every column.
    const left = width >= (rows === 1 ? 48 : 30) ? 2 : 1;
    const room = width - 2 * left;
    drawHealth(card.region(left, 1, room, 1), telling, sitting);
    if (rows > 0) {
      const isFoe = figure.side === "foes";
      const facts = isFoe ? [figure.intent, sitting.defended] : [coming, sitting.attackers, sitting.spared];
      card.region(left, 2, room, rows).stamp(this.body, [cast, this.revisions.body.of(facts)], (body) => {
        const lines = isFoe ? intentLines(telling, sitting, room, rows) : outlook(telling, sitting, room);
        const click = figure.intent && aimedAt ? explainIntent : undefined;
        drawLabels(
          body,
          lines.map((line, y) => ({ x: 0, y, line, click })),
        );
      });
    }
    const facts = tagFactsOf(telling, sitting);
    card.text(
      1,
      height - 1,
      this.tags([cast, width, this.revisions.tags.of(facts)], () => padded(tagLine(telling, facts, width - 4))),
    );
  }
}

function headingOf(telling: Telling, sitting: Sitting): { title: Label; note: Label } {
  const { t, content, emoji } = telling;
  const { figure, width, height } = sitting;
  const inner = width - 2;
  const corner = height === FIXED_ROWS ? cornerWordings(telling, sitting) : [];
  const name = telling.name(figure.id);
  const color = !isStanding(figure) ? "faint" : figure.side === "party" ? "hero" : "foe";
  const names = [`${iconOf(content, figure, emoji)} ${name}`, name, abbreviate(name, inner - 2)];
  const titles = names.map((text) => bold(` ${text} `, color));
  const title = firstFitting(inner - widthOf(padded(corner.at(-1) ?? "")), titles);
  const notes = corner.length > 0 ? corner : [span(t(`terms.troop.${figure.troop}`), "dim"), ""];
  const note = padded(firstFitting(inner - widthOf(title) - 2, notes));
  return { title: { x: 1, y: 0, line: title }, note: { x: width - 1 - widthOf(note), y: 0, line: note } };
}

function drawAbsence(card: Canvas, { t }: Telling, { figure, mark }: Sitting): void {
  const line = joined([
    span(t(figure.fled ? "battle.fled" : "battle.fallen"), "faint"),
    mark && bold(mark.text, mark.color),
  ]);
  card.text((card.width - widthOf(line)) >> 1, (card.height - 1) >> 1, line);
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
function drawHealth(row: Canvas, { t }: Telling, { figure, mark, atStake }: Sitting): void {
  const { hp, maxHp, block } = figure;
  const length = clamp(row.width - NUMBERS_WIDTH, 8, 14);
  const filled = filledCells(hp, maxHp, length);
  const kept = filledCells(hp - Math.max(0, atStake - block), maxHp, length);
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

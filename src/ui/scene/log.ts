import type { View } from "../../core/index.js";
import { best, must } from "../../lib/index.js";
import type { Moment } from "../../session/index.js";
import { type LogLine, narrate, narrateLatest, type Tone, type Translator } from "../../text/index.js";
import { type Canvas, type Line, type Span, type Style, widthOf, wrap } from "../app/index.js";
import { foldRows } from "../canvas/index.js";
import { targetRows } from "../widgets/index.js";
import { ornament, span } from "./labels.js";
import type { Session } from "./scene.js";

const TONES: Record<Tone, Style> = {
  plain: "text",
  dim: "dim",
  good: "good",
  bad: "bad",
  warning: "warning",
  loot: "gold",
  crowd: "accent",
  story: "info",
  title: "title",
};

const HINT: Style = { fg: "strong", bg: "selection" };

/** More than the tallest log shows. The history screen tells the rest afresh. */
const KEPT = 12;

export function toned({ text, tone }: LogLine): Span {
  return { text, style: TONES[tone] };
}

/** The latest messages of a run. */
export class MessageLog {
  private older: LogLine[] = [];
  private latest: LogLine[] = [];

  private quiet = false;
  private remarked: LogLine | null = null;
  private toldBy: Translator | null = null;

  constructor(private readonly session: Omit<Session, "log">) {}

  /** What the last command brought. */
  get news(): readonly LogLine[] {
    this.retell();
    return this.quiet ? [] : this.latest;
  }

  add(moment: Moment, before: View): void {
    const { say, run } = this.session;
    this.remarked = null;
    if (this.toldBy !== say.t) return;
    const lines = narrate(say, moment.events, before, run.view);
    // A plain step leaves the log alone: even dimming it would double what the step sends.
    this.quiet = lines.length === 0;
    if (this.quiet) return;
    this.older = [...this.older, ...this.latest].slice(-KEPT);
    this.latest = lines;
  }

  /** A line that is no part of the run's story, such as a refusal. The next command clears it. */
  remark(text: string, tone: Tone = "warning"): void {
    this.remarked = { text, tone, at: -1 };
  }

  /** Takes back a remark that has been heeded. */
  retract(): void {
    this.remarked = null;
  }

  /** The rows that a remark or a hint needs, since neither can be read anywhere else. */
  rowsNeeded(width: number): number {
    const { hint } = this.session.coach;
    return Math.max(1, (this.remarked ? wrap(this.remarked.text, width) : hintRows(hint, width)).length);
  }

  /** The rows that show a hint and the news whole: all from the first sight or a battle's end on, or else its last line. */
  rowsWanted(width: number): number {
    this.retell();
    // With neither, the index is -1, which keeps the last line.
    const told = this.latest.filter(({ tone }) => tone !== "dim");
    const news = told.slice(told.findIndex(({ isSighting, endsBattle }) => isSighting ?? endsBattle));
    let rows = 0;
    while (!packed(news, width, rows).isAll) rows++;
    return rows + hintRows(this.session.coach.hint, width).length;
  }

  /** The last lines, the older ones dim, then any hint. News of events after `upTo` is held back. */
  draw(area: Canvas, upTo = Infinity): void {
    const { ui, coach } = this.session;
    const canvas = area.panel();
    const hint = coach.take();
    if (canvas.height === 0) return;
    this.retell();
    this.write(canvas, hint, upTo);
    if (canvas.height >= targetRows(canvas)) canvas.onClick(() => ui.perform("history"));
  }

  private write(canvas: Canvas, hint: string | null, upTo: number): void {
    const { width, height } = canvas;
    const closing: Line[] = this.remarked ? wrap(toned(this.remarked), width) : [];
    const lesson = hintRows(hint, width);
    if (closing.length + lesson.length <= height) closing.push(...lesson);

    const room = Math.max(0, height - closing.length);
    const due = this.latest.filter(({ at }) => this.quiet || at <= upTo);
    // How a battle ended matters more than its worst blow.
    const hasEnded = this.latest.some(({ endsBattle }) => endsBattle);
    const news = fitted(hasEnded ? due.map((line) => ({ ...line, harm: 0 })) : due, width, room);
    const older = lastWhole(
      this.older.map(({ text }) => wrap(text, width)),
      news.isAll ? room - news.rows.length : 0,
    );
    [...older, ...news.rows, ...closing].slice(-height).forEach((row, y) => canvas.line(y, row, "dim"));
  }

  /** From the history, at first and whenever the language changes. */
  private retell(): void {
    const { say, run } = this.session;
    if (this.toldBy === say.t) return;
    const told = narrateLatest(say, run.history, run.view, KEPT);
    this.toldBy = say.t;
    this.remarked = null;
    this.quiet = false;
    this.latest = told.pop() ?? [];
    this.older = told.flat().slice(-KEPT);
  }
}

function isRoom({ isSighting, tone }: LogLine): boolean {
  return isSighting === true && tone === "story";
}

function hintRows(hint: string | null, width: number): Line[] {
  return hint ? wrap([ornament("» ", HINT), span(hint, HINT)], width) : [];
}

/** Where not all fit, what came into view makes way for what happened to the party. What the map shows goes first, and a threat last. */
function fitted(lines: readonly LogLine[], width: number, height: number): { rows: Line[]; isAll: boolean } {
  const all = packed(lines, width, height);
  const sights = lines.filter(({ isSighting }) => isSighting);
  const least = sights.find((line) => line.tone !== "warning" && !isRoom(line)) ?? sights.find(isRoom) ?? sights[0];
  // The crowd's cry and a dim line matter less than any deed or sight.
  const dropped = lines.find(({ tone }) => tone === "crowd") ?? lines.findLast(({ tone }) => tone === "dim") ?? least;
  if (all.isAll || !dropped || lines.length === 1) return all;
  const rest = lines.filter((line) => line !== dropped);
  return { rows: fitted(rest, width, height).rows, isAll: false };
}

/** A row to each line while there is room; after that, short lines share one, and the first go but for the worst blow. */
function packed(lines: readonly LogLine[], width: number, height: number): { rows: Line[]; isAll: boolean } {
  const rows = lines.map((line) => ({ spans: [toned(line)], harm: line.harm ?? 0 }));
  for (let at = rows.length - 1; at > 0 && rows.length > height; at--) {
    const [first, second] = [must(rows[at - 1]), must(rows[at])];
    const spans = [...first.spans, { text: "  " }, ...second.spans];
    if (widthOf(spans) <= width) rows.splice(at - 1, 2, { spans, harm: Math.max(first.harm, second.harm) });
  }
  const messages = rows.map(({ spans }) => wrap(spans, width));
  const shown = lastWhole(messages, height);
  const isAll = shown.length === messages.flat().length;
  const worst = best(rows.toReversed(), ({ harm }) => harm);
  const [blow = [], ...later] = worst?.harm ? messages.slice(rows.indexOf(worst)) : [];
  const after = lastWhole(later, height - blow.length);
  const isCrowdedOut = blow.length <= height && after.length < later.flat().length;
  if (isCrowdedOut) return { rows: [...blow, ...after], isAll };
  return { rows: shown.length > 0 ? shown : foldRows(messages.at(-1) ?? [], height), isAll };
}

/** The rows of the last messages that fit. The tail of one would be a riddle. */
function lastWhole(messages: readonly Line[][], height: number): Line[] {
  const rows: Line[] = [];
  for (const message of messages.toReversed()) {
    if (rows.length + message.length > height) break;
    rows.unshift(...message);
  }
  return rows;
}

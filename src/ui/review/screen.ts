import { clamp, must, sum } from "../../lib/index.js";
import { judgeRun, rewindRun, surveyRun } from "../../node/review/index.js";
import {
  explainReviewError,
  type Landmark,
  refuseDuringRanked,
  type Review,
  type ReviewSource,
} from "../../session/index.js";
import { type Canvas, type Color, formOf, type Key, type Line, type Screen, truncate, type Ui } from "../app/index.js";
import { startRun } from "../menus/runs.js";
import { drawPage, drawRule, hanging, type Hint, rowsOf } from "../widgets/index.js";
import { drawGraph, type GraphPoint } from "./graph.js";

interface Row extends Landmark {
  glyph: string;
  style: Color;
}

const PAGE = { width: 120, height: 40 };
/** With its axis. */
const GRAPH_ROWS = { least: 4, wanted: 8, most: 17 };
const MISTAKE_MARKS = ["A", "B", "C"];

/** A run's luck, its chance to win stage by stage, and the moments to practise from. */
export class ReviewScreen implements Screen {
  private review: Review | null = null;
  private problem: string | null = null;
  /** Null once the work is over. */
  private progress: number | null = 0;
  private stage = 0;
  /** The chosen moment; null while the cursor is on a stage. */
  private row: number | null = null;
  private readonly work = new AbortController();

  constructor(
    private readonly ui: Ui,
    private readonly source: ReviewSource,
    private readonly leave = (): void => ui.close(this),
  ) {
    void this.fillIn();
  }

  draw(canvas: Canvas): void {
    const { ui, review, problem } = this;
    const { t } = ui;
    const page = drawPage(canvas, ui, t("review.title"), this.hints(), { most: PAGE });
    if (!review)
      return void page.paragraph(page.height >> 2, problem ?? t("review.opening"), problem ? "bad" : "dim", "center");

    const { luck, unjudged } = review;
    const mood = luck.percentile > 0.75 ? "good" : luck.percentile < 0.25 ? "bad" : "strong";
    const body = page.region(0, page.paragraph(0, luck.text, mood));
    const title = t(unjudged === null ? "review.heading.chances" : "review.heading.health");
    if (formOf(canvas.window) === "short") return this.drawSideBySide(body, title);

    // Every moment is given whole if the graph can spare the rows, and otherwise only the chosen one.
    const captionRows = Math.min(
      5,
      Math.max(...review.story.map((_, index) => rowsOf([this.caption(index)], body.width))),
    );
    const free = body.height - captionRows - 2;
    const whole = sum(this.rows, (row) => this.linesOf(row, body.width).length) + this.noteRows(body.width);
    const folded =
      Math.max(0, ...this.rows.map((row) => this.linesOf(row, body.width).length - 1)) +
      this.rows.length +
      this.noteRows(body.width);
    const isWhole = free - whole >= GRAPH_ROWS.wanted;
    const graphRows = clamp(free - (isWhole ? whole : folded), GRAPH_ROWS.least, GRAPH_ROWS.most);
    drawRule(body, 0, title);
    this.drawChances(body.region(0, 1, body.width, graphRows));
    body.region(0, graphRows + 1, body.width, captionRows).paragraph(0, this.caption(this.stage));
    const below = body.region(0, graphRows + captionRows + 1);
    drawRule(below, 0, t("review.heading.moments"));
    const list = below.region(0, 1);
    this.drawNote(
      list.region(
        0,
        this.drawRows(list, (index) => isWhole || index === this.row),
      ),
    );
  }

  onKey({ action }: Key): void {
    const { review, rows } = this;
    if (!review || this.progress !== null) return this.leave();
    if (action === "left" || action === "right") this.pickStage(this.stage + (action === "left" ? -1 : 1));
    else if (action === "up" || action === "down")
      this.pickRow(this.row === null ? 0 : this.row + (action === "up" ? -1 : 1));
    else if (action === "confirm" && review.unjudged === null)
      this.practise(must(rows[this.row ?? -1] ?? review.story[this.stage]).at);
    else this.leave();
  }

  onClose(): void {
    this.work.abort();
  }

  private async fillIn(): Promise<void> {
    const { ui, source } = this;
    const { signal } = this.work;
    const onProgress = (done: number): void => {
      if (Math.floor(done * 50) > Math.floor((this.progress ?? 0) * 50)) ui.redraw();
      this.progress = done;
    };
    try {
      const survey = await surveyRun(ui.say, source, { signal });
      refuseDuringRanked(ui.player, survey.seed);
      [this.review, this.stage] = [survey, survey.story.length - 1];
      ui.redraw();
      this.review = await judgeRun(ui.say, source, survey, { signal, onProgress });
      if (this.review.mistakes.length > 0) this.pickRow(0);
    } catch (error) {
      this.problem = explainReviewError(ui.t, error) ?? ui.t("review.error.failed", { reason: String(error) });
    }
    this.progress = null;
    if (!signal.aborted) ui.redraw();
  }

  private get rows(): Row[] {
    const { mistakes, luck } = this.review ?? { mistakes: [] };
    return [
      ...mistakes.map((mistake, index): Row => ({ ...mistake, glyph: must(MISTAKE_MARKS[index]), style: "warning" })),
      ...(luck?.best ? [{ ...luck.best, glyph: "▲", style: "good" as const }] : []),
      ...(luck?.worst ? [{ ...luck.worst, glyph: "▼", style: "bad" as const }] : []),
    ];
  }

  private hints(): Hint[] {
    const { t } = this.ui;
    if (!this.review || this.progress !== null) return [["back", t("menu.back")]];
    return [
      ...(this.review.unjudged === null ? [["confirm", t("review.key.practise")] as const] : []),
      [["up", "down"], t("review.key.moment"), "keyboard"],
      [["left", "right"], t("review.key.stage")],
      ["back", t("menu.back")],
    ];
  }

  private indexOf(stage: number): number {
    return must(this.review).story.findLastIndex((chapter) => chapter.stage === stage);
  }

  private pickStage(index: number): void {
    [this.stage, this.row] = [clamp(index, 0, must(this.review).story.length - 1), null];
  }

  private pickRow(index: number): void {
    const { rows } = this;
    const row = rows.at(index % rows.length);
    if (row) [this.stage, this.row] = [this.indexOf(row.stage), (index + rows.length) % rows.length];
  }

  private practise(at: number): void {
    const { ui } = this;
    const opening = rewindRun(ui.say, this.source, at).then(
      (state) => () => startRun(ui, { from: { state } }),
      (error: unknown) => () => ui.notify(explainReviewError(ui.t, error) ?? String(error), "bad"),
    );
    ui.wait(opening, (open) => open());
  }

  private caption(index: number): Line {
    const { chances, story } = must(this.review);
    return must(chances[index] ?? story[index]).text;
  }

  private get note(): string | null {
    const { review, problem, progress } = this;
    const { t } = this.ui;
    if (progress !== null) return t("review.working");
    return problem ?? review?.unjudged ?? (review?.mistakes.length === 0 ? t("review.no-mistakes") : null);
  }

  private noteRows(width: number): number {
    return this.note === null ? 0 : rowsOf([this.note], width) + Number(this.progress !== null);
  }

  private drawNote(canvas: Canvas): void {
    const { note, progress } = this;
    if (progress !== null) canvas.bar(0, 0, canvas.width, progress, 1, "accent");
    if (note !== null) canvas.paragraph(Number(progress !== null), note, this.problem ? "bad" : "dim");
  }

  private drawChances(canvas: Canvas): void {
    const { chances, story, outcome } = must(this.review);
    const sure = (stage: number, value: number): GraphPoint => ({ stage, value, low: value, high: value });
    const points = story.map(({ stage, health }, index) => {
      const chance = chances[index];
      return chance ? { ...chance, value: chance.win } : sure(stage, health);
    });
    if (outcome === "lost" || (outcome && chances.length > 0)) points.push(sure(0, Number(outcome === "won")));
    const marks = new Map(this.rows.toReversed().map((row) => [this.indexOf(row.stage), row]));
    drawGraph(canvas, { points, cursor: this.stage, marks, onPick: (index) => this.pickStage(index) });
  }

  private linesOf({ glyph, style, text }: Row, width: number, isChosen = false): Line[] {
    return hanging(
      [
        { text: isChosen ? "▸" : " ", style: "accent" },
        { text: `${glyph} `, style, meaning: null },
      ],
      text,
      width,
    );
  }

  /** Returns the row after them. */
  private drawRows(canvas: Canvas, isWhole: (index: number) => boolean): number {
    return this.rows.reduce((y, row, index) => {
      const isChosen = index === this.row;
      const lines = isWhole(index)
        ? this.linesOf(row, canvas.width, isChosen)
        : [truncate(must(this.linesOf(row, 999, isChosen)[0]), canvas.width)];
      const area = canvas.region(0, y, canvas.width, lines.length);
      if (isChosen) area.fill({ bg: "selection" });
      lines.forEach((line, at) => area.text(0, at, line, isChosen ? "strong" : "text"));
      if (isChosen) area.cursor(0, 0);
      if (this.progress === null) area.onClick(() => (isChosen ? this.ui.perform("confirm") : this.pickRow(index)));
      return y + lines.length;
    }, 0);
  }

  /** For a window with few rows: the chosen moment or stage is told at the foot. */
  private drawSideBySide(body: Canvas, title: string): void {
    const told = this.rows[this.row ?? -1]?.text ?? this.caption(this.stage);
    const top = body.region(0, 0, body.width, body.height - 3);
    const left = top.region(0, 0, Math.floor(body.width * 0.55));
    const right = top.region(left.width + 1, 0);
    drawRule(left, 0, title);
    this.drawChances(left.region(0, 1));
    drawRule(right, 0, this.ui.t("review.heading.moments"));
    const list = right.region(0, 1);
    this.drawNote(
      list.region(
        0,
        this.drawRows(list, () => false),
      ),
    );
    body.region(0, top.height).paragraph(0, told);
  }
}

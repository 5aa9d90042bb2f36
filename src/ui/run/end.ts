import { RISKS, type Sprite } from "../../core/index.js";
import type { RunEnding } from "../../session/index.js";
import { betLines, describeEnding, earningLines, itemNames, narrateHistory, shareLines } from "../../text/index.js";
import type { Canvas, Key, Line, Style } from "../app/index.js";
import { drawScene, drawSprite, relicSprite, sceneHeight, sceneSprite, SPRITE, unitSprite } from "../art/index.js";
import { openNewRun, rematchOf, startRun } from "../menus/index.js";
import { openReview } from "../review/open.js";
import { ornament, type Scene, type Session, showBets, span, toned } from "../scene/index.js";
import { upgradeWith } from "../upgrades.js";
import { drawHints, drawRule, hintRows, isLarge, isNarrow, Pager, rowsOf } from "../widgets/index.js";
import { showHero } from "./details.js";

const WIDEST = 120;
const SIDE_WIDTH = 30;
const LEAST_PICTURE_ROWS = 6;
const LEAST_REPORT_ROWS = 10;
/** Of a lost run's messages. The history has the rest. */
const LAST_LINES = 3;

interface Figure {
  sprite: Sprite;
  dim: boolean;
  click: () => void;
}

/** How it ended and why, what it earned, and a few lines for a friend. */
export class EndScene implements Scene {
  readonly keys = ["ending", "menu"] as const;
  private readonly pager = new Pager();
  /** Among the player's scores. */
  private place: number | null = null;

  constructor(private readonly session: Session) {
    const { ending } = this;
    const { ui } = session;
    if (ending && !ui.player.run?.practice)
      ui.wait(
        Promise.resolve(ui.player.saving).then(() => ui.player.placeOf(ending.score)),
        (place) => (this.place = place),
      );
  }

  private get ending(): RunEnding | null {
    const { run, watching } = this.session;
    return !watching && "ending" in run ? run.ending : null;
  }

  draw(canvas: Canvas): void {
    const { ui, say, run, watching } = this.session;
    const { t, content } = say;
    const { view } = run;
    const won = view.outcome === "won";
    const foot = canvas.height - (watching ? 0 : hintRows(canvas, ui));
    const width = Math.min(WIDEST, canvas.width - 2);
    const page = canvas.region((canvas.width - width) >> 1, 0, width, foot);
    const verdict: Line[] = [
      {
        text: won ? `★ ★ ★  ${t("end.won")}  ★ ★ ★` : `☠  ${t("end.lost")}  ☠`,
        style: { fg: won ? "title" : "bad", bold: true },
        meaning: null,
      },
      { text: describeEnding(say, view), style: "strong" },
      ...this.scoreLines(),
    ];
    const report = this.report();
    const scene = sceneSprite(content, won ? "won" : "lost");
    const free = page.height - rowsOf(verdict, width) - 1;
    const least = Math.min(rowsOf(report, width), LEAST_REPORT_ROWS);
    const cast = this.castRows(canvas.width);
    // The ending's picture comes first at its smallest, then the party, then a larger picture.
    const castRows = cast.slice(0, Math.max(0, Math.floor((free - least - LEAST_PICTURE_ROWS) / SPRITE.small.height)));
    const left = free - least - castRows.length * SPRITE.small.height;
    const pictureRows = sceneHeight(page, scene, left);
    const gap = Number(left - pictureRows >= 3);
    drawScene(canvas.region(0, 0, canvas.width, pictureRows), scene);
    let top = verdict.reduce<number>((y, line) => page.paragraph(y, line, "text", "center"), pictureRows + gap) + gap;
    for (const row of castRows) top += this.drawCast(canvas.region(0, top), row);
    drawRule(page, (top += gap));
    const below = page.region(0, top + 1);
    if (isLarge(page)) this.drawNumbers(below.region(width - SIDE_WIDTH, 0));
    this.pager.draw(below.region(0, 0, isLarge(page) ? width - SIDE_WIDTH - 4 : width), report);
    if (watching) return;
    drawHints(isNarrow(page) ? canvas.region(0, foot) : canvas.region((canvas.width - width) >> 1, foot, width), ui, [
      ["review", t("review.key")],
      ["again", t("end.key.again")],
      ["retry", t("end.key.retry")],
      [["up", "down"], t("run.key.scroll"), "keyboard"],
      ["back", t("end.key.menu")],
    ]);
  }

  onKey(key: Key): boolean {
    const { ui, run } = this.session;
    if (key.action === "back") ui.showMenu();
    else if (key.action === "again") openNewRun(ui, { dungeon: run.info.dungeon });
    else if (key.action === "review" && "ending" in run) openReview(ui, run);
    else if (key.action === "retry") startRun(ui, rematchOf(run));
    else return this.pager.onKey(key);
    return true;
  }

  private scoreLines(): Line[] {
    const { t } = this.session.say;
    if (!this.ending) return [];
    const { points } = this.ending.score;
    const { place: rank } = this;
    const text =
      rank === null
        ? t(this.session.ui.player.run?.practice ? "end.practice" : "end.points", { points })
        : t(rank === 1 ? "end.best" : "end.score", { points, rank });
    return [{ text, style: "gold" }];
  }

  /** No border stands beside it, so that the lines for a friend can be copied off the screen as they are. */
  private report(): Line[] {
    const { say, run } = this.session;
    const { t } = say;
    const { view, info } = run;
    const styled =
      (style: Style) =>
      (text: string): Line => ({ text, style });
    const record = this.ending?.record;
    const told = view.outcome === "won" ? [] : narrateHistory(say, run.history, view).flat();
    const sections = [
      this.ending
        ? earningLines(say, this.ending.unlocked).map((text) => [ornament("★ ", "good"), span(text, "good")])
        : [],
      [...told.slice(-LAST_LINES - 1, -1).map(toned), ...this.regrets().map(styled("warning"))],
      shareLines(say, view, info).map(styled("info")),
      [...betLines(say, { ...view, wager: null }), ...(record ? [t("end.record", { path: record })] : [])].map(
        styled("dim"),
      ),
    ];
    return sections.filter(({ length }) => length > 0).flatMap((lines, at) => (at > 0 ? ["", ...lines] : lines));
  }

  /** What might have helped and was still in the bag. */
  private regrets(): string[] {
    const { say, run } = this.session;
    const { content, view } = run;
    const help = view.cause?.kind === "starvation" ? "feed" : "heal";
    const unused = view.bag
      .map(({ id }) => id)
      .filter(
        (id) => content.items.get(id)?.use?.deeds.some(({ type }) => type === help) ?? upgradeWith(content, view, id),
      );
    return view.outcome === "lost" && unused.length > 0 ? [say.t("end.unused", { items: itemNames(say, unused) })] : [];
  }

  /** The heroes, in grey if they fell, and their relics: in one row if that holds them. */
  private castRows(width: number): Figure[][] {
    const { session } = this;
    const { content, view } = session.run;
    const heroes = view.party.map((hero) => ({
      sprite: unitSprite(content, hero),
      dim: view.outcome === "lost",
      click: () => showHero(session, hero),
    }));
    const relics = view.relics.map(({ id }) => ({
      sprite: relicSprite(content, id),
      dim: false,
      click: () => showBets(session),
    }));
    const most = Math.floor(width / (SPRITE.small.width + 1));
    const rows = heroes.length + relics.length <= most ? [[...heroes, ...relics]] : [heroes, relics.slice(0, most)];
    return rows.filter(({ length }) => length > 0);
  }

  /** Returns the rows that it took. */
  private drawCast(canvas: Canvas, figures: readonly Figure[]): number {
    const { width, height } = SPRITE.small;
    const pitch = Math.min(width + 2, Math.floor(canvas.width / figures.length));
    const left = (canvas.width - pitch * figures.length) >> 1;
    figures.forEach(({ sprite, dim, click }, x) => {
      const place = canvas.region(left + x * pitch, 0, pitch, height);
      drawSprite(place, sprite, { dim });
      place.onClick(click);
    });
    return height;
  }

  private drawNumbers(canvas: Canvas): void {
    const { say, run } = this.session;
    const { t } = say;
    const { tally, gold } = run.view;
    const numbers = [
      [t("end.battles"), tally.battles],
      [t("end.kills"), tally.kills],
      [t("end.best-hit"), tally.bestHit],
      [t("run.gold"), gold],
      ...RISKS.map(
        (risk) =>
          [t("end.rolls", { risk: t(`terms.risk.${risk}`) }), `${tally.landed[risk]}/${tally.rolls[risk]}`] as const,
      ),
    ] as const;
    numbers.slice(0, canvas.height).forEach(([label, value], y) => {
      canvas.line(y, label, "dim");
      canvas.line(y, String(value), "text", "right");
    });
  }
}

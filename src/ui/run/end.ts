import type { RunEnding } from "../../session/index.js";
import {
  betLines,
  describeEnding,
  itemNames,
  nameOf,
  narrateHistory,
  shareLines,
  unitNames,
} from "../../text/index.js";
import { type Canvas, type Key, type Line, wrap } from "../app/index.js";
import { drawPortrait, PORTRAIT, portraitOf } from "../battle/index.js";
import { openNewRun, rematchOf, startRun } from "../menus/index.js";
import { type Scene, type Session, toned } from "../scene/index.js";
import { drawHints, Pager } from "../widgets/index.js";
import { showHero } from "./details.js";
import { upgradeWith } from "./items.js";

const SIDE_WIDTH = 28;
const LAST_LINES = 40;

/** How it ended and why, what it earned, and a few lines for a friend. */
export class EndScene implements Scene {
  readonly keys = ["ending", "menu"] as const;
  private readonly pager = new Pager();
  /** Among the player's scores. */
  private place: number | null = null;

  constructor(private readonly session: Session) {
    const { ending } = this;
    const { ui } = session;
    this.pager.top = Infinity;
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
    const { t } = say;
    const { view, info } = run;
    const won = view.outcome === "won";
    const page = canvas.region(1, 0, canvas.width - 2);
    page.line(
      0,
      won ? `★ ★ ★  ${t("end.won")}  ★ ★ ★` : `☠  ${t("end.lost")}  ☠`,
      { fg: won ? "title" : "bad", bold: true },
      "center",
    );
    let top = page.paragraph(1, describeEnding(say, view), "strong", "center");
    if (!won) top = this.drawRegrets(page, top);
    for (const line of this.earnings()) top = page.paragraph(top, line, "good", "center");

    // No border stands beside these, so that they can be copied off the screen as they are.
    const share = shareLines(say, view, info).map((text): Line => ({ text, style: "info" }));
    const record = this.ending?.record;
    const kept: Line[] = record ? [{ text: t("end.record", { path: record }), style: "dim" }] : [];
    const foot = [...share, ...kept].flatMap((line) => wrap(line, page.width)).slice(0, page.height - top - 9);
    const bottom = page.height - 1 - foot.length;
    foot.forEach((row, y) => page.text(0, bottom + y, row));

    const middle = canvas.region(0, top, canvas.width, bottom - top);
    const turns = middle.region(0, 0, middle.width - SIDE_WIDTH).box({ title: t("end.last-turns") });
    const told = narrateHistory(say, run.history, view).flat().slice(-LAST_LINES);
    this.pager.draw(turns.region(1, 0), told.map(toned));
    this.drawParty(middle.region(middle.width - SIDE_WIDTH, 0));
    if (watching) return;
    drawHints(page.region(0, page.height - 1), ui, [
      ["again", t("end.key.again")],
      ["retry", t("end.key.retry")],
      [["up", "down"], t("run.key.scroll")],
      ["back", t("end.key.menu")],
    ]);
  }

  onKey(key: Key): boolean {
    const { ui, run } = this.session;
    if (key.action === "back") ui.showMenu();
    else if (key.action === "again") openNewRun(ui);
    else if (key.action === "retry") startRun(ui, rematchOf(run));
    else return this.pager.onKey(key);
    return true;
  }

  /** What might have helped and was still in the bag. Returns the row after it. */
  private drawRegrets(page: Canvas, y: number): number {
    const { say, run } = this.session;
    const { content, view } = run;
    const help = view.cause?.kind === "starvation" ? "feed" : "heal";
    const unused = view.bag
      .map(({ id }) => id)
      .filter(
        (id) => content.items.get(id)?.use?.deeds.some(({ type }) => type === help) ?? upgradeWith(content, view, id),
      );
    if (unused.length === 0) return y;
    page.line(y, say.t("end.unused", { items: itemNames(say, unused) }), "warning", "center");
    return y + 1;
  }

  private earnings(): string[] {
    const { say } = this.session;
    const { t } = say;
    if (!this.ending) return [];
    const { score, unlocked } = this.ending;
    const { place: rank } = this;
    const { points } = score;
    const opened = [
      ...unlocked.heroes.map((id) => nameOf(say, "heroes", id)),
      ...unlocked.dungeons.map((id) => nameOf(say, "dungeons", id)),
    ];
    return [
      rank === null
        ? t(this.session.ui.player.run?.practice ? "end.practice" : "end.points", { points })
        : t(rank === 1 ? "end.best" : "end.score", { points, rank }),
      ...betLines(say, { ...this.session.run.view, wager: null }),
      ...(opened.length > 0 ? [t("end.unlocked", { names: t.list(opened) })] : []),
    ];
  }

  private drawParty(canvas: Canvas): void {
    const { session } = this;
    const { say, run } = session;
    const { t } = say;
    const { party, tally, gold, cause } = run.view;
    const names = unitNames(say, run.view);
    const inside = canvas.box({ title: t("run.party") }).region(1, 0, canvas.width - 4);
    party.forEach((hero, y) => {
      inside.line(y, names(hero.id), "hero");
      inside.line(y, ` ${t("run.level", { level: hero.level })}`, "dim", "right");
      inside.region(0, y, inside.width, 1).onClick(() => showHero(session, hero));
    });
    const numbers = [
      [t("end.battles"), tally.battles],
      [t("end.kills"), tally.kills],
      [t("end.best-hit"), tally.bestHit],
      [t("run.gold"), gold],
    ] as const;
    const top = party.length + Number(inside.height > party.length + numbers.length);
    numbers.forEach(([label, value], y) => {
      inside.line(top + y, label, "dim");
      inside.line(top + y, String(value), "text", "right");
    });

    const killer =
      cause?.kind === "foe" || cause?.kind === "shot" ? run.content.monsters.get(cause.id ?? "") : undefined;
    const below = inside.region(0, top + numbers.length);
    if (!killer || below.height < PORTRAIT.height) return;
    const portrait = portraitOf(run.content, { kind: killer.id, troop: killer.troop, side: "foes" });
    drawPortrait(below.centered(PORTRAIT.width, PORTRAIT.height), portrait);
  }
}

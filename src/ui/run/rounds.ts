import { type Dungeon, roundsOf, type Sprite } from "../../core/index.js";
import { nameOf } from "../../text/index.js";
import type { Canvas, Line, Ui } from "../app/index.js";
import { arenaSprite, drawScene } from "../art/index.js";
import { ornament, type Session, toned } from "../scene/index.js";
import { Dialog, type DialogOptions, isNarrow } from "../widgets/index.js";

/** What a round opens with: its name, its story and its goal. */
export function openingOf(
  { say, run }: Session,
  dungeon: Dungeon,
): { title: string; round: string; story: Line | null; goal: Line } {
  const { t, content } = say;
  const rounds = roundsOf(content, run.info.dungeon);
  const name = t.words(dungeon.name);
  const round = rounds.findIndex(({ id }) => id === dungeon.id) + 1;
  const goal = { n: dungeon.floors, boss: nameOf(say, "monsters", run.view.boss) };
  return {
    title: rounds.length > 1 ? t("run.round", { round, rounds: rounds.length, name }) : name,
    round: rounds.length > 1 ? t("run.round.short", { round, rounds: rounds.length }) : name,
    story: dungeon.line ? { text: t.words(dungeon.line), style: "info" } : null,
    goal: t(`run.goal.${dungeon.layout}`, goal),
  };
}

/** The rows that a round's last words take, with their box and buttons. */
const DIALOG_ROWS = { wide: 14, narrow: 21 };

/** Has the screen to itself, under a picture of the arena to come: the rewards behind it can wait. */
class ClearDialog extends Dialog {
  constructor(
    ui: Ui,
    private readonly scene: Sprite,
    options: DialogOptions,
  ) {
    super(ui, options);
  }

  override draw(canvas: Canvas): void {
    const panel = canvas.panel();
    const spare = Math.max(0, panel.height - DIALOG_ROWS[isNarrow(panel) ? "narrow" : "wide"]);
    const room = panel.region(0, 0, panel.width, spare);
    super.draw(panel.region(0, drawScene(room, this.scene)));
  }
}

/** Marks the end of a round that the last command won, unless that also ended the run. */
export function announceClear({ ui, say, run, log }: Session): void {
  const { t, content } = say;
  const events = run.history.at(-1)?.events ?? [];
  const clear = events.find((event) => event.type === "clear");
  const next = clear && content.dungeons.get(clear.dungeon)?.next;
  if (!clear || !next) return;
  const end = events.findIndex(({ type }) => type === "battle-end");
  const told = log.news.filter(({ at }) => at >= end && events[at]?.type !== "choice");
  const story = told.filter(({ tone }) => tone === "story");
  const spoils = told.filter(({ tone, at }) => tone !== "story" && events[at]?.type !== "clear");
  ui.push(
    new ClearDialog(ui, arenaSprite(content, next), {
      title: [ornament("★ "), t("log.clear", { dungeon: nameOf(say, "dungeons", clear.dungeon) })],
      text: [
        ...story.map(toned),
        "",
        ...spoils.map(toned),
        "",
        t("run.onward", { next: nameOf(say, "dungeons", next) }),
      ],
      style: "title",
    }),
  );
}

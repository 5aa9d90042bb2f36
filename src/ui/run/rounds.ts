import { type Dungeon, roundsOf } from "../../core/index.js";
import { nameOf } from "../../text/index.js";
import type { Canvas, Line } from "../app/index.js";
import { type Session, toned } from "../scene/index.js";
import { Dialog } from "../widgets/index.js";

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

/** Has the screen to itself: the rewards behind it can wait. */
class FullScreenDialog extends Dialog {
  override draw(canvas: Canvas): void {
    super.draw(canvas.panel());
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
    new FullScreenDialog(ui, {
      title: `★ ${t("log.clear", { dungeon: nameOf(say, "dungeons", clear.dungeon) })} ★`,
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

import { entry } from "../../core/index.js";
import { type Canvas, wrap, widthOf } from "../app/index.js";
import { type Session, toned } from "../scene/index.js";
import { type Banner, openingOf } from "./rounds.js";

/** What the last command brought that is too much, or too good, for the log: a round's opening, a battle's spoils. */
export function bannerOf(session: Session): Banner | null {
  const { run, log } = session;
  const events = run.history.at(-1)?.events ?? [];
  const opening = events.find((event) => event.type === "dungeon");
  if (opening) return openingOf(session, entry(run.content.dungeons, opening.dungeon));
  const from = events.findLastIndex(({ type }) => type === "battle-end");
  const [verdict, ...spoils] = from < 0 ? [] : log.news.filter(({ at }) => at >= from && events[at]?.type !== "choice");
  return verdict && spoils.length > 0 ? { title: verdict.text, lines: spoils.map(toned), from } : null;
}

/** In the half of the window that the party is not in. */
export function drawBanner(window: Canvas, { title, lines }: Banner, partyRow: number, dismiss: () => void): void {
  const width = Math.min(window.width, Math.max(widthOf(title) + 8, ...lines.map((line) => widthOf(line) + 4)));
  const above = partyRow >= window.height >> 1;
  const room = above ? partyRow : window.height - partyRow - 1;
  const rows = lines.flatMap((line) => wrap(line, width - 4));
  const height = Math.min(room, rows.length + 2);
  const area = window.region((window.width - width) >> 1, above ? 0 : window.height - height, width, height);
  area.onClick(dismiss);
  const inside = area.box({ title, border: "round", style: "accent" });
  rows.forEach((row, y) => inside.line(y, row, "text", "center"));
}

import { type Canvas, type Line, widthOf, wrap } from "../app/index.js";
import { foldRows } from "../canvas/index.js";
import { type Session, toned } from "../scene/index.js";

/** A notice over the map. */
export interface Banner {
  title: Line;
  lines: Line[];
  /** The first event that it tells of, and the log therefore does not. */
  from: number;
}

/** The spoils of a battle that the last command won, which are too much, or too good, for the log. */
export function bannerOf({ run, log }: Session): Banner | null {
  const events = run.history.at(-1)?.events ?? [];
  const from = events.findLastIndex(({ type }) => type === "battle-end");
  const [verdict, ...spoils] = from < 0 ? [] : log.news.filter(({ at }) => at >= from && events[at]?.type !== "choice");
  return verdict && spoils.length > 0 ? { title: verdict.text, lines: spoils.map(toned), from } : null;
}

/** In the half of the window that the party is not in, unless it needs more. */
export function drawBanner(window: Canvas, { title, lines }: Banner, partyRow: number, dismiss: () => void): void {
  const width = Math.min(window.width, Math.max(widthOf(title) + 8, ...lines.map((line) => widthOf(line) + 4)));
  const above = partyRow >= window.height >> 1;
  const rows = lines.flatMap((line) => wrap(line, width - 4));
  const height = Math.min(window.height, rows.length + 2);
  const area = window.region((window.width - width) >> 1, above ? 0 : window.height - height, width, height);
  const inside = area.box({ title, border: "round", style: "accent" });
  area.onClick(dismiss);
  foldRows(rows, inside.height).forEach((row, y) => inside.line(y, row, "text", "center"));
}

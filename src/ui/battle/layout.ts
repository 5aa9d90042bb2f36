import { FRONT_ROW } from "../../core/index.js";
import { clamp, sum } from "../../lib/index.js";
import type { Rect } from "../canvas/index.js";
import type { Figure } from "./figures.js";
import { PORTRAIT } from "./portraits.js";

export interface Place {
  card: Rect;
  portrait: Rect | null;
}

/** Where everything stands. Row 0 is the header. */
export interface Layout {
  places: Map<string, Place>;
  /** Rows of spectators, under the header. */
  crowd: number;
  /** The row between the two sides. */
  middle: number;
  /** Of no height while there are no relics, crowd or wager to show. */
  bar: Rect;
  panel: Rect;
  log: Rect;
}

interface Rank {
  figures: Figure[];
  side: Figure["side"];
  /** In cards, counting any gap between them. */
  length: number;
  height: number;
  portraits: "beside" | "above" | null;
}

const CARD = { narrow: 26, wide: 38, flat: 52, duel: 32, tall: 5, foe: 4, hero: 3 };
const PANEL_ROWS = 5;
const LOG_ROWS = 2;
/** Heads, and the wall that they look over. */
const CROWD_ROWS = 2;
const DUEL_WIDTH = 92;

/** Cards first. Whatever rows are left go to portraits, air, the log and the crowd, in that order. */
export function layOut(figures: readonly Figure[], width: number, height: number, barRows = 0): Layout {
  const ranks = ranksOf(figures);
  const rows = { log: LOG_ROWS, gap: 0, between: 0, crowd: 0, foot: 0 };
  let spare = height - 1 - barRows - PANEL_ROWS - rows.log - sum(ranks, (rank) => rank.height);
  const afford = (cost: number): boolean => spare >= cost && (spare -= cost) >= 0;
  const add = (what: keyof typeof rows, most = 1): void => {
    for (let added = 0; added < most && afford(1); added++) rows[what]++;
  };

  if (spare < 0 && ranks[0]) [ranks[0].height, spare] = [CARD.foe, spare + CARD.tall - CARD.foe];
  if (spare < 0) [rows.log, spare] = [rows.log - 1, spare + 1];
  add("gap");
  for (const rank of ranks) {
    const hasRoom = rank.length * (CARD.narrow + PORTRAIT.width) <= width - 2;
    if (hasRoom && afford(CARD.tall - rank.height)) Object.assign(rank, { height: CARD.tall, portraits: "beside" });
    else if (rank === ranks[0] && afford(PORTRAIT.height)) rank.portraits = "above";
  }
  add("log");
  for (const rank of ranks) if (rank.side === "party" && afford(CARD.tall - rank.height)) rank.height = CARD.tall;
  if (afford(CROWD_ROWS)) rows.crowd = CROWD_ROWS;
  add("gap");
  add("foot");
  add("log", 2);
  if (afford(ranks.length - 2)) rows.between = 1;
  if (rows.crowd > 0) add("crowd");
  add("gap", 2);
  add("log");
  add("gap", 2);

  const places = new Map<string, Place>();
  let y = 1 + rows.crowd + (Math.max(0, spare) >> 1);
  let middle = y;
  ranks.forEach((rank, index) => {
    const crossing = index > 0 && rank.side !== ranks[index - 1]?.side;
    if (crossing) middle = y + ((rows.gap - 1) >> 1);
    if (index > 0) y += crossing ? rows.gap : rows.between;
    if (rank.portraits === "above") y += PORTRAIT.height;
    for (const figure of rank.figures) {
      places.set(figure.id, figures.length === 2 ? duelPlace(rank, y, width) : placeIn(rank, figure, y, width));
    }
    y += rank.height;
  });
  const panel = { x: 1, y: height - rows.log - PANEL_ROWS, width: width - 2, height: PANEL_ROWS };
  return {
    places,
    crowd: rows.crowd,
    middle,
    bar: { ...panel, y: panel.y - barRows, height: barRows },
    panel,
    log: { x: 1, y: height - rows.log, width: width - 2, height: rows.log },
  };
}

/** From the top: the foes' back row and front row, then the party's front row and back row. */
function ranksOf(all: readonly Figure[]): Rank[] {
  const order = [
    ["foes", false],
    ["foes", true],
    ["party", true],
    ["party", false],
  ] as const;
  return order.flatMap(([side, front]) => {
    const figures = all.filter((each) => each.side === side && each.slot < FRONT_ROW === front);
    const slots = figures.map(({ slot }) => slot);
    const length = Math.max(...slots) - Math.min(...slots) + 1;
    const height = side === "foes" ? CARD.tall : CARD.hero;
    return figures.length > 0 ? [{ figures, side, length, height, portraits: null }] : [];
  });
}

function placeIn(rank: Rank, figure: Figure, y: number, width: number): Place {
  const room = Math.floor((width - 2) / rank.length);
  const beside = rank.portraits === "beside" ? Math.min(PORTRAIT.width + 1, room - CARD.narrow) : 0;
  // A foe's card that has lost a row makes up for it in width.
  const widest =
    rank.height === CARD.hero ? Math.floor((width - 2) / FRONT_ROW) : rank.height === CARD.foe ? CARD.flat : CARD.wide;
  const cardWidth = clamp(room - beside - (beside > 0 ? 2 : 0), CARD.narrow, widest);
  const pitch = Math.min(room, cardWidth + beside + (beside > 0 ? 3 : 0));
  const column = figure.slot - Math.min(...rank.figures.map(({ slot }) => slot));
  const left = ((width - pitch * (rank.length - 1) - cardWidth - beside) >> 1) + column * pitch;
  const card = { x: left + beside, y, width: cardWidth, height: rank.height };
  if (rank.portraits !== "above") return { card, portrait: beside > 0 ? portraitAt(left, y) : null };
  return { card, portrait: portraitAt(left + ((cardWidth - PORTRAIT.width) >> 1), y - PORTRAIT.height) };
}

/** The foe at the top right and the hero at the bottom left, each with its card towards the middle. */
function duelPlace(rank: Rank, y: number, width: number): Place {
  const margin = Math.max(3, (width - DUEL_WIDTH) >> 1);
  const x = rank.side === "party" ? margin : width - margin - PORTRAIT.width;
  const cardX = rank.side === "party" ? x + PORTRAIT.width + 2 : x - CARD.duel - 2;
  return { card: { x: cardX, y, width: CARD.duel, height: rank.height }, portrait: portraitAt(x, y) };
}

function portraitAt(x: number, y: number): Rect {
  return { x, y, width: PORTRAIT.width, height: PORTRAIT.height };
}

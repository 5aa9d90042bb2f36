// Cards stand side by side, or in a narrow space lie one under another.

import { sum } from "../../../lib/index.js";
import { type Canvas, type Line, type Span, spansOf, THUMB_ROWS, widthOf, wrap } from "../../app/index.js";
import { drawSprite, spriteSize } from "../../art/index.js";
import { rowsOf } from "../../widgets/index.js";
import type { Card } from "./card-text.js";

const WIDEST_CARD = 38;
/** A lying card's picture, and the gap after it. */
const ICON = { width: 8, height: 4, gap: 1 };

export interface Hand {
  cards: readonly Card[];
  selected: number | null;
  click(index: number): void;
}

function textOf({ facts, gain }: Card): Line[] {
  return gain ? [...facts, gain] : facts;
}

function cardWidth(canvas: Canvas, count: number): number {
  return Math.min(WIDEST_CARD, Math.floor(canvas.width / count));
}

/** The rows that the fullest of some standing cards needs for its words. */
export function standingRows(canvas: Canvas, cards: readonly Card[]): number {
  const width = cardWidth(canvas, cards.length) - 4;
  return 2 + Math.max(...cards.map((card) => rowsOf([card.title, ...textOf(card)], width)));
}

export function drawStanding(canvas: Canvas, { cards, selected, click }: Hand): void {
  const width = cardWidth(canvas, cards.length);
  const left = (canvas.width - width * cards.length) >> 1;
  const spare = canvas.height - standingRows(canvas, cards);
  cards.forEach((card, index) => {
    const place = canvas.region(left + index * width, 0, width);
    drawCard(place, card, index + 1, index === selected, spare);
    place.onClick(() => click(index));
  });
}

/** `shared` is the room for a picture that every card has, so that their titles stand level where they can. */
function drawCard(place: Canvas, card: Card, number: number, isSelected: boolean, shared: number): void {
  const { title, kind, picture, flavour, gain, facts } = card;
  const hasFooter = kind && widthOf(kind) <= place.width - 4;
  const box = place.box({
    title: { text: String(number), style: "key" },
    footer: hasFooter ? kind : undefined,
    border: isSelected ? "double" : "round",
    style: isSelected ? "accent" : "border",
  });
  if (isSelected) place.cursor(3, 0);
  const inside = box.region(1, 0, box.width - 2);
  const needed = rowsOf([title, ...textOf(card)], inside.width);
  const room = { width: inside.width, height: Math.min(inside.height - needed, Math.max(shared, ICON.height), 12) };
  const size = picture && spriteSize(inside, picture, { zoom: true }, room);
  let spare = inside.height - needed - (size?.height ?? 0);
  const ifRoom = (...lines: Line[]): Line[] => {
    const rows = rowsOf(lines, inside.width);
    return rows > spare ? [] : ((spare -= rows), lines);
  };
  const sort = kind && !hasFooter ? ifRoom(kind) : [];
  const [afterTitle, beforeGain] = [shared > (size?.height ?? 0) ? ifRoom("") : [], gain ? ifRoom("") : []];
  const aside = flavour ? ifRoom("", { text: flavour, style: "dim" }) : [];
  const margin = Number(Boolean(size) && shared >= (size?.height ?? 0) + 4 && spare >= 2);
  if (picture && size)
    drawSprite(inside.region(0, margin, inside.width, size.height), picture, { zoom: true, flip: card.isFoe ?? false });
  const lines = [strong(title), ...sort, ...afterTitle, ...facts, ...(gain ? [...beforeGain, gain] : []), ...aside];
  drawCut(inside.region(0, size ? size.height + 2 * margin : 0), lines, "center");
}

function strong(line: Line): Span[] {
  return spansOf(line).map(({ text, style = { fg: "strong", bold: true } }) => ({ text, style }));
}

/** Whatever has no room is run into the last row, whose mark of being cut leads to the rest. */
function drawCut(canvas: Canvas, lines: readonly Line[], align: "left" | "center"): void {
  const rows = lines.flatMap((line) => wrap(line, canvas.width));
  if (rows.length > canvas.height) {
    const rest = rows.splice(canvas.height - 1);
    const last = rest.flatMap((row, at) => (at > 0 ? [{ text: " " }, ...row] : row));
    rows.push(last);
  }
  rows.slice(0, canvas.height).forEach((row, y) => canvas.line(y, row, "text", align));
}

/** A title too long for the rule goes under it. */
function lyingText(canvas: Canvas, card: Card): Line[] {
  return widthOf(card.title) > canvas.width - 7 ? [strong(card.title), ...textOf(card)] : textOf(card);
}

function lyingRows(canvas: Canvas, card: Card, withIcon: boolean): number {
  const hasIcon = withIcon && card.picture && spriteSize(canvas, card.picture, {}, ICON);
  const text = rowsOf(lyingText(canvas, card), canvas.width - 2 - (hasIcon ? ICON.width + ICON.gap : 0));
  return Math.max(THUMB_ROWS, 1 + Math.max(text, hasIcon ? ICON.height : 0));
}

/** The rows that lying cards take, with their pictures or without. */
export function stackRows(canvas: Canvas, cards: readonly Card[], withIcons: boolean): number {
  return sum(cards, (card) => lyingRows(canvas, card, withIcons));
}

/** Short of room, the pictures go first. Then the longest cards are cut, the selected one last. */
export function drawStack(canvas: Canvas, { cards, selected, click }: Hand): void {
  const withIcons = stackRows(canvas, cards, true) <= canvas.height;
  const rows = cards.map((card) => lyingRows(canvas, card, withIcons));
  while (sum(rows, (each) => each) > canvas.height) {
    const others = rows.map((each, index) => (index === selected ? 0 : each));
    const sizes = Math.max(...others) > THUMB_ROWS ? others : rows;
    const longest = sizes.lastIndexOf(Math.max(...sizes));
    rows[longest] = (rows[longest] ?? 0) - 1;
  }
  cards.reduce((y, card, index) => {
    const place = canvas.region(0, y, canvas.width, rows[index]);
    drawLying(place, card, index + 1, index === selected, withIcons);
    place.onClick(() => click(index));
    return y + place.height;
  }, 0);
}

function drawLying(place: Canvas, card: Card, number: number, isSelected: boolean, withIcon: boolean): void {
  const { title, kind, picture } = card;
  const text = lyingText(place, card);
  if (isSelected) {
    place.fill({ bg: "selection" });
    place.cursor(0, 0);
  }
  const [glyph, style] = isSelected ? (["═", "accent"] as const) : (["─", "border"] as const);
  const heading = [
    { text: ` ${number} `, style: "key" } as const,
    ...(text.length > textOf(card).length ? [] : [...strong(title), " "]),
  ];
  const end = place.text(place.text(0, 0, isSelected ? ">" : glyph, style), 0, heading);
  const tag = kind && end + widthOf(kind) + 4 <= place.width ? [" ", kind, " ", { text: glyph, style }] : [];
  place.repeat(end, 0, place.width - end - widthOf(tag), glyph, style);
  place.line(0, tag, "dim", "right");
  const icon =
    withIcon &&
    picture &&
    drawSprite(place.region(1, 1, ICON.width, ICON.height), picture, { flip: card.isFoe ?? false });
  const left = 1 + (icon ? ICON.width + ICON.gap : 0);
  drawCut(place.region(left, 1, place.width - left - 1), text, "left");
}

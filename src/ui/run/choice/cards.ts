// Cards stand side by side, or in a narrow space lie one under another.

import { sum } from "../../../lib/index.js";
import { type Canvas, type Line, type Span, spansOf, THUMB_ROWS, widthOf, wrap } from "../../app/index.js";
import { drawSprite, spriteSize } from "../../art/index.js";
import { rowsOf } from "../../widgets/index.js";
import type { Card } from "./card-text.js";

const WIDEST_CARD = 40;
const TALLEST_PICTURE = 12;
const MOST_CENTRED = 3;
const STRONG = { fg: "strong", bold: true } as const;
/** A lying card's picture, and the gap after it. */
const ICON = { width: 8, height: 4, gap: 1 };

export interface Hand {
  cards: readonly Card[];
  selected: number | null;
  click: (index: number) => void;
}

/** Figures stand out from the words round them. */
function emphasised(line: Line): Line {
  if (typeof line !== "string") return line;
  return line.split(/([+×-]?\d+(?:\.\d+)?%?)/).map((text, at) => (at % 2 === 1 ? { text, style: STRONG } : text));
}

function textOf({ facts, gain }: Card): Line[] {
  return [...facts.map(emphasised), ...(gain ? [gain] : [])];
}

function cardWidth(canvas: Canvas, count: number): number {
  return Math.min(WIDEST_CARD, Math.floor(canvas.width / count));
}

/** The cards of one row share a layout. */
interface Layout {
  align: "left" | "center";
  /** The rows that the fullest needs for its words. */
  rows: number;
}

/** A few lines are centred. More are easier to read from the left, each fact hanging from its first word. */
function layoutOf(canvas: Canvas, cards: readonly Card[]): Layout {
  const width = cardWidth(canvas, cards.length) - 4;
  const align = cards.some(({ facts }) => rowsOf(facts, width) > MOST_CENTRED) ? "left" : "center";
  return { align, rows: Math.max(...cards.map((card) => rowsOf([card.title, ...bodyOf(card, width, align)], width))) };
}

function bodyOf(card: Card, width: number, align: Layout["align"]): Line[] {
  if (align === "center" || card.facts.length === 1) return textOf(card);
  return textOf(card).flatMap((line) => wrap(line, width - 1).map((row, y) => (y > 0 ? [" ", ...row] : row)));
}

/** The rows that the fullest of some standing cards needs for its words. */
export function standingRows(canvas: Canvas, cards: readonly Card[]): number {
  return 2 + layoutOf(canvas, cards).rows;
}

export function drawStanding(canvas: Canvas, { cards, selected, click }: Hand): void {
  const width = cardWidth(canvas, cards.length);
  const left = (canvas.width - width * cards.length) >> 1;
  const { align, rows } = layoutOf(canvas, cards);
  let spare = canvas.height - 2 - rows;
  const take = (wanted: number): number => (wanted > spare ? 0 : ((spare -= wanted), wanted));
  const room = { width: width - 4, height: Math.min(spare, TALLEST_PICTURE) };
  const sizes = cards.map(({ picture }) => (picture && spriteSize(canvas, picture, { zoom: true }, room)?.height) ?? 0);
  const pictureRows = take(Math.max(...sizes));
  const [underPicture, underTitle, margin] = [
    take(Number(pictureRows > 0)),
    take(1),
    take(Number(pictureRows > 0 && spare > 4)),
  ];

  cards.forEach((card, index) => {
    const place = canvas.region(left + index * width, 0, width);
    const inside = drawFrame(place, card, index + 1, index === selected).region(1, margin, width - 4);
    if (card.picture)
      drawSprite(inside.region(0, 0, inside.width, pictureRows), card.picture, {
        zoom: true,
        flip: card.isFoe ?? false,
      });
    const top = inside.paragraph(pictureRows + underPicture, strong(card.title), "text", "center") + underTitle;
    const text = inside.region(0, top);
    drawCut(text, withAsides(bodyOf(card, text.width, align), card, text), align);
    place.onClick(() => click(index));
  });
}

/** The border tells its rarity or kind. Returns the inside. */
function drawFrame(
  place: Canvas,
  { kind, shorterKinds = [], color }: Card,
  number: number,
  isSelected: boolean,
): Canvas {
  const box = place.box({
    title: { text: isSelected ? `► ${number}` : String(number), style: isSelected ? STRONG : "key" },
    footer: [kind, ...shorterKinds].find((label) => label && hasFooter(label, place.width)) ?? undefined,
    border: isSelected ? "double" : "round",
    style: isSelected ? STRONG : (color ?? "border"),
  });
  if (isSelected) place.cursor(3, 0);
  return box;
}

function hasFooter(kind: Span, cardWidth: number): boolean {
  return widthOf(kind) <= cardWidth - 4;
}

/** With a kind that was too long for the border, and the flavour, where there is room for them. */
function withAsides(body: Line[], { kind, flavour }: Card, room: Canvas): Line[] {
  const asides: Line[][] = [
    kind && !hasFooter(kind, room.width + 4) ? [kind] : [],
    flavour ? ["", { text: flavour, style: "dim" }] : [],
  ];
  return asides.reduce(
    (lines, more) => (rowsOf([...lines, ...more], room.width) <= room.height ? [...lines, ...more] : lines),
    body,
  );
}

function strong(line: Line): Span[] {
  return spansOf(line).map(({ text, style = STRONG }) => ({ text, style }));
}

/** Whatever has no room is run into the last row, whose mark of being cut leads to the rest. */
function drawCut(canvas: Canvas, lines: readonly Line[], align: "left" | "center"): void {
  const rows = lines.flatMap((line) => wrap(line, canvas.width));
  if (rows.length > canvas.height && canvas.height > 0) {
    const rest = rows.splice(canvas.height - 1);
    const last = rest.flatMap((row, at) => (at > 0 ? [{ text: " " }, ...row] : row));
    rows.push(last);
  }
  rows.slice(0, canvas.height).forEach((row, y) => canvas.line(y, row, "text", align));
}

/** What a lying card's rule has room for: the title first, then the kind. */
function onRule({ width }: Canvas, { title, kind }: Card): { hasTitle: boolean; hasKind: boolean } {
  const hasTitle = widthOf(title) <= width - 7;
  return { hasTitle, hasKind: kind !== null && (hasTitle ? widthOf(title) + 1 : 0) + widthOf(kind) <= width - 8 };
}

/** A title or a kind that is too long for the rule goes under it. */
function lyingText(canvas: Canvas, card: Card): Line[] {
  const { hasTitle, hasKind } = onRule(canvas, card);
  return [...(hasTitle ? [] : [strong(card.title)]), ...(card.kind && !hasKind ? [[card.kind]] : []), ...textOf(card)];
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
  const gap = Number(sum(rows, (each) => each + 1) - 1 <= canvas.height);
  cards.reduce((y, card, index) => {
    const place = canvas.region(0, y, canvas.width, rows[index]);
    drawLying(place, card, index + 1, index === selected, withIcons);
    place.onClick(() => click(index));
    return y + place.height + gap;
  }, 0);
}

function drawLying(place: Canvas, card: Card, number: number, isSelected: boolean, withIcon: boolean): void {
  const { title, kind, picture } = card;
  const text = lyingText(place, card);
  const { hasTitle, hasKind } = onRule(place, card);
  if (isSelected) {
    place.fill({ bg: "selection" });
    place.cursor(0, 0);
  }
  const [glyph, style] = isSelected ? (["═", "accent"] as const) : (["─", "border"] as const);
  const heading = [{ text: ` ${number} `, style: "key" } as const, ...(hasTitle ? [...strong(title), " "] : [])];
  const end = place.text(place.text(0, 0, isSelected ? ">" : glyph, style), 0, heading);
  const tag = kind && hasKind ? [" ", kind, " ", { text: glyph, style }] : [];
  place.repeat(end, 0, place.width - end - widthOf(tag), glyph, style);
  place.line(0, tag, "dim", "right");
  const icon =
    withIcon &&
    picture &&
    drawSprite(place.region(1, 1, ICON.width, ICON.height), picture, { flip: card.isFoe ?? false });
  const left = 1 + (icon ? ICON.width + ICON.gap : 0);
  drawCut(place.region(left, 1, place.width - left - 1), text, "left");
}

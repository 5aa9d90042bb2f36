import { best, clamp, type Spot } from "../../lib/index.js";
import { type Description, explainWord, findTerms, type Voice } from "../../text/index.js";
import { type Canvas, type Key, type Line, type Screen, type Ui, widthOf } from "../app/index.js";
import { type Mark, type Meaning, type Rect, spansOf } from "../canvas/index.js";
import { latinKeys } from "../input/index.js";
import { span } from "../scene/index.js";
import { drawHints, hintRows, isNarrow, Pager, rowsOf } from "../widgets/index.js";

const WIDTH = 58;

/** Something on screen that can be explained: a word of the rules, a text with a meaning of its own, or a line that was cut short. */
interface Find extends Rect {
  text: string;
  /** The line before it was cut. */
  whole?: string;
  meaning?: Meaning;
}

/** Underlines every word of the rules on the screen below, and explains one of them beside where it stands. */
export class LookUp implements Screen {
  readonly overlay = true;
  readonly reads = true;
  private readonly pager = new Pager();
  private finds: Find[] = [];
  private index = 0;
  /** A word that was clicked inside the explanation. */
  private followed: Find | undefined;

  /** `clicked` is where to begin; with nothing to explain there, it closes unseen. */
  constructor(
    private readonly ui: Ui,
    private clicked?: Spot,
  ) {}

  draw(canvas: Canvas): void {
    const { ui, clicked } = this;
    // The last mark is the seal between this and the screen below.
    const finds = (this.finds = findsIn(ui, canvas.marks.slice(0, -1)));
    this.index = clicked ? finds.findIndex((each) => holds(each, clicked)) : Math.min(this.index, finds.length - 1);
    this.clicked = undefined;
    const current = finds[this.index];
    if (!current) {
      ui.close(this);
      return clicked ? ui.redraw() : ui.notify(ui.t("frame.look-up.none"));
    }
    for (const find of finds)
      canvas.at(find).tint({ fg: "key", underline: true, bold: find === current, inverse: find === current });

    const drawn = canvas.marks.length;
    let inside: Find[] = [];
    canvas.onClick((x, y) => this.onPoint({ x, y }, box, inside));
    const box = this.drawMeaning(canvas, current);
    inside = findsIn(ui, canvas.marks.slice(drawn));
  }

  onKey(key: Key): void {
    const { action, name } = key;
    if (name.startsWith("wheel") || action === "page-up" || action === "page-down") this.pager.onKey(key);
    else if (/^[a-z]$/i.test(name) && action !== "back") this.select(this.nextStarting(name.toLowerCase()));
    else if (action === "right" || action === "next-tab") this.select(this.nextMeaning(1));
    else if (action === "left" || action === "previous-tab") this.select(this.nextMeaning(-1));
    else if (action === "up" || action === "down") this.select(this.nearest(action === "up" ? -1 : 1));
    else this.ui.close(this);
  }

  /** Returns where it stands. */
  private drawMeaning(canvas: Canvas, at: Find): Rect {
    const { ui } = this;
    const find = this.followed ?? at;
    const meanings = meaningsOf(ui.say, find);
    const lines = find.whole ? [find.whole] : meanings.flatMap(linesOf);
    const width = isNarrow(canvas) ? canvas.width : WIDTH;
    const [above, below] = [at.y, canvas.height - at.y - 1];
    const wanted = rowsOf(lines, width - 4) + 2 + hintRows(canvas, ui);
    const isBelow = wanted <= below || below >= above;
    const height = Math.min(wanted, isBelow ? below : above);
    const rect = { x: clamp(at.x - 3, 0, canvas.width - width), y: isBelow ? at.y + 1 : at.y - height, width, height };
    const footer = ui.host.hasButtons ? undefined : span(ui.t("frame.look-up.letter"), "dim");
    const inside = canvas
      .at(rect)
      .box({ title: meanings[0]?.title, footer, border: "round", style: "key" })
      .region(1, 0, width - 4);
    const foot = inside.height - hintRows(canvas, ui);
    this.pager.draw(inside.region(0, 0, inside.width, foot), lines);
    drawHints(inside.region(0, foot), ui, [
      [["left", "right"], ui.t("frame.look-up.next")],
      [["up", "down"], ui.t("frame.look-up.rows"), "keyboard"],
      ["back", ui.t("frame.close")],
    ]);
    canvas.cursor(at.x, at.y);
    return rect;
  }

  private onPoint(point: Spot, box: Rect, inside: readonly Find[]): void {
    const index = this.finds.findIndex((find) => holds(find, point));
    if (holds(box, point)) this.followed = inside.find((find) => holds(find, point)) ?? this.followed;
    else if (index >= 0) this.select(index);
    else this.ui.close(this);
  }

  private select(index: number): void {
    [this.index, this.followed, this.pager.top] = [index, undefined, 0];
  }

  /** The next or the previous in reading order, passing over each whose meaning stands earlier on the screen. */
  private nextMeaning(step: 1 | -1): number {
    const { finds, index, ui } = this;
    const told = finds.map((find) => find.whole ?? JSON.stringify(meaningsOf(ui.say, find)));
    const firsts = told.flatMap((meaning, at) => (told.indexOf(meaning) === at && meaning !== told[index] ? at : []));
    const ordered = step > 0 ? firsts : firsts.toReversed();
    return ordered.find((at) => (at - index) * step > 0) ?? ordered[0] ?? index;
  }

  /** The next whose first letter is typed with this key: first by the title of its meaning, then by its text. Each meaning comes once. */
  private nextStarting(key: string): number {
    const { finds, index, ui } = this;
    const starts = (text = ""): boolean => latinKeys(/\p{L}/u.exec(text)?.[0] ?? "")[0]?.toLowerCase() === key;
    const meanings = finds.map((find) => meaningsOf(ui.say, find));
    const told = meanings.map((each) => JSON.stringify(each));
    const worded = [...finds.keys()].filter((at) => starts(finds[at]?.text));
    const titled = [...finds.keys()].filter((at) => starts(meanings[at]?.[0]?.title));
    const all = [...titled, ...worded];
    const stops = all.filter((at, place) => all.findIndex((other) => told[other] === told[at]) === place);
    return stops[(stops.findIndex((at) => told[at] === told[index]) + 1) % stops.length] ?? index;
  }

  /** The closest in the next row that has any, upwards or downwards and round the edge. */
  private nearest(step: 1 | -1): number {
    const { finds, index } = this;
    const { x = 0, y = 0 } = finds[index] ?? {};
    const beyond = finds.filter((find) => (find.y - y) * step > 0);
    const found = best(beyond.length > 0 ? beyond : finds, (find) => -find.y * step * 1000 - Math.abs(find.x - x));
    return found ? finds.indexOf(found) : index;
  }
}

function meaningsOf(say: Voice, { text, whole, meaning }: Find): Description[] {
  return whole ? [] : (meaning?.() ?? explainWord(say, text));
}

function linesOf({ title, kind, facts }: Description, place: number): Line[] {
  const heading = [...(place > 0 ? [title] : []), ...(kind ? [kind] : [])].join(", ");
  return [...(place > 0 ? [""] : []), ...(heading ? [{ text: heading, style: "dim" } as const] : []), ...facts];
}

function holds({ x, y, width, height }: Rect, point: Spot): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

/** The second cell of a wide glyph has an empty one. */
interface Cell {
  glyph: string;
  meaning?: Meaning;
}

const BLANK: Cell = { glyph: " " };

/** In reading order, from the text that nothing has covered. */
function findsIn({ say }: Ui, marks: readonly Mark[]): Find[] {
  const rows: Cell[][] = [];
  let cuts: Find[] = [];
  for (const mark of marks) {
    const { x, y, width, height } = mark.rect;
    if (mark.kind === "cover") {
      for (const row of rows.slice(y, y + height)) row?.fill(BLANK, x, x + width);
      cuts = cuts.filter((cut) => !holds(mark.rect, cut));
    }
    if (mark.kind !== "text" || !holds(mark.clip, { x: mark.clip.x, y })) continue;
    const row = (rows[y] ??= []);
    let at = x;
    for (const { text, meaning } of spansOf(mark.line)) {
      for (const glyph of text) {
        const cells = widthOf(glyph);
        if (cells > 0 && holds(mark.clip, { x: at, y }))
          [row[at + cells - 1], row[at]] = [
            { glyph: "", meaning },
            { glyph, meaning },
          ];
        at += cells;
      }
    }
    const end = x + widthOf(mark.text.trimEnd());
    if (mark.whole && end > x) cuts.push({ x: end - 1, y, width: 1, height: 1, text: "", whole: mark.whole.trim() });
  }
  const finds = rows.flatMap((row, y) => {
    const cells = Array.from(row, (cell) => cell ?? BLANK);
    return [...wordsIn(say, cells, y), ...stretchesIn(cells, y)];
  });
  return [...cuts, ...finds].sort((a, b) => a.y - b.y || a.x - b.x);
}

/** What the glossary knows, in the text that has no meaning of its own. */
function wordsIn(say: Voice, cells: readonly Cell[], y: number): Find[] {
  const line = cells.map(({ glyph, meaning }) => (meaning === undefined ? glyph : " ")).join("");
  return findTerms(say, line).map(({ index, word }) => ({
    x: widthOf(line.slice(0, index)),
    y,
    width: widthOf(word),
    height: 1,
    text: word,
  }));
}

/** Each run of cells with one meaning, without the gaps at its ends. */
function stretchesIn(cells: readonly Cell[], y: number): Find[] {
  const stretches: Find[] = [];
  let open: Find | undefined;
  cells.forEach(({ glyph, meaning }, x) => {
    if (glyph === " ") return;
    if (!meaning) open = undefined;
    else if (open?.meaning === meaning) [open.width, open.text] = [x + 1 - open.x, open.text + glyph];
    else stretches.push((open = { x, y, width: 1, height: 1, text: glyph, meaning }));
  });
  return stretches;
}

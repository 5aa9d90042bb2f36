import { sum } from "../../lib/index.js";
import type { Score } from "../../session/index.js";
import { commas, describeCause, nameOf } from "../../text/index.js";
import {
  type Canvas,
  type Key,
  type Line,
  padStart,
  type Screen,
  type Span,
  spansOf,
  truncate,
  type Ui,
  widthOf,
} from "../app/index.js";
import { unitSprite } from "../art/index.js";
import {
  type Article,
  drawArticle,
  drawPage,
  drawRule,
  type Hint,
  isLarge,
  isNarrow,
  isShort,
  Menu,
  type MenuItem,
  moveHint,
  Pager,
  type Tabs,
} from "../widgets/index.js";
import { openReview } from "../review/open.js";
import { openNewRun } from "./hero-select.js";
import { describeStanding } from "./runs.js";

/** On a server, a score carries its player's name. */
export type NamedScore = Score & { name?: string };

const OUTCOME_STYLES = { won: "good", lost: "text", abandoned: "dim" } as const;

/** The table's columns. Those with the least `need` are left out first; the details under the table have them all. */
const COLUMNS = [
  { id: "place", width: 3, isNumber: true, need: 6 },
  { id: "points", width: 6, isNumber: true, need: 7 },
  { id: "who", width: 16, isNumber: false, need: 5 },
  { id: "rank", width: 4, isNumber: true, need: 4 },
  { id: "stage", width: 5, isNumber: true, need: 3 },
  { id: "outcome", width: 9, isNumber: false, need: 2 },
  { id: "date", width: 10, isNumber: false, need: 1 },
] as const;
type Column = Omit<(typeof COLUMNS)[number], "width"> & { width: number };
const GAP = 2;

export class ScoresScreen implements Screen {
  readonly keys = ["ending", "menu"] as const;
  private readonly menu = new Menu(() => this.items, { previews: true });
  private readonly pager = new Pager();
  private items: MenuItem[] = [];
  private listedFor = "";

  /** `tabs` are for a host that has several tables. */
  constructor(
    private readonly ui: Ui,
    private readonly scores: readonly NamedScore[],
    private readonly tabs?: Tabs,
  ) {}

  private get selected(): NamedScore | undefined {
    return this.scores[Math.min(this.menu.index, this.scores.length - 1)];
  }

  draw(canvas: Canvas): void {
    const { ui, tabs, selected: score } = this;
    const { t } = ui;
    const hints: Hint[] = [
      ...(score
        ? [moveHint(ui), ["confirm", t("menu.scores.again")] as const, ["review", t("review.key")] as const]
        : []),
      ...(tabs ? [["next-tab", t("help.turn"), "keyboard"] as const] : []),
      ["back", t("menu.back")],
    ];
    const page = drawPage(canvas, ui, t("menu.scores"), hints, { tabs, most: { width: 100, height: 46 } });
    if (!score) return void page.paragraph(page.height >> 1, t("menu.scores.none"), "dim", "center");

    const who = t(score.name === undefined ? "menu.scores.who" : "menu.scores.player");
    const headingOf = ({ id }: Pick<Column, "id">): string =>
      id === "place" ? "#" : id === "who" ? who : t(`menu.scores.${id}`);
    const sized = COLUMNS.map((column) => ({ ...column, width: Math.max(column.width, widthOf(headingOf(column))) }));
    const columns = columnsIn(sized, page.width - (isNarrow(page) ? 5 : 4));
    page.text(
      2,
      0,
      rowOf(columns, (column) => ({ text: headingOf(column) })),
      "dim",
    );
    const layout = `${columns.length} ${isNarrow(page)}`;
    if (layout !== this.listedFor)
      this.items = this.scores.map((each, at) => this.itemOf(each, at, columns, isNarrow(page)));
    this.listedFor = layout;

    const rule = page.height - (isShort(page) ? 5 : isLarge(page) || isNarrow(page) ? 9 : 6);
    this.menu.draw(page.region(0, 1, page.width, rule - 1));
    drawRule(page, rule);
    drawArticle(page.region(0, rule + 1), this.pager, this.articleOf(score));
  }

  onKey(key: Key): void {
    const turnsPage = key.action === "page-up" || key.action === "page-down";
    if (key.action === "back") this.ui.close(this);
    else if (key.action === "review" && this.selected) openReview(this.ui, this.selected);
    else if (turnsPage && this.pager.scrolls) this.pager.onKey(key);
    else if (this.menu.onKey(key)) this.pager.top = 0;
  }

  private itemOf(score: NamedScore, index: number, columns: readonly Column[], hasNote: boolean): MenuItem {
    const { t, say } = this.ui;
    const cells: Record<Column["id"], Span> = {
      place: { text: String(index + 1) },
      points: { text: String(score.points), style: "gold" },
      who: { text: t.plain(score.name ?? (score.hero ? nameOf(say, "heroes", score.hero) : "-")) },
      rank: { text: String(score.rank), style: score.rank > 0 ? "accent" : "dim" },
      stage: { text: String(score.stage) },
      outcome: { text: t(`menu.scores.${score.outcome}`), style: OUTCOME_STYLES[score.outcome] },
      date: { text: t.plain(score.endedAt.slice(0, 10)), style: "dim" },
    };
    const note = [
      "     ",
      cells.outcome,
      `, ${commas(t("menu.continue.detail", { stage: score.stage }), score.rank > 0 && t("road.rank", { rank: score.rank }))}`,
    ];
    return {
      label: rowOf(columns, ({ id }) => cells[id]),
      ...(hasNote && { note }),
      choose: () => openNewRun(this.ui, { seed: score.seed, dungeon: score.dungeon, rank: score.rank }),
    };
  }

  private articleOf(score: NamedScore): Article {
    const { ui } = this;
    const { t, say, content } = ui;
    const { battles, kills, bestHit } = score.tally;
    const [leader] = score.party;
    const fate = score.cause ? describeCause(say, score.cause) : t(`menu.scores.${score.outcome}`);
    const tally = t("menu.scores.tally", { seed: score.seed, battles, kills, best: bestHit });
    const head: Line[] = [
      [
        { text: fate, style: score.cause ? "bad" : OUTCOME_STYLES[score.outcome] },
        { text: `  ${t.plain(commas(score.name, score.endedAt.slice(0, 10)))}`, style: "dim" },
      ],
      describeStanding(ui, score),
      { text: tally, style: "dim" },
    ];
    return { picture: leader && unitSprite(content, leader), head, body: [] };
  }
}

function columnsIn(all: Column[], width: number): Column[] {
  let columns = all;
  for (let need = 1; sum(columns, (column) => column.width + GAP) - GAP > width; need++)
    columns = columns.filter((column) => column.need > need);
  return columns;
}

function rowOf(columns: readonly Column[], cellOf: (column: Column) => Span): Span[] {
  return columns.flatMap((column, index) => {
    const { text, style } = cellOf(column);
    const gap = { text: " ".repeat(index > 0 ? GAP : 0) };
    if (column.isNumber) return [gap, { text: padStart(text, column.width), style }];
    const cut = truncate({ text, style }, column.width);
    return [gap, ...spansOf(cut), { text: " ".repeat(column.width - widthOf(cut)) }];
  });
}

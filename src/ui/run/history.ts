import { narrateHistory } from "../../text/index.js";
import { type Canvas, type Key, type Line, type Screen, wrap, spansOf } from "../app/index.js";
import { type Session, toned } from "../scene/index.js";
import { drawPage, Pager } from "../widgets/index.js";

const MARGIN = 6;

/** The messages so far, each turn's first beside its number. */
export class HistoryScreen implements Screen {
  private readonly pager = new Pager();
  private readonly lines: { turn: number | null; text: Line }[] = [];
  private rows: { width: number; lines: Line[] } | null = null;

  constructor(private readonly session: Session) {
    const { history, view } = session.run;
    let lastTurn: number | null = null;
    narrateHistory(session.say, history, view).forEach((lines, index) => {
      const turn = history[index]?.turn ?? 0;
      for (const line of lines) {
        this.lines.push({ turn: turn === lastTurn ? null : turn, text: toned(line) });
        lastTurn = turn;
      }
    });
    this.pager.top = Infinity;
  }

  draw(canvas: Canvas): void {
    const { ui } = this.session;
    const { t } = ui;
    const page = drawPage(canvas, ui, t("run.history"), [
      [["up", "down"], t("run.key.scroll")],
      [["page-up", "page-down"], t("run.key.page")],
      ["back", t("frame.close")],
    ]);
    if (this.rows?.width !== page.width) this.rows = { width: page.width, lines: this.wrapped(page.width - 2) };
    this.pager.draw(page, this.rows.lines);
  }

  onKey(key: Key): void {
    if (key.action === "back" || key.action === "history" || key.action === "confirm") this.session.ui.close(this);
    else this.pager.onKey(key);
  }

  private wrapped(width: number): Line[] {
    return this.lines.flatMap(({ turn, text }) =>
      wrap(text, width - MARGIN).map((row, index): Line => {
        const label = index === 0 ? String(turn ?? "") : "";
        return [{ text: `${label.padStart(MARGIN - 1)} `, style: "dim" }, ...spansOf(row)];
      }),
    );
  }
}

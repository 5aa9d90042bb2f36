import type { Score } from "../../session/index.js";
import { describeCause, nameOf } from "../../text/index.js";
import {
  type Canvas,
  type Key,
  padStart,
  type Screen,
  type Span,
  spansOf,
  type Style,
  truncate,
  type Ui,
  widthOf,
} from "../app/index.js";
import { drawPage, Menu, type MenuItem } from "../widgets/index.js";
import { openNewRun } from "./hero-select.js";
import { describeStanding } from "./runs.js";

/** On a server, a score carries its player's name. */
export type NamedScore = Score & { name?: string };

const OUTCOME_STYLES = { won: "good", lost: "text", abandoned: "dim" } as const;
const DETAIL_ROWS = 6;

export class ScoresScreen implements Screen {
  private readonly menu = new Menu(() => this.items, { previews: true });
  private readonly items: MenuItem[];

  constructor(
    private readonly ui: Ui,
    private readonly scores: readonly NamedScore[],
    private readonly title = ui.t("menu.scores"),
  ) {
    this.items = scores.map((score, place) => this.itemOf(score, place + 1));
  }

  draw(canvas: Canvas): void {
    const { ui } = this;
    const { t } = ui;
    const score = this.scores[Math.min(this.menu.index, this.scores.length - 1)];
    const back = ["back", t("menu.back")] as const;
    if (!score) {
      const empty = drawPage(canvas, ui, this.title, [back]);
      empty.paragraph(empty.height >> 1, t("menu.scores.none"), "dim", "center");
      return;
    }
    const inside = drawPage(canvas, ui, this.title, [
      [["up", "down"], t("menu.move")],
      ["confirm", t("menu.scores.again")],
      back,
    ]);
    const who = t(score.name === undefined ? "menu.scores.who" : "menu.scores.player");
    inside.text(
      2,
      0,
      row("#", t("menu.scores.points"), who, t("menu.scores.stage"), t("menu.scores.outcome"), t("menu.scores.date")),
      "dim",
    );
    this.menu.draw(inside.region(0, 1, inside.width, inside.height - DETAIL_ROWS - 1));

    const details = inside.region(0, inside.height - DETAIL_ROWS);
    details.line(0, "─".repeat(details.width), "border");
    const { battles, kills, bestHit } = score.tally;
    let y = details.paragraph(1, describeStanding(ui, score));
    if (score.cause) details.line(y++, describeCause(ui.say, score.cause), "bad");
    details.line(y, t("menu.scores.tally", { seed: score.seed, battles, kills, best: bestHit }), "dim");
  }

  onKey(key: Key): void {
    if (key.action === "back") this.ui.close(this);
    else this.menu.onKey(key);
  }

  private itemOf(score: NamedScore, place: number): MenuItem {
    const { t, say } = this.ui;
    const who = t.plain(score.name ?? (score.hero ? nameOf(say, "heroes", score.hero) : "-"));
    const date = t.plain(score.endedAt.slice(0, 10));
    const outcome = t(`menu.scores.${score.outcome}`);
    return {
      label: row(
        String(place),
        String(score.points),
        who,
        String(score.stage),
        outcome,
        date,
        OUTCOME_STYLES[score.outcome],
      ),
      choose: () => openNewRun(this.ui, { seed: score.seed, dungeon: score.dungeon }),
    };
  }
}

function row(
  place: string,
  points: string,
  who: string,
  stage: string,
  outcome: string,
  date: string,
  style?: Style,
): Span[] {
  const column = (text: string, width: number): string => {
    const cut = spansOf(truncate(text, width))[0]?.text ?? "";
    return cut + " ".repeat(width - widthOf(cut));
  };
  return [
    { text: `${padStart(place, 4)} ${padStart(points, 8)}   ${column(who, 18)} ${padStart(stage, 8)}   ` },
    { text: column(outcome, 12), style },
    { text: ` ${date}` },
  ];
}

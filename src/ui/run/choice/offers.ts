import type { ChoiceKind } from "../../../core/index.js";
import { clamp, must } from "../../../lib/index.js";
import type { Canvas, Key } from "../../app/index.js";
import type { Scene, Session } from "../../scene/index.js";
import { type Hint, isLarge, isNarrow, isShort, linesAt, Pager, rowsOf } from "../../widgets/index.js";
import { drawBackdrop } from "./backdrop.js";
import { bannerOf } from "../banner.js";
import { drawHud, upgradeHints } from "../hud.js";
import { drawStack, drawStanding, type Hand, stackRows, standingRows } from "./cards.js";
import { drawPreview, headingOf, type Preview, previewOf } from "./preview.js";
import { Selection } from "./selection.js";
import { askToLeave, choiceTitle, isOnlyGate } from "./taking.js";

const WIDEST = 124;
/** What a standing card can use besides its words: a picture, and gaps. */
const TRIMMINGS = 11;
const ICON_ROWS = 4;
/** With its rule. */
const LEAST_PREVIEW = 4;

/** A choice of one among a few cards, over what the selected one would change. */
export class OffersScene implements Scene {
  readonly keys = ["goods", "menu"] as const;
  private readonly kind: ChoiceKind;
  private readonly pager = new Pager();
  private readonly selection: Selection;

  constructor(private readonly session: Session) {
    this.kind = must(session.run.view.choice);
    this.selection = new Selection(session, { onChange: () => (this.pager.top = 0) });
  }

  draw(canvas: Canvas): void {
    const { session, kind, selection, pager } = this;
    const { say, run, coach } = session;
    if (isOnlyGate(run.view)) coach.offer("choice.gates", say.t("choice.hint.gate"));
    else if (kind !== "shop" && kind !== "event")
      coach.offer(
        `choice.${kind}`,
        say.t(`choice.hint.${kind}`, { held: run.view.limits.relics, every: run.content.rules.talents.everyStages }),
      );
    // A battle's spoils have the preview's place until a card is selected. A short window leaves them to the log.
    const spoils = isShort(canvas) || kind === "gates" ? null : bannerOf(session);
    const hasSpoils = spoils && !selection.offer;
    const room = drawHud(canvas, session, this.keyHints(), 2, hasSpoils ? spoils.from - 1 : undefined);
    const page = room.centered(WIDEST, room.height);
    const previews: Preview[] = [
      spoils ?? previewOf(session),
      ...run.view.choices.map((offer) => previewOf(session, offer)),
    ];
    const preview = must(previews[(selection.index ?? -1) + 1]);
    const { hand } = selection;
    if (isShort(canvas)) return this.drawShort(page, hand, preview);

    // The places depend on no selection, so that a second click lands on the same card.
    const wanted = 1 + Math.max(...previews.map(({ lines }) => rowsOf(lines, page.width - 2)));
    const free = page.height - 1 - Number(isLarge(page));
    const floor = preview.chart ? wanted : Math.min(wanted, LEAST_PREVIEW);
    // Lying cards are wider, so words too many for standing ones take fewer rows.
    const lies = isNarrow(page) || standingRows(page, hand.cards) > free - floor;
    const { least, better, most } = cardRowsIn(page, hand, lies);
    const hasPictures = free - better >= floor;
    const previewRows = clamp(free - (hasPictures ? better : least), floor, wanted);
    const cardRows = Math.min(most, free - previewRows);
    const gap = Number(free - cardRows - previewRows >= 2);
    const rows = 1 + cardRows + previewRows + 2 * gap;
    const top = isLarge(page) ? drawBackdrop(room.region(0, 0, room.width, page.height - rows - 1), session) : 0;
    const body = isNarrow(page) ? page : page.region(0, top).centered(page.width, rows);
    this.drawTitle(body);
    (lies ? drawStack : drawStanding)(body.region(0, 1 + gap, body.width, cardRows), hand);
    drawPreview(body.region(0, 1 + cardRows + 2 * gap), pager, preview);
  }

  /** There is room for the cards or for the preview: once one is selected, they fold up to their titles. */
  private drawShort(page: Canvas, hand: Hand, preview: Preview): void {
    // The route has no room here, and a key of its own.
    const card = preview.chart ? undefined : hand.cards[hand.selected ?? -1];
    const spare = page.height - 1 - standingRows(page, hand.cards);
    this.drawTitle(page);
    if (!preview.chart && spare > LEAST_PREVIEW) {
      const rows = page.height - 1 - spare;
      drawStanding(page.region(0, 1, page.width, rows), hand);
      return drawPreview(page.region(0, 1 + rows), this.pager, preview);
    }
    if (!card) return drawStanding(page.region(0, 1), hand);
    const cards = hand.cards.map((each) => ({ ...each, facts: [], gain: null }));
    const rows = standingRows(page, cards);
    drawStanding(page.region(0, 1, page.width, rows), { ...hand, cards });
    this.pager.draw(page.region(1, 1 + rows, page.width - 2), (width) => [
      ...card.facts,
      ...(card.gain ? [card.gain] : []),
      headingOf(preview),
      ...linesAt(preview.lines, width),
    ]);
  }

  private drawTitle(body: Canvas): void {
    body.line(0, choiceTitle(this.session.say, this.session.run.view), { fg: "strong", bold: true }, "center");
  }

  onKey(key: Key): boolean {
    const { session, kind } = this;
    if (this.selection.onKey(key)) return true;
    if (key.action === "leave" && kind === "wager") session.send({ type: "leave" });
    else if (key.action === "leave" && kind !== "gates") askToLeave(session, session.say.t("choice.leave.offers"));
    else return this.pager.onKey(key);
    return true;
  }

  private keyHints(): Hint[] {
    const { t } = this.session.say;
    const skip: Hint[] =
      this.kind === "gates" ? [] : [["leave", t(this.kind === "wager" ? "choice.key.no-bet" : "choice.key.skip")]];
    return [
      [["left", "right"], t("run.key.select"), "keyboard"],
      ["confirm", t("frame.choose")],
      ["details", t("run.key.details")],
      ...skip,
      ...upgradeHints(this.session),
      ["formation", t("bag.key.formation")],
    ];
  }
}

/** The rows for cards with only their words, with small pictures too, and with all that they can use. */
function cardRowsIn(page: Canvas, { cards }: Hand, lies: boolean): Record<"least" | "better" | "most", number> {
  if (lies) {
    const better = stackRows(page, cards, true);
    return { least: stackRows(page, cards, false), better, most: better + cards.length - 1 };
  }
  const least = standingRows(page, cards);
  return { least, better: least + ICON_ROWS, most: least + TRIMMINGS + (cards.some(({ flavour }) => flavour) ? 3 : 0) };
}

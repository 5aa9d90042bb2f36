import type { OfferView } from "../../../core/index.js";
import { clamp, must, sum } from "../../../lib/index.js";
import type { Moment } from "../../../session/index.js";
import { describeEvent, nameOf } from "../../../text/index.js";
import type { Canvas, Key, Line } from "../../app/index.js";
import { drawSprite, eventSprite, SPRITE, spriteSize } from "../../art/index.js";
import { type Scene, type Session, toned } from "../../scene/index.js";
import { Dialog, drawArticle, type Hint, isNarrow, isShort, Pager, rowsOf } from "../../widgets/index.js";
import { drawHud } from "../hud.js";
import type { Card } from "./card-text.js";
import { drawStack, stackRows } from "./cards.js";
import { partyPreview, drawPreview } from "./preview.js";
import { Selection } from "./selection.js";
import { stakesColor } from "./stake-colors.js";
import { askToLeave } from "./taking.js";

const WIDEST = 96;
const LEAST_STORY_ROWS = 5;

/** A short scene, and what can be done about it: each option with its odds and stakes. */
export class EventScene implements Scene {
  readonly keys = ["goods", "menu"] as const;
  private readonly story = new Pager();
  private readonly party = new Pager();
  private readonly selection: Selection;
  private readonly event: string;
  /** The view has moved on by the time that the outcome is told. */
  private readonly options: readonly OfferView[];

  constructor(private readonly session: Session) {
    this.event = must(session.run.view.event);
    this.options = session.run.view.choices;
    this.selection = new Selection(session, { wayOut: () => wayOutOf(session) });
  }

  draw(canvas: Canvas): void {
    const { session } = this;
    const { say, coach } = session;
    const { t } = say;
    coach.offer("choice.event", t("choice.hint.event"));
    const hints: Hint[] = [
      [["up", "down"], t("run.key.select"), "keyboard"],
      ["confirm", t("frame.choose")],
      ["details", t("run.key.details")],
      ["look-up", t("frame.look-up")],
    ];
    const room = drawHud(canvas, session, hints, 2);
    const page = room.centered(WIDEST, room.height);
    const { title, facts } = describeEvent(say, this.event);
    const heroes = session.run.view.party;
    const percent = Math.floor((100 * sum(heroes, ({ hp }) => hp)) / sum(heroes, ({ maxHp }) => maxHp));
    const story: Line[] = [
      { text: title, style: { fg: "title", bold: true } },
      ...facts.map((text) => ({ text, style: "strong" }) as const),
      { text: t("choice.event.party", { percent }), style: percent < 50 ? "warning" : "dim" },
    ];
    const picture = eventSprite(say.content, this.event);
    const { hand } = this.selection;
    if (isShort(page)) {
      const left = Math.round(page.width * 0.36);
      const told = rowsOf(story, left - 2);
      this.story.draw(page.region(1, 0, left - 2), story);
      drawSprite(page.region(1, told, left - 2), picture);
      return drawStack(page.region(left, 0), hand);
    }

    const options = stackRows(page, hand.cards, false);
    const told = rowsOf(story, page.width - 2);
    const party = partyPreview(session);
    const partyRows = 2 + rowsOf(party.lines, page.width - 2);
    const free = page.height - options;
    const tallest =
      !isNarrow(page) && free - partyRows > 2 * SPRITE.big.height ? 2 * SPRITE.big.height : SPRITE.big.height;
    const pictureRows = spriteSize(page, picture, { zoom: true }, { width: page.width, height: tallest })?.height ?? 0;
    const wanted = isNarrow(page) ? pictureRows + told : pictureRows;
    const storyRows = clamp(free, Math.min(told, LEAST_STORY_ROWS), Math.max(told, wanted));
    let spare = free - storyRows;
    const take = (rows: number): number => (rows > spare ? 0 : ((spare -= rows), rows));
    const [gap, hasParty, spacing] = [take(1), take(partyRows) > 0, take(hand.cards.length - 1)];

    const body = page.region(0, Math.max(0, spare) >> 1);
    const top = body.region(1, 0, body.width - 2, storyRows);
    // Beside a tall picture, the words start at its middle.
    const lead = new Array<string>(Math.max(0, (storyRows - told - 3) >> 1)).fill("");
    const isAbove = isNarrow(page) && storyRows >= told + SPRITE.small.height;
    const [head, rest] = isAbove ? [story.slice(0, 1), story.slice(1)] : [story, []];
    drawArticle(top, this.story, { picture, head: [...lead, ...head], body: rest });
    const below = body.region(0, storyRows + gap);
    drawStack(below.region(0, 0, below.width, Math.min(options + spacing, below.height)), hand);
    if (hasParty) drawPreview(below.region(0, options + spacing + 1, below.width, partyRows - 1), this.party, party);
  }

  onKey(key: Key): boolean {
    if (this.selection.onKey(key)) return true;
    if (key.action !== "leave") return this.story.onKey(key);
    askToLeave(this.session, this.session.say.t("choice.leave.event"));
    return true;
  }

  /** How it turned out is told over whatever comes next. */
  onMoment({ events }: Moment): void {
    const { ui, say, log, watching } = this.session;
    const outcome = events.find((event) => event.type === "event");
    if (watching || !outcome?.option) return;
    const next = events.findIndex(({ type }) => type === "choice" || type === "stage");
    const text = log.news.filter(({ at }) => next < 0 || at < next).map(toned);
    const odds = this.options.find(({ id }) => id === outcome.option)?.odds;
    const style =
      odds && outcome.chance !== null ? stakesColor(say.content, outcome.won ? odds.win : odds.lose) : "accent";
    ui.push(new Dialog(ui, { title: nameOf(say, "events", this.event), text, style }));
  }
}

function wayOutOf({ say: { t } }: Session): Card {
  const facts: Line[] = [{ text: t("choice.walk-away.fact"), style: "dim" }];
  return { title: t("choice.walk-away"), kind: null, picture: undefined, facts, gain: null, flavour: null };
}

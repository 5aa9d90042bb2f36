import type { ChoiceKind, OfferView } from "../../../core/index.js";
import { must } from "../../../lib/index.js";
import type { Canvas, Key } from "../../app/index.js";
import type { Scene, Session } from "../../scene/index.js";
import type { Hint } from "../../widgets/index.js";
import { bannerOf } from "../banner.js";
import { drawHud, upgradeHints } from "../hud.js";
import { drawFitted } from "../prose.js";
import { drawCard } from "./cards.js";
import { drawPreview } from "./preview.js";
import { askToLeave, showOffer, takeOffer } from "./taking.js";
import { drawTrack } from "./track.js";

const CARD = { width: 34, height: 14 };
const RECRUIT_ROWS = 5;
const SPOILS_ROWS = 3;

/** A choice of one among a few cards. None starts selected, so no stray key can make it. */
export class OffersScene implements Scene {
  readonly keys = ["goods", "menu"] as const;
  private readonly kind: ChoiceKind;
  private index: number | null;

  constructor(private readonly session: Session) {
    const { choice, choices } = session.run.view;
    this.kind = must(choice);
    this.index = choices.length === 1 ? 0 : null;
  }

  private get offers(): readonly OfferView[] {
    return this.session.run.view.choices;
  }

  private get selected(): OfferView | undefined {
    return this.index === null ? undefined : this.offers[this.index];
  }

  draw(canvas: Canvas): void {
    const { session, kind, offers } = this;
    const { say, run, coach } = session;
    if (kind !== "shop") coach.offer(`choice.${kind}`, say.t(`choice.hint.${kind}`));
    // A bout's spoils have the preview's place until a card is selected.
    const spoils = this.selected ? null : bannerOf(session);
    // Recruits take a row from the log for their portraits.
    const logRows = kind === "recruit" ? 2 : 3;
    const room = drawHud(canvas, session, this.keyHints(), logRows, spoils ? spoils.from - 1 : undefined);
    // A talent's card needs the room more than its preview does.
    const previewRows =
      kind === "talent" || kind === "relic"
        ? 2 + SPOILS_ROWS
        : 2 +
          Math.max(
            run.view.party.length,
            kind === "recruit" ? RECRUIT_ROWS + Number(room.height > 24) * 3 : SPOILS_ROWS,
          );
    const body = room.centered(room.width, 2 + CARD.height + previewRows);
    const cardRows = body.height - previewRows - 1;

    const prompt = body.region(1, 0, body.width - 2, 1);
    prompt.line(0, say.t(`choice.title.${kind}`), { fg: "strong", bold: true });
    drawTrack(prompt, session);
    const width = Math.min(CARD.width, Math.floor(body.width / offers.length));
    const left = (body.width - width * offers.length) >> 1;
    offers.forEach((offer, index) => {
      const card = body.region(left + index * width, 1, width, cardRows);
      drawCard(card, session, offer, index + 1, index === this.index);
      card.onClick(() => (index === this.index ? takeOffer(session, offer) : this.select(index)));
    });
    const below = body.region(0, 1 + cardRows);
    if (spoils) drawFitted(below.box({ title: spoils.title }).region(1, 0, below.width - 4), spoils.lines);
    else drawPreview(below, session, this.selected);
  }

  onKey({ action, digit }: Key): boolean {
    const { session, offers, selected, index } = this;
    const { t } = session.say;
    const count = offers.length;
    if (digit !== null && digit >= 1 && digit <= count) this.select(digit - 1);
    else if (action === "right" || action === "down") this.select(((index ?? -1) + 1) % count);
    else if (action === "left" || action === "up") this.select(index === null ? 0 : (index + count - 1) % count);
    else if (action === "leave" && this.kind === "wager") session.send({ type: "leave" });
    else if (action === "leave" && this.kind !== "gates") askToLeave(session, t("choice.leave.offers"));
    else if (action !== "confirm" && action !== "details") return false;
    else if (!selected) session.log.remark(t("choice.select-first", { count }), "plain");
    else if (action === "confirm") takeOffer(session, selected);
    else showOffer(session, selected);
    return true;
  }

  private select(index: number): void {
    this.index = index;
    this.session.log.retract();
  }

  private keyHints(): Hint[] {
    const { t } = this.session.say;
    const skip: Hint[] =
      this.kind === "gates" ? [] : [["leave", t(this.kind === "wager" ? "choice.key.no-bet" : "choice.key.skip")]];
    return [
      [["left", "right"], t("run.key.select")],
      ["confirm", t("frame.choose")],
      ["details", t("run.key.details")],
      ...skip,
      ...upgradeHints(this.session),
      ["formation", t("bag.key.formation")],
    ];
  }
}

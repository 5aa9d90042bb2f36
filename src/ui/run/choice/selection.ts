import type { OfferView } from "../../../core/index.js";
import type { Key } from "../../app/index.js";
import type { Session } from "../../scene/index.js";
import { type Card, cardOf } from "./card-text.js";
import type { Hand } from "./cards.js";
import { showOffer, showOffers, takeOffer } from "./taking.js";

/** Which of the cards on offer is selected. Of several, none is at first, so no stray key can take one. */
export class Selection {
  index: number | null;

  /** `wayOut` is a last card, which takes nothing. */
  constructor(
    private readonly session: Session,
    private readonly options: { wayOut?: () => Card; onChange?: () => void },
  ) {
    this.index = this.count === 1 ? 0 : null;
  }

  private get count(): number {
    return this.session.run.view.choices.length + Number(this.options.wayOut !== undefined);
  }

  get offer(): OfferView | undefined {
    return this.session.run.view.choices[this.index ?? -1];
  }

  /** The first click selects a card, and the second takes it. */
  get hand(): Hand {
    const { session } = this;
    const { wayOut } = this.options;
    return {
      cards: [...session.run.view.choices.map((each) => cardOf(session, each)), ...(wayOut ? [wayOut()] : [])],
      selected: this.index,
      click: (index) => (index === this.index ? this.take() : this.select(index)),
    };
  }

  /** Says whether the key meant anything to it. */
  onKey({ action, digit }: Key): boolean {
    const { session, offer, index, count } = this;
    if (digit !== null && digit >= 1 && digit <= count) this.select(digit - 1);
    else if (action === "right" || action === "down") this.select(((index ?? -1) + 1) % count);
    else if (action === "left" || action === "up") this.select(index === null ? 0 : (index + count - 1) % count);
    else if (action === "details" && offer) showOffer(session, offer);
    else if (action === "details") showOffers(session);
    else if (action !== "confirm") return false;
    else if (index === null) session.log.remark(session.say.t("choice.select-first", { count }), "plain");
    else this.take();
    return true;
  }

  private take(): void {
    const { session, offer } = this;
    if (offer) takeOffer(session, offer);
    else session.send({ type: "leave" });
  }

  private select(index: number): void {
    this.index = index;
    this.session.log.retract();
    this.options.onChange?.();
  }
}

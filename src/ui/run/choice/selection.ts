import type { OfferView } from "../../../core/index.js";
import type { Key } from "../../app/index.js";
import type { Session } from "../../scene/index.js";
import { cardOf } from "./card-text.js";
import type { Hand } from "./cards.js";
import { showOffer, takeOffer } from "./taking.js";

/** Which of the cards on offer is selected. Of several, none is at first, so no stray key can take one. */
export class Selection {
  index: number | null;

  constructor(
    private readonly session: Session,
    private readonly onChange?: () => void,
  ) {
    const { choice, choices } = session.run.view;
    this.index = choices.length === 1 && choice !== "event" ? 0 : null;
  }

  get offer(): OfferView | undefined {
    return this.session.run.view.choices[this.index ?? -1];
  }

  /** The first click selects a card, and the second takes it. */
  get hand(): Hand {
    const { session, offer } = this;
    return {
      cards: session.run.view.choices.map((each) => cardOf(session, each)),
      selected: this.index,
      click: (index) => (offer && index === this.index ? takeOffer(session, offer) : this.select(index)),
    };
  }

  /** Says whether the key meant anything to it. */
  onKey({ action, digit }: Key): boolean {
    const { session, offer, index } = this;
    const count = session.run.view.choices.length;
    if (digit !== null && digit >= 1 && digit <= count) this.select(digit - 1);
    else if (action === "right" || action === "down") this.select(((index ?? -1) + 1) % count);
    else if (action === "left" || action === "up") this.select(index === null ? 0 : (index + count - 1) % count);
    else if (action !== "confirm" && action !== "details") return false;
    else if (!offer) session.log.remark(session.say.t("choice.select-first", { count }), "plain");
    else if (action === "confirm") takeOffer(session, offer);
    else showOffer(session, offer);
    return true;
  }

  private select(index: number): void {
    this.index = index;
    this.session.log.retract();
    this.onChange?.();
  }
}

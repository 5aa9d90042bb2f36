import type { GearSlot, HeroView } from "../../../core/index.js";
import { describeItem, joinFacts, unitNames } from "../../../text/index.js";
import { type Canvas, type Key, type Line, padEnd, type Screen, spansOf, widthOf } from "../../app/index.js";
import type { Session } from "../../scene/index.js";
import { drawPopup, flow, isNarrow, Menu, type MenuItem, Pager, rowsOf } from "../../widgets/index.js";
import { fittingChanges, gearChanges, itemLabel } from "../items.js";

const WIDEST = 76;
/** The cursor and the number before a choice, and the gap after it. */
const MARGINS = 5;

/** Asks what a hero is to wear in a slot. All about the selected choice is below them. */
export class SlotDialog implements Screen {
  readonly overlay = true;
  readonly asks = true;
  /** Null takes off what is worn. */
  private readonly options: readonly (string | null)[];
  private readonly menu = new Menu(() => this.options.map((item) => this.choiceOf(item)), { numbered: true });
  private readonly pager = new Pager();
  private room = { width: WIDEST, isNarrow: false };

  constructor(
    private readonly session: Session,
    private readonly hero: HeroView,
    private readonly slot: GearSlot,
    spares: readonly string[],
  ) {
    this.options = hero.gear[slot] ? [...spares, null] : spares;
  }

  draw(canvas: Canvas): void {
    const { ui, say, run } = this.session;
    const { menu, options } = this;
    const toldRows = (width: number): number =>
      Math.max(...options.map((item) => rowsOf(this.about(item, width), width)));
    const body = drawPopup(canvas, ui, {
      title: `${unitNames(say, run.view)(this.hero.id)}: ${say.t(`terms.slot.${this.slot}`)}`,
      width: WIDEST,
      height: (width) => menu.heightIn(canvas) + 1 + toldRows(width),
      hints: [
        ["confirm", say.t("frame.choose"), "keyboard"],
        ["back", say.t("frame.cancel")],
      ],
      onOutside: () => ui.close(this),
    });
    this.room = { width: body.width, isNarrow: isNarrow(body) };
    const listed = Math.min(menu.heightIn(canvas), Math.max(body.height >> 1, body.height - 1 - toldRows(body.width)));
    menu.draw(body.region(0, 0, body.width, listed));
    this.pager.draw(body.region(0, listed + 1), (width) => this.about(options[menu.index] ?? null, width));
  }

  onKey(key: Key): void {
    if (key.digit === null && key.action?.startsWith("page")) this.pager.onKey(key);
    else if (this.menu.onKey(key)) this.pager.top = 0;
    else if (key.action === "back") this.session.ui.close(this);
  }

  private labelOf(item: string | null): Line {
    const { say } = this.session;
    return item === null ? say.t("bag.take-off") : itemLabel(say, item);
  }

  private choiceOf(item: string | null): MenuItem {
    const { session, hero, slot, room } = this;
    const label = this.labelOf(item);
    const indent = room.isNarrow ? 0 : Math.max(...this.options.map((each) => widthOf(this.labelOf(each)))) + 2;
    const changes = fittingChanges(
      session.say,
      gearChanges(session.say, hero, item, slot),
      room.width - MARGINS - indent,
    );
    const choose = (): void => {
      session.ui.close(this);
      session.send(item === null ? { type: "unequip", slot, hero: hero.id } : { type: "equip", item, hero: hero.id });
    };
    return room.isNarrow
      ? { label, note: changes, choose }
      : { label: [...spansOf(label), padEnd("", indent - widthOf(label)), ...spansOf(changes)], choose };
  }

  private about(item: string | null, width: number): Line[] {
    const { say } = this.session;
    const changes = flow(gearChanges(say, this.hero, item, this.slot), width);
    return item === null ? changes : [...changes, joinFacts(describeItem(say, item).facts)];
  }
}

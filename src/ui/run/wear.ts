import { type Command, entry, type HeroView, totalsWith } from "../../core/index.js";
import { must } from "../../lib/index.js";
import { compareTotals, describeItem, joinFacts, summary, unitNames } from "../../text/index.js";
import { type Canvas, type Key, type Line, padEnd, type Screen, spansOf, widthOf } from "../app/index.js";
import { gearTraits } from "../offers.js";
import { joined, type Session, span } from "../scene/index.js";
import { bestUpgrade, isSheltered, upgradeWith } from "../upgrades.js";
import { drawPopup, isNarrow, Menu, type MenuItem, Pager, rowsOf } from "../widgets/index.js";
import { comparisonOf, fittingChanges, itemLabel } from "./items.js";

const WIDEST = 96;

/** Offers the best of the unworn gear in the bag. */
export function offerUpgrade(session: Session): void {
  const { ui, run, log } = session;
  const upgrade = bestUpgrade(run.content, run.view);
  if (upgrade) ui.push(new WearDialog(session, upgrade.item));
  else log.remark(ui.t("bag.no-upgrade"), "plain");
}

/** Asks who is to wear an item, beside what it would change for each. `acquire` first buys or takes it. */
export class WearDialog implements Screen {
  readonly overlay = true;
  readonly asks = true;
  private readonly party: readonly HeroView[];
  private readonly menu: Menu;
  private readonly pager = new Pager();
  private room = { width: WIDEST, isNarrow: false };

  constructor(
    private readonly session: Session,
    private readonly item: string,
    private readonly acquire?: { command: Command; title: string },
  ) {
    const { say, run } = session;
    const names = unitNames(say, run.view);
    this.party = run.view.party;
    const choices = (): MenuItem[] => [
      ...this.party.map((hero) => this.choiceOf(hero, names(hero.id))),
      { label: say.t("bag.keep"), choose: () => this.give(null) },
    ];
    this.menu = new Menu(choices, { numbered: true });
    const wearer = upgradeWith(run.content, run.view, item)?.hero;
    this.menu.index = wearer ? this.party.indexOf(wearer) : acquire ? this.party.length : 0;
  }

  draw(canvas: Canvas): void {
    const { ui, say } = this.session;
    const { party, item, menu } = this;
    const about = describeItem(say, item);
    const facts: Line[] = [
      [...itemLabel(say, item), { text: `  ${about.kind}`, style: "dim" }],
      joinFacts(about.facts),
    ];
    const outcomes = party.map((hero) => this.consequences(hero));
    const outcomeRows = (width: number): number => Math.max(...outcomes.map((lines) => rowsOf(lines, width)));
    const body = drawPopup(canvas, ui, {
      title: this.acquire?.title ?? say.t("bag.who-wears"),
      width: WIDEST,
      height: (width) => rowsOf(facts, width) + menu.heightIn(canvas) + outcomeRows(width) + 2,
      hints: [
        ["confirm", say.t("frame.choose"), "keyboard"],
        ["back", say.t("frame.cancel")],
      ],
      onOutside: () => ui.close(this),
    });
    this.room = { width: body.width, isNarrow: isNarrow(body) };
    const listed = menu.heightIn(canvas);
    const told = rowsOf(facts, body.width);
    const outcome = outcomes[menu.index] ?? [];
    if (told + listed + outcomeRows(body.width) + 2 > body.height) {
      this.pager.draw(body.region(0, 0, body.width, body.height - listed), [...facts, ...outcome]);
      return menu.draw(body.region(0, body.height - listed));
    }
    this.pager.draw(body.region(0, 0, body.width, told), facts);
    menu.draw(body.region(0, told + 1, body.width, listed));
    outcome.reduce<number>((y, line) => body.paragraph(y, line), told + listed + 2);
  }

  /** Changes may be left out here. The selected hero's are all below. */
  private choiceOf(hero: HeroView, name: string): MenuItem {
    const { session, room } = this;
    const { say, run } = session;
    const names = unitNames(say, run.view);
    const indent = room.isNarrow ? 0 : Math.max(...this.party.map(({ id }) => widthOf(names(id)))) + 2;
    const width = room.width - 5 - indent;
    const changes = fittingChanges(say, comparisonOf(session, hero, this.item, width), width);
    const choose = (): void => this.give(hero);
    return room.isNarrow
      ? { label: name, note: changes, choose }
      : { label: [padEnd(name, indent), ...spansOf(changes)], choose };
  }

  onKey(key: Key): void {
    if (key.digit === null && key.action?.startsWith("page")) this.pager.onKey(key);
    else if (!this.menu.onKey(key) && key.action === "back") this.session.ui.close(this);
  }

  private consequences(hero: HeroView): Line[] {
    const { say } = this.session;
    const slot = must(entry(say.content.items, this.item).slot);
    const worn = hero.gear[slot];
    const changes = compareTotals(say, hero.totals, totalsWith(say.content, hero, slot, this.item));
    const totals = changes.map(({ text, change }, index) => ({
      text: index > 0 ? `, ${text}` : text,
      style: change > 0 ? ("good" as const) : ("bad" as const),
    }));
    const isIdle = (slot === "shield" || slot === "armor") && isSheltered(this.session.run.view, hero);
    const skills = gearTraits(say, hero, slot, this.item).filter(({ of }) => of === "skill");
    return [
      ...(skills.length > 0 ? [joined(skills, ", ")] : []),
      totals,
      ...(isIdle ? [span(say.t("bag.sheltered.why"), "warning")] : []),
      ...(worn === undefined ? [] : [span(say.t("bag.replaces", { item: summary(describeItem(say, worn)) }), "dim")]),
    ];
  }

  private give(hero: HeroView | null): void {
    const { session, item, acquire } = this;
    session.ui.close(this);
    if (acquire && !session.send(acquire.command)) return;
    if (hero) session.send({ type: "equip", item, hero: hero.id });
  }
}

import { type Command, entry, type HeroView, totalsWith } from "../../core/index.js";
import { must } from "../../lib/index.js";
import { compareTotals, describeItem, summary, unitNames } from "../../text/index.js";
import { type Canvas, type Key, type Line, type Screen, widthOf, wrap } from "../app/index.js";
import type { Session } from "../scene/index.js";
import { drawHints, Menu, type MenuItem } from "../widgets/index.js";
import { bestUpgrade, drawComparison, itemLabel, upgradeWith } from "./items.js";

const WIDEST = 96;
/** Borders, the item's name, two gaps, the last choice and the keys. */
const OTHER_ROWS = 7;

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

  constructor(
    private readonly session: Session,
    private readonly item: string,
    private readonly acquire?: { command: Command; title: string },
  ) {
    const { say, run } = session;
    const names = unitNames(say, run.view);
    this.party = run.view.party;
    const choices: MenuItem[] = [
      ...this.party.map((hero) => ({ label: names(hero.id), choose: () => this.give(hero) })),
      { label: say.t("bag.keep"), choose: () => this.give(null) },
    ];
    this.menu = new Menu(() => choices, { numbered: true });
    const wearer = upgradeWith(run.content, run.view, item)?.hero;
    this.menu.index = wearer ? this.party.indexOf(wearer) : acquire ? this.party.length : 0;
  }

  draw(canvas: Canvas): void {
    const { ui, say, run } = this.session;
    const { party, item } = this;
    const about = describeItem(say, item);
    canvas.tint({ fg: "faint", bg: "background" });
    canvas.onClick(() => ui.close(this));
    const width = Math.min(canvas.width, WIDEST);
    const rowsOf = (lines: Line[]): Line[] => lines.flatMap((line) => wrap(line, width - 4));
    const facts = rowsOf([about.facts.join("; ")]);
    const outcomes = party.map((hero) => rowsOf(this.consequences(hero)));
    const outcomeRows = Math.max(...outcomes.map((rows) => rows.length)) + 1;
    const frame = canvas.centered(width, facts.length + party.length + outcomeRows + OTHER_ROWS);
    frame.onClick(() => undefined);
    const box = frame.box({ title: this.acquire?.title ?? say.t("bag.who-wears"), style: "accent", border: "round" });
    const inside = box.region(1, 0, box.width - 2);

    inside.line(0, [...itemLabel(say, item), { text: `  ${about.kind}`, style: "dim" }]);
    facts.forEach((row, y) => inside.line(1 + y, row));
    const list = inside.region(0, facts.length + 2, inside.width, party.length + 1);
    this.menu.draw(list);
    const names = unitNames(say, run.view);
    const left = 6 + Math.max(...party.map(({ id }) => widthOf(names(id))));
    party.forEach((hero, y) => drawComparison(list.region(left, y), say, hero, item));

    outcomes[this.menu.index]?.forEach((row, y) => inside.line(facts.length + party.length + 4 + y, row));
    drawHints(inside.region(0, inside.height - 1), ui, [
      ["confirm", say.t("frame.choose")],
      ["back", say.t("frame.cancel")],
    ]);
  }

  onKey(key: Key): void {
    if (!this.menu.onKey(key) && key.action === "back") this.session.ui.close(this);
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
    if (worn === undefined) return [totals];
    return [totals, { text: say.t("bag.replaces", { item: summary(describeItem(say, worn)) }), style: "dim" }];
  }

  private give(hero: HeroView | null): void {
    const { session, item, acquire } = this;
    session.ui.close(this);
    if (acquire && !session.send(acquire.command)) return;
    if (hero) session.send({ type: "equip", item, hero: hero.id });
  }
}

import { entry, GEAR_SLOTS, type HeroView, sellPrice } from "../../../core/index.js";
import { must } from "../../../lib/index.js";
import { describeItem, describeSkill, unitNames } from "../../../text/index.js";
import { type Canvas, type Key, truncate, widthOf } from "../../app/index.js";
import type { Scene, Session } from "../../scene/index.js";
import type { Hint } from "../../widgets/index.js";
import { showHero, showItem } from "../details.js";
import { drawHud } from "../hud.js";
import { drawComparison, itemLabel, sparesFor } from "../items.js";
import { drawFitted, titled } from "../prose.js";
import { BagGrid } from "./bag.js";
import { drawSheet } from "./sheet.js";
import { applyItem, changeSlot, dropItem } from "./using.js";

const SHEET_ROWS = 7;
const BAG_ROWS = { least: 5, most: 12 };
/** The cursor's row is a slot's index, or one of these. */
const ON_HERO = -1;
const IN_BAG = GEAR_SLOTS.length;

/** One hero's slots and totals, the bag, and all about whatever the cursor is on. */
export class InventoryScene implements Scene {
  readonly keys = ["goods", "menu"] as const;
  private readonly bag: BagGrid;
  private heroIndex = 0;
  private row: number = IN_BAG;

  constructor(private readonly session: Session) {
    this.bag = new BagGrid(session);
  }

  private get hero(): HeroView {
    return must(this.session.run.view.party[this.heroIndex]);
  }

  private get item(): string | undefined {
    const slot = GEAR_SLOTS[this.row];
    return this.row === IN_BAG ? this.bag.selected : slot && this.hero.gear[slot];
  }

  draw(canvas: Canvas): void {
    const { session } = this;
    const { say, run, coach } = session;
    coach.offer("bag.open", say.t("bag.hint.open"));
    const body = drawHud(canvas, session, this.keyHints(), 1);
    const aboutRows = Math.min(Math.max(run.view.party.length, 2) + 4, body.height - SHEET_ROWS - BAG_ROWS.least);
    const bagRows = Math.min(BAG_ROWS.most, body.height - SHEET_ROWS - aboutRows);

    const sheet = body.region(0, 0, body.width, SHEET_ROWS);
    drawSheet(sheet.box(), say, this.hero, this.row, (slot) => this.onPick(slot));
    this.drawHeroTabs(sheet.region(2, 0, sheet.width - 4, 1));
    this.bag.draw(body.region(0, SHEET_ROWS, body.width, bagRows), this.row === IN_BAG, (index) =>
      this.onPick(IN_BAG, index),
    );
    this.drawAbout(body.region(0, SHEET_ROWS + bagRows));
  }

  onKey({ action, name }: Key): boolean {
    const { session, bag, item } = this;
    const inBag = this.row === IN_BAG;
    if (action === "left" || action === "right") {
      if (inBag) bag.move(action === "left" ? -1 : 1);
      else this.turnTo(action === "left" ? -1 : 1);
    } else if (action === "next-hero" || action === "previous-hero") this.turnTo(action === "next-hero" ? 1 : -1);
    else if (action === "up") {
      if (!inBag || (!bag.move(-bag.columns) && name !== "wheel-up")) this.row = Math.max(ON_HERO, this.row - 1);
    } else if (action === "down") {
      if (inBag) bag.move(bag.columns);
      else this.row++;
    } else if (action === "confirm") this.act();
    else if (action === "details") this.showDetails();
    else if (action === "drop" && inBag && item && !session.watching) dropItem(session, item);
    else return false;
    return true;
  }

  private keyHints(): Hint[] {
    const { say, run } = this.session;
    const { t } = say;
    const { item, row } = this;
    const slot = GEAR_SLOTS[row];
    const hints: Hint[] = [];
    if (item && row === IN_BAG) {
      hints.push(["confirm", t(entry(say.content.items, item).slot ? "bag.key.equip" : "bag.key.use")]);
      hints.push(["drop", t("bag.key.drop")]);
    } else if (slot && sparesFor(run.content, run.view, slot).length > 0) hints.push(["confirm", t("run.key.change")]);
    else if (item) hints.push(["confirm", t("bag.key.unequip")]);
    hints.push(["details", t("run.key.details")]);
    if (run.view.party.length > 1) hints.push([["previous-hero", "next-hero"], t("bag.key.hero")]);
    return [...hints, ["formation", t("bag.key.formation")], ["back", t("run.key.back")]];
  }

  private drawHeroTabs(row: Canvas): void {
    const { say, run } = this.session;
    const { party } = run.view;
    const names = unitNames(say, run.view);
    const fits = widthOf(party.map(({ id }) => `[${names(id)}]`)) <= row.width;
    party.reduce((x, hero, index) => {
      const name = fits ? names(hero.id) : truncate(names(hero.id), Math.floor(row.width / party.length) - 2);
      const current = index === this.heroIndex;
      const focused = current && this.row === ON_HERO;
      if (focused) row.cursor(x, 0);
      const style = current ? ({ fg: "title", bg: focused ? "selection" : undefined } as const) : "dim";
      const open = row.text(x, 0, current ? "[" : " ", style);
      const end = row.text(row.text(open, 0, name, style), 0, current ? "]" : " ", style);
      row.region(x, 0, end - x).onClick(() => (current ? showHero(this.session, hero) : (this.heroIndex = index)));
      return end;
    }, 0);
  }

  private drawAbout(canvas: Canvas): void {
    const { say, run } = this.session;
    const { item, hero } = this;
    if (item === undefined) {
      const skills = canvas.box({ title: say.t("bag.skills") }).region(1, 0, canvas.width - 4);
      return drawFitted(
        skills,
        hero.skills.map((id) => titled(describeSkill(say, id))),
      );
    }
    const { kind, facts, flavour } = describeItem(say, item);
    const worth = say.t("bag.worth", { gold: sellPrice(say.content, item) });
    const title = [...itemLabel(say, item), { text: `  ${kind}, ${worth}`, style: "dim" } as const];
    const inside = canvas.box({ title }).region(1, 0, canvas.width - 4);
    const wearers = this.row === IN_BAG && entry(say.content.items, item).slot ? run.view.party : [];
    const text = inside.region(0, 0, inside.width, inside.height - wearers.length);
    if (text.height === 1) text.line(0, facts.join("; "));
    else text.paragraph(text.paragraph(0, facts.join("; ")), flavour ?? "", "dim");
    const names = unitNames(say, run.view);
    const left = Math.max(...wearers.map(({ id }) => widthOf(names(id)))) + 2;
    wearers.forEach((wearer, y) => {
      inside.text(0, text.height + y, names(wearer.id), "hero");
      drawComparison(inside.region(left, text.height + y), say, wearer, item);
    });
  }

  private turnTo(step: number): void {
    const count = this.session.run.view.party.length;
    this.heroIndex = (this.heroIndex + step + count) % count;
  }

  /** The first click selects, and the second acts. */
  private onPick(row: number, index = this.bag.index): void {
    if (row === this.row && index === this.bag.index) return this.act();
    this.row = row;
    this.bag.index = index;
  }

  private act(): void {
    const { session, item, hero } = this;
    const slot = GEAR_SLOTS[this.row];
    if (this.row === ON_HERO || session.watching) this.showDetails();
    else if (slot) changeSlot(session, hero, slot);
    else if (item) applyItem(session, item);
  }

  private showDetails(): void {
    const { session, item } = this;
    if (item) showItem(session, item);
    else showHero(session, this.hero);
  }
}

import { entry, GEAR_SLOTS, type HeroView, sellPrice } from "../../../core/index.js";
import { clamp, must } from "../../../lib/index.js";
import { describeItem, describeSkill, joinFacts, unitNames } from "../../../text/index.js";
import { type Canvas, formOf, type Key, widthOf } from "../../app/index.js";
import type { Scene, Session } from "../../scene/index.js";
import { drawTabs, flow, type Hint, isNarrow, linesAt, Pager, rowsOf, targetRows } from "../../widgets/index.js";
import { drawPreview, type Preview } from "../choice/preview.js";
import { showHero, showItem } from "../details.js";
import { drawHud } from "../hud.js";
import { comparisonOf, itemLabel, sparesFor } from "../items.js";
import { titled } from "../prose.js";
import { heroRows } from "../roster.js";
import { BagGrid } from "./bag.js";
import { drawSheet, totalsOf } from "./sheet.js";
import { applyItem, changeSlot, dropItem } from "./using.js";

const WIDEST = 132;
const TALLEST = 40;
/** The cursor's row is a slot's index, or one of these. */
const ON_HERO = -1;
const IN_BAG = GEAR_SLOTS.length;

/** One hero's slots and totals, the bag, and all about whatever the cursor is on. */
export class InventoryScene implements Scene {
  readonly keys = ["goods", "menu"] as const;
  private readonly bag: BagGrid;
  private readonly pager = new Pager();
  private shown = "";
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
    const room = drawHud(canvas, session, this.keyHints(), 1);
    const places = placesIn(room.centered(WIDEST, TALLEST), run.view.party.length);
    const heroes = places.sheet.region(
      isNarrow(room) ? 0 : 2,
      0,
      places.sheet.width - (isNarrow(room) ? 0 : 4),
      targetRows(room),
    );
    const sheet = isNarrow(room) ? places.sheet.region(0, heroes.height) : places.sheet.box();
    const hasTotals = drawSheet(sheet, say, this.hero, this.row, (slot) => this.onPick(slot));
    this.drawHeroTabs(heroes);
    this.bag.draw(places.bag, this.row === IN_BAG, (index) => this.onPick(IN_BAG, index));
    const shown = `${this.heroIndex} ${this.row} ${this.item}`;
    if (shown !== this.shown) [this.pager.top, this.shown] = [0, shown];
    const about = this.about(hasTotals);
    const skills = this.skills();
    const [rows, more] = [about, skills].map(({ lines }) => 2 + rowsOf(lines, places.about.width - 2)) as [
      number,
      number,
    ];
    const hasBoth = this.item !== undefined && rows + more <= places.about.height;
    drawPreview(places.about, this.pager, about);
    if (hasBoth) drawPreview(places.about.region(0, places.about.height - more + 1), new Pager(), skills);
  }

  onKey(key: Key): boolean {
    const { action, name } = key;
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
    else return this.pager.onKey(key);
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
    if (run.view.party.length > 1) hints.push([["previous-hero", "next-hero"], t("bag.key.hero"), "keyboard"]);
    return [...hints, ["formation", t("bag.key.formation")], ["back", t("run.key.back")]];
  }

  /** Every hero's name if they fit, and else one between arrows. */
  private drawHeroTabs(row: Canvas): void {
    const { session, hero, heroIndex } = this;
    const { party } = session.run.view;
    const names = party.map(({ id }) => unitNames(session.say, session.run.view)(id));
    const open = (index: number): void =>
      index === heroIndex ? showHero(session, hero) : void (this.heroIndex = index);
    const fits = widthOf(names) + 2 * names.length < row.width;
    const label = ` ${names[heroIndex]} ${heroIndex + 1}/${party.length} `;
    const side = isNarrow(row) ? 7 : 3;
    const tabs = row
      .region(
        0,
        0,
        isNarrow(row)
          ? row.width
          : Math.min(row.width, fits ? widthOf(names) + 3 * names.length + 1 : widthOf(label) + 2 * side),
      )
      .panel();
    if (this.row === ON_HERO) {
      tabs.fill({ bg: "selection" });
      tabs.cursor(0, 0);
    }
    const cursor = this.row === ON_HERO ? ">" : "";
    if (fits) return void drawTabs(tabs, names.with(heroIndex, cursor + must(names[heroIndex])), heroIndex, open);
    tabs.line(0, (cursor || " ") + label.slice(1), "title", "center");
    tabs.onClick(() => open(heroIndex));
    for (const [step, arrow] of [
      [-1, "◄"],
      [1, "►"],
    ] as const) {
      const button = tabs.region(step < 0 ? 0 : tabs.width - side, 0, side);
      if (isNarrow(row)) button.fill({ bg: "selection" });
      button.line(0, arrow, "key", "center");
      button.onClick(() => this.turnTo(step));
    }
  }

  private skills(): Preview {
    const { say } = this.session;
    return { title: say.t("bag.skills"), lines: this.hero.skills.map((id) => titled(describeSkill(say, id))) };
  }

  /** The item under the cursor; with none, the hero. */
  private about(hasTotals: boolean): Preview {
    const { session, item, hero } = this;
    const { say } = session;
    if (item === undefined) {
      const skills = this.skills();
      if (hasTotals) return skills;
      return {
        title: unitNames(say, session.run.view)(hero.id),
        lines: (width) => [...flow(totalsOf(say, hero), width), ...linesAt(skills.lines, width)],
      };
    }
    const { kind, facts, flavour } = describeItem(say, item);
    const worth = say.t("bag.worth", { gold: sellPrice(say.content, item) });
    const isSpare = this.row === IN_BAG && entry(say.content.items, item).slot;
    const wearers = isSpare ? heroRows(session, (each, width) => comparisonOf(session, each, item, width)) : [];
    const aside = { text: `${kind}, ${worth}.${flavour ? ` ${flavour}` : ""}`, style: "dim" } as const;
    return { title: itemLabel(say, item), lines: (width) => [joinFacts(facts), ...linesAt(wearers, width), aside] };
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

function placesIn(body: Canvas, heroes: number): Record<"sheet" | "bag" | "about", Canvas> {
  const { width, height } = body;
  const stacked = (sheet: number, bag: number): ReturnType<typeof placesIn> => ({
    sheet: body.region(0, 0, width, sheet),
    bag: body.region(0, sheet, width, bag),
    about: body.region(0, sheet + bag),
  });
  switch (formOf(body.window)) {
    case "narrow": {
      const sheet = height > 26 ? 10 : 7;
      return stacked(sheet, 1 + 2 * Math.round((height - sheet) / 4.5));
    }
    case "short": {
      const [left, rows] = [Math.max(34, width >> 1), Math.max(7, height - 8)];
      return {
        sheet: body.region(0, 0, left, rows),
        bag: body.region(left, 0, width - left, rows),
        about: body.region(0, rows),
      };
    }
    case "regular":
      return stacked(7, clamp(height - 7 - Math.max(heroes, 2) - 3, 5, 12));
    case "large":
      return stacked(12, 9);
  }
}

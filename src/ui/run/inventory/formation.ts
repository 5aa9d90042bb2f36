import { FRONT_ROW, type HeroView, MAX_SIDE } from "../../../core/index.js";
import { clamp } from "../../../lib/index.js";
import { describeSynergy, summary, unitNames } from "../../../text/index.js";
import type { Canvas, Key, Line, Screen } from "../../app/index.js";
import { drawSprite, SPRITE, unitSprite } from "../../art/index.js";
import { healthColor } from "../../canvas/index.js";
import type { Session } from "../../scene/index.js";
import { drawPage, drawRule, type Hint, isLarge, isNarrow, isShort, Pager } from "../../widgets/index.js";

/** Who stands where: pick a hero up, and put it down in another place. */
export class FormationScreen implements Screen {
  private readonly pager = new Pager();
  private slot: number;
  private held: HeroView | undefined;

  constructor(private readonly session: Session) {
    this.slot = session.run.view.party[0]?.slot ?? 0;
  }

  draw(canvas: Canvas): void {
    const { ui, say, run } = this.session;
    const { t } = say;
    const hints: Hint[] = [
      [["left", "down", "up", "right"], t("run.key.select"), "keyboard"],
      ["confirm", t(this.held ? "bag.key.put" : "bag.key.pick"), "keyboard"],
      ["back", t(this.held ? "frame.cancel" : "run.key.back")],
    ];
    const page = drawPage(canvas, ui, t("bag.formation"), hints, { most: { width: 110, height: 40 } });
    const width = Math.floor(page.width / FRONT_ROW);
    const height = isLarge(page) ? 13 : isNarrow(page) ? 9 : isShort(page) ? 4 : 6;
    let y = 0;
    for (const row of ["front", "back"] as const) {
      y = page.paragraph(y, t(`bag.formation.${row}`), "dim", "center");
      const [from, to] = row === "front" ? [0, FRONT_ROW] : [FRONT_ROW, MAX_SIDE];
      const left = (page.width - (to - from) * width) >> 1;
      for (let slot = from; slot < to; slot++)
        this.drawCard(page.region(left + (slot - from) * width, y, width, height), slot);
      y += height;
    }
    const { synergies } = run.view;
    const made = synergies.map((id): Line => ({ text: summary(describeSynergy(say, id)), style: "good" }));
    const counts = [...say.content.synergies.values()].flatMap(({ troop, count = 1 }) => (troop ? count : []));
    const none = t("bag.synergies.none", { count: Math.max(1, ...counts) });
    const below = page.region(0, y + Number(page.height - y > 5));
    drawRule(below, 0, t("bag.synergies"));
    this.pager.draw(below.region(0, 1), made.length > 0 ? made : [{ text: none, style: "dim" }]);
  }

  onKey(key: Key): void {
    const { action } = key;
    const front = this.slot < FRONT_ROW;
    if (action === "left" || action === "right") {
      const next = this.slot + (action === "left" ? -1 : 1);
      this.slot = front ? clamp(next, 0, FRONT_ROW - 1) : clamp(next, FRONT_ROW, MAX_SIDE - 1);
    } else if (action === "down" && front) this.slot = Math.min(this.slot + FRONT_ROW, MAX_SIDE - 1);
    else if (action === "up" && !front) this.slot -= FRONT_ROW;
    else if (action === "confirm") this.pickOrPut();
    else if (action === "back" && this.held) this.held = undefined;
    else if (action === "back" || action === "formation") this.session.ui.close(this);
    else if (action?.startsWith("page")) this.pager.onKey(key);
  }

  private heroIn(slot: number): HeroView | undefined {
    return this.session.run.view.party.find((hero) => hero.slot === slot);
  }

  private pickOrPut(): void {
    const { held, slot } = this;
    this.held = held ? undefined : this.heroIn(slot);
    if (held && held.slot !== slot) this.session.send({ type: "place", hero: held.id, slot });
  }

  private drawCard(card: Canvas, slot: number): void {
    const { say, run } = this.session;
    const { t } = say;
    const hero = this.heroIn(slot);
    const selected = slot === this.slot;
    const held = this.held?.slot === slot;
    const box = card.box({
      footer: held ? t("bag.formation.held") : undefined,
      border: selected ? "double" : "round",
      style: held ? "good" : selected ? "accent" : "border",
    });
    if (selected) card.cursor(0, 0);
    card.onClick(() => {
      this.slot = slot;
      this.pickOrPut();
    });
    if (!hero) return void box.line((box.height - 1) >> 1, t("bag.formation.empty"), "dim", "center");
    const isLimited = slot >= FRONT_ROW && hero.troop !== "archer";
    const name: Line = { text: unitNames(say, run.view)(hero.id), style: "hero" };
    const troop: Line = t(`terms.troop.${hero.troop}`);
    const note: Line = isLimited
      ? { text: t("bag.formation.skills-only"), style: hero.troop === "strategist" ? "dim" : "warning" }
      : { text: `${t("terms.stat.defence")} ${Math.round(hero.totals.defence)}`, style: "dim" };
    const hp: Line = { text: `${hero.hp}/${hero.maxHp}`, style: healthColor(hero.hp, hero.maxHp) };
    const sprite = unitSprite(say.content, hero);
    const { small } = SPRITE;
    const isAbove = box.height > small.height;
    const lines =
      box.height < small.height
        ? [name, isLimited ? note : troop]
        : isAbove
          ? [name, isLimited ? note : troop, hp]
          : [name, troop, hp, note];
    const text = isAbove
      ? box.region(0, box.height - lines.length)
      : box.region(box.height < small.height ? 0 : small.width + 1, 0);
    drawSprite(
      isAbove ? box.region(0, 0, box.width, box.height - lines.length) : box.region(0, 0, small.width),
      sprite,
    );
    lines.forEach((line, y) => text.line(y, line, "text", isAbove || box.height < small.height ? "center" : "left"));
  }
}

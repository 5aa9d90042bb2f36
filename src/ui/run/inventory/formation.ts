import { FRONT_ROW, type HeroView, MAX_SIDE } from "../../../core/index.js";
import { clamp } from "../../../lib/index.js";
import { describeSynergy, summary, unitNames } from "../../../text/index.js";
import type { Canvas, Key, Screen } from "../../app/index.js";
import type { Session } from "../../scene/index.js";
import { drawPage } from "../../widgets/index.js";

const CARD = { width: 24, height: 5 };

/** Who stands where: pick a hero up, and put it down in another place. */
export class FormationScreen implements Screen {
  private slot: number;
  private held: HeroView | undefined;

  constructor(private readonly session: Session) {
    this.slot = session.run.view.party[0]?.slot ?? 0;
  }

  draw(canvas: Canvas): void {
    const { ui, say, run } = this.session;
    const { t } = say;
    const page = drawPage(canvas, ui, t("bag.formation"), [
      [["left", "down", "up", "right"], t("run.key.select")],
      ["confirm", t(this.held ? "bag.key.put" : "bag.key.pick")],
      ["back", t(this.held ? "frame.cancel" : "run.key.back")],
    ]).centered(FRONT_ROW * (CARD.width + 1), 21);

    page.line(0, t("bag.formation.front"), "dim", "center");
    page.line(CARD.height + 2, t("bag.formation.back"), "dim", "center");
    for (let slot = 0; slot < MAX_SIDE; slot++) {
      const [column, y] = slot < FRONT_ROW ? [slot, 1] : [slot - FRONT_ROW + 0.5, CARD.height + 3];
      this.drawCard(page.region(column * (CARD.width + 1), y, CARD.width, CARD.height), slot);
    }
    const { synergies } = run.view;
    const top = 2 * CARD.height + 4;
    page.line(top, t("bag.synergies"), "title");
    if (synergies.length === 0) page.paragraph(top + 1, t("bag.synergies.none"), "dim");
    synergies.reduce((y, id) => page.paragraph(y, summary(describeSynergy(say, id)), "good"), top + 1);
  }

  onKey({ action }: Key): void {
    const front = this.slot < FRONT_ROW;
    if (action === "left" || action === "right") {
      const next = this.slot + (action === "left" ? -1 : 1);
      this.slot = front ? clamp(next, 0, FRONT_ROW - 1) : clamp(next, FRONT_ROW, MAX_SIDE - 1);
    } else if (action === "down" && front) this.slot = Math.min(this.slot + FRONT_ROW, MAX_SIDE - 1);
    else if (action === "up" && !front) this.slot -= FRONT_ROW;
    else if (action === "confirm") this.pickOrPut();
    else if (action === "back" && this.held) this.held = undefined;
    else if (action === "back" || action === "formation") this.session.ui.close(this);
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
    const inside = card.box({
      title: hero && unitNames(say, run.view)(hero.id),
      footer: held ? t("bag.formation.held") : undefined,
      border: selected ? "double" : "single",
      style: held ? "good" : selected ? "accent" : "border",
    });
    if (selected) card.cursor(0, 0);
    card.onClick(() => {
      this.slot = slot;
      this.pickOrPut();
    });
    if (!hero) return void inside.line(1, t("bag.formation.empty"), "dim", "center");
    inside.line(0, t(`terms.troop.${hero.troop}`), "text", "center");
    inside.text(inside.bar(1, 1, 10, hero.hp, hero.maxHp) + 1, 1, `${hero.hp}/${hero.maxHp}`);
    if (slot >= FRONT_ROW && hero.troop !== "archer") {
      inside.line(2, t("bag.formation.skills-only"), hero.troop === "strategist" ? "dim" : "warning", "center");
    } else inside.line(2, `${t("terms.stat.defence")} ${Math.round(hero.totals.defence)}`, "dim", "center");
  }
}

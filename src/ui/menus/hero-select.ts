import { LIMITS } from "../../content/index.js";
import { type Hero, heroPreview, isHeroOpen, totalClears, type Unlocks } from "../../core/index.js";
import { tidySeed } from "../../lib/index.js";
import type { NewRun } from "../../session/index.js";
import { describeSkill, nameOf } from "../../text/index.js";
import { type Canvas, type Key, type Line, padStart, type Screen, type Ui } from "../app/index.js";
import { drawPortrait, portraitOf } from "../battle/index.js";
import { drawPage, type Hint, Menu, type MenuItem, Pager, Prompt } from "../widgets/index.js";
import { HelpScreen } from "./help.js";
import { startRun } from "./runs.js";

const SHOWN_STATS = ["maxHp", "attack", "defence", "strategyPower", "spd", "luck"] as const;
const BAR_WIDTH = 12;
const LIST_WIDTH = 27;

export function openNewRun(ui: Ui, wish: NewRun = {}): void {
  ui.push(new HeroSelect(ui, wish));
}

class HeroSelect implements Screen {
  readonly keys = ["start", "menu"] as const;
  private readonly menu = new Menu(() => this.items(), { previews: true });
  private readonly skills = new Pager();
  private readonly heroes: Hero[];
  private readonly unlocks: Unlocks;

  constructor(
    private readonly ui: Ui,
    private wish: NewRun,
  ) {
    this.unlocks = ui.player.profile;
    const all = [...ui.player.content.heroes.values()];
    this.heroes = [...all.filter((hero) => this.isOpen(hero)), ...all.filter((hero) => !this.isOpen(hero))];
  }

  draw(canvas: Canvas): void {
    const { ui, wish } = this;
    const { t } = ui;
    const hints: Hint[] = [
      [["up", "down"], t("menu.move")],
      ["confirm", t("menu.hero.start")],
      ...(wish.daily ? [] : [["seed", t("menu.hero.seed")] as const]),
      ["back", t("menu.back")],
    ];
    const inside = drawPage(canvas, ui, t("menu.hero.title"), hints);
    const list = inside.region(0, 1, LIST_WIDTH);
    this.menu.draw(list.region(0, 0, list.width, list.height - 3));
    const dungeon = nameOf(ui.say, "dungeons", wish.dungeon ?? ui.content.rules.start.dungeon);
    list.line(list.height - 2, dungeon, "dim");
    list.line(
      list.height - 1,
      wish.daily ? t("menu.daily") : wish.seed ? t("menu.hero.seed.shown", { seed: wish.seed }) : "",
      "info",
    );
    inside.region(LIST_WIDTH + 1, 0, 1).fill("border", "│");
    this.drawHero(inside.region(LIST_WIDTH + 3, 1), this.heroes[this.menu.index] as Hero);
  }

  onKey(key: Key): void {
    const { ui } = this;
    if (key.action === "back") ui.close(this);
    else if (key.action === "help") ui.push(new HelpScreen(ui));
    else if (key.action === "seed" && !this.wish.daily) this.askForSeed();
    else if (key.action === "page-up" || key.action === "page-down") this.skills.onKey(key);
    else if (this.menu.onKey(key)) this.skills.top = 0;
  }

  private isOpen(hero: Hero): boolean {
    return Boolean(this.ui.host.practice) || isHeroOpen(this.ui.player.content, hero.id, this.unlocks);
  }

  private items(): MenuItem[] {
    const { t } = this.ui;
    return this.heroes.map((hero) => ({
      label: t.words(hero.name),
      detail: this.isOpen(hero) ? t(`terms.troop.${hero.troop}`) : t("menu.hero.locked"),
      disabled: !this.isOpen(hero),
      choose: () => startRun(this.ui, { ...this.wish, hero: hero.id }),
    }));
  }

  private drawHero(canvas: Canvas, hero: Hero): void {
    const { t, say, player } = this.ui;
    const kinds = [t(`terms.troop.${hero.troop}`), ...(hero.elements ?? []).map((id) => nameOf(say, "elements", id))];
    canvas.line(0, [{ text: t.words(hero.name), style: { fg: "hero", bold: true } }, `  ${kinds.join(", ")}`], "dim");
    const y = canvas.paragraph(
      1,
      this.isOpen(hero) ? (hero.line ? t.words(hero.line) : "") : { text: this.lock(hero), style: "warning" },
    );

    const { totals } = heroPreview(player.content, hero.id);
    const rivals = this.heroes.map(({ id }) => heroPreview(player.content, id).totals);
    const stats = SHOWN_STATS.filter((stat) => rivals.some((rival) => rival[stat] > 0));
    const top = Math.max(y, 3) + 1;
    stats.forEach((stat, row) => {
      canvas.text(0, top + row, t(`terms.stat.${stat}`), "dim");
      canvas.text(11, top + row, padStart(String(totals[stat]), 4), "strong");
      const most = Math.max(...rivals.map((rival) => rival[stat]));
      canvas.text(17, top + row, "■".repeat(Math.round((BAR_WIDTH * totals[stat]) / most)), "accent");
    });
    const portrait = portraitOf(player.content, { kind: hero.id, troop: hero.troop, side: "party" });
    drawPortrait(canvas.region(19 + BAR_WIDTH, top), portrait);

    const skills = hero.skills.map((id): Line => {
      const { title, facts } = describeSkill(say, id);
      return [{ text: title, style: "title" }, `: ${facts.join("; ")}`];
    });
    this.skills.draw(canvas.region(0, top + stats.length + 1), skills);
  }

  private lock({ unlock }: Hero): string {
    const { t, say } = this.ui;
    if (unlock?.dungeon && !this.unlocks.clears[unlock.dungeon]) {
      return t("menu.hero.needs-dungeon", { dungeon: nameOf(say, "dungeons", unlock.dungeon) });
    }
    return t("menu.hero.needs-clears", { needed: unlock?.clears ?? 0, clears: totalClears(this.unlocks) });
  }

  private askForSeed(): void {
    const { t } = this.ui;
    this.ui.push(
      new Prompt(this.ui, {
        title: t("menu.hero.seed.title"),
        text: t("menu.hero.seed.text"),
        value: this.wish.seed,
        maxLength: LIMITS.seedLength,
        submit: (seed) => (this.wish = { ...this.wish, seed: tidySeed(seed) || undefined }),
      }),
    );
  }
}

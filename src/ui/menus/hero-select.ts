import { LIMITS } from "../../content/index.js";
import {
  type Hero,
  heroPreview,
  isHeroOpen,
  openRelics,
  topRank,
  totalClears,
  type Unlocks,
} from "../../core/index.js";
import { tidySeed } from "../../lib/index.js";
import { dailySeed, type NewRun } from "../../session/index.js";
import { commas, describeSkill, joinFacts, nameOf, present, twistLine } from "../../text/index.js";
import {
  type Canvas,
  type Key,
  type Line,
  padEnd,
  padStart,
  type Screen,
  type Span,
  type Ui,
  widthOf,
} from "../app/index.js";
import { unitSprite } from "../art/index.js";
import {
  type Article,
  Browser,
  type BrowserItem,
  drawHints,
  drawPage,
  drawRule,
  type Hint,
  hintRows,
  isLarge,
  isNarrow,
  moveHint,
  Prompt,
} from "../widgets/index.js";
import { HelpScreen } from "./help.js";
import { startRun } from "./runs.js";
import { pickRank, pickRelic } from "./setup.js";

const SHOWN_STATS = ["maxHp", "attack", "defence", "strategyPower", "spd", "luck"] as const;
/** A hero's own numbers, which gear and training add to, and the totals that each feeds. */
const SOURCES = { atk: ["attack"], cmd: ["maxHp", "defence"], int: ["strategyPower"] } as const;
const STAT_COLORS = {
  maxHp: "hpHigh",
  attack: "red",
  defence: "block",
  strategyPower: "purple",
  spd: "cyan",
  luck: "gold",
} as const;
const LONGEST_BAR = 24;
const LIST_WIDTH = 25;

export function openNewRun(ui: Ui, wish: NewRun = {}): void {
  ui.push(new HeroSelect(ui, wish));
}

class HeroSelect implements Screen {
  readonly keys = ["start", "menu"] as const;
  private readonly browser = new Browser(() => this.items());
  private isRoomy = false;
  private readonly heroes: Hero[];
  private readonly unlocks: Unlocks;

  constructor(
    private readonly ui: Ui,
    private wish: NewRun,
  ) {
    this.unlocks = ui.player.profile;
    const all = [...ui.player.content.heroes.values()];
    this.heroes = [...all.filter((hero) => this.isOpen(hero)), ...all.filter((hero) => !this.isOpen(hero))];
    // The ladder is climbed from the highest step that is open.
    const rank = Math.min(wish.rank ?? (ui.host.practice ? 0 : Infinity), this.topRank);
    if (rank > 0 || wish.rank) this.wish = { ...wish, rank };
  }

  draw(canvas: Canvas): void {
    const { ui, wish } = this;
    const { t } = ui;
    const hints: Hint[] = [
      moveHint(ui),
      ["confirm", t("menu.hero.start")],
      ...(wish.daily ? [] : [["seed", t("menu.hero.seed")] as const]),
      ["look-up", t("frame.look-up")],
      ["back", t("menu.back")],
    ];
    const inside = drawPage(canvas, ui, t("menu.hero.title"), hints, { most: { width: 132, height: 32 } });
    this.isRoomy = isLarge(inside);
    const terms = present([
      wish.dungeon && wish.dungeon !== ui.content.rules.start.dungeon && nameOf(ui.say, "dungeons", wish.dungeon),
      wish.daily
        ? twistLine(ui.say, dailySeed()) || t("menu.daily")
        : wish.seed && t("menu.hero.seed.shown", { seed: wish.seed }),
    ]).join(", ");
    let top = terms ? inside.paragraph(0, terms, "info") : 0;
    const picks: Hint[] = [
      ...(this.topRank > 0 ? [["rank", t("road.rank", { rank: wish.rank ?? 0 })] as const] : []),
      ...(this.relics.length > 0
        ? [["starting-relic", wish.relic ? nameOf(ui.say, "relics", wish.relic) : t("menu.relic.pick")] as const]
        : []),
    ];
    if (picks.length > 0) drawHints(inside.region(0, top, inside.width, hintRows(inside, ui)), ui, picks);
    if (picks.length > 0) top += hintRows(inside, ui);
    if (top > 0 && !isNarrow(inside)) drawRule(inside, top++);
    this.browser.draw(inside.region(0, top), LIST_WIDTH);
  }

  onKey(key: Key): void {
    const { ui, wish, topRank, relics } = this;
    const { action } = key;
    if (action === "back") ui.close(this);
    else if (action === "help") ui.push(new HelpScreen(ui));
    else if (action === "seed" && !wish.daily) this.askForSeed();
    else if (action === "rank" && topRank > 0)
      pickRank(ui, wish.rank ?? 0, topRank, (rank) => (this.wish = { ...wish, rank }));
    else if (action === "starting-relic" && relics.length > 0)
      pickRelic(ui, wish.relic, relics, (relic) => (this.wish = { ...wish, relic }));
    else this.browser.onKey(key);
  }

  /** A daily run is the same for everyone, so it has no rank. */
  private get topRank(): number {
    const { content, host } = this.ui;
    if (this.wish.daily) return 0;
    return host.practice
      ? content.ranks.size
      : topRank(content, this.wish.dungeon ?? content.rules.start.dungeon, this.unlocks);
  }

  /** Nor has it a relic to start with, and neither has a seeded one. */
  private get relics(): string[] {
    const { content, host } = this.ui;
    if (this.wish.daily || this.wish.seed) return [];
    return host.practice ? [...content.relics.keys()] : openRelics(content, this.unlocks);
  }

  private isOpen(hero: Hero): boolean {
    return Boolean(this.ui.host.practice) || isHeroOpen(this.ui.player.content, hero.id, this.unlocks);
  }

  private items(): BrowserItem[] {
    const { t } = this.ui;
    return this.heroes.map((hero) => ({
      label: heroName(t, hero),
      detail: this.isOpen(hero) ? t(`terms.troop.${hero.troop}`) : t("menu.hero.locked"),
      disabled: !this.isOpen(hero),
      choose: () => startRun(this.ui, { ...this.wish, hero: hero.id }),
      about: () => this.articleOf(hero),
    }));
  }

  private articleOf(hero: Hero): Article {
    const { t, say, player } = this.ui;
    const { totals } = heroPreview(player.content, hero.id);
    const kind = commas(
      t(`terms.troop.${hero.troop}`),
      ...(hero.elements ?? []).map((id) => nameOf(say, "elements", id)),
    );
    const sources = (["atk", "cmd", "int"] as const).map((stat) =>
      t("menu.hero.source", {
        stat: t(`terms.stat.${stat}`),
        value: totals[stat],
        totals: t.list(SOURCES[stat].map((total) => t(`terms.stat.${total}`))),
      }),
    );
    const skills = hero.skills.map((id): Line => {
      const { title, facts } = describeSkill(say, id);
      return [{ text: title, style: "title" }, `: ${joinFacts(facts)}`];
    });
    const paragraphs: Line[] = [
      this.isOpen(hero)
        ? { text: hero.line ? t.words(hero.line) : "", style: "info" }
        : { text: [this.lock(hero), ...this.featsFor(hero)].join(" "), style: "warning" },
      ...skills,
      { text: sources.join(" "), style: "dim" },
    ];
    return {
      picture: unitSprite(player.content, { kind: hero.id, troop: hero.troop }),
      look: { dim: !this.isOpen(hero) },
      head: (width) => [
        { ...heroName(t, hero), style: { fg: "hero", bold: true } },
        { text: kind, style: "dim" },
        ...this.statRows(hero, width),
      ],
      body: this.isRoomy ? paragraphs.flatMap((line) => [line, ""]).slice(0, -1) : paragraphs,
    };
  }

  /** Each bar is measured against the best of all the heroes. */
  private statRows(hero: Hero, width: number): Line[] {
    const { t, player } = this.ui;
    const { totals } = heroPreview(player.content, hero.id);
    const rivals = this.heroes.map(({ id }) => heroPreview(player.content, id).totals);
    const stats = SHOWN_STATS.filter((stat) => rivals.some((rival) => rival[stat] > 0));
    const labels = Math.max(...stats.map((stat) => widthOf(t(`terms.stat.${stat}`))));
    const bar = Math.min(LONGEST_BAR, width - labels - 6);
    return stats.map((stat) => {
      const filled = Math.round((bar * totals[stat]) / Math.max(...rivals.map((rival) => rival[stat])));
      return [
        { text: padEnd(t(`terms.stat.${stat}`), labels), style: "dim" },
        { text: `${padStart(String(Math.round(totals[stat])), 5)} `, style: "strong" },
        { text: "▇".repeat(filled), style: STAT_COLORS[stat] },
        { text: "░".repeat(bar - filled), style: "faint" },
      ];
    });
  }

  private featsFor({ id }: Hero): string[] {
    const { t, content } = this.ui;
    return [...content.feats.values()]
      .filter(({ opens }) => opens?.hero === id)
      .map(({ name, text }) => t("menu.hero.or-feat", { feat: t.words(name), text: t.words(text) }));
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
        submit: (seed) => {
          this.wish = { ...this.wish, seed: tidySeed(seed) || undefined };
          if (this.wish.seed) delete this.wish.relic;
        },
      }),
    );
  }
}

/** Some heroes are also foes, whose entry in the glossary is not theirs. */
function heroName(t: Ui["t"], hero: Hero): Span {
  return { text: t.words(hero.name), meaning: null };
}

import type { Content, Dungeon, Monster } from "../../core/index.js";
import { clamp } from "../../lib/index.js";
import type { Profile } from "../../session/index.js";
import { describeMonster } from "../../text/index.js";
import type { Canvas, Key, Line, Screen, Ui } from "../app/index.js";
import { drawPortrait, PORTRAIT, portraitOf } from "../battle/index.js";
import { drawPage, Menu, type MenuItem, Pager } from "../widgets/index.js";

const LIST_WIDTH = 27;
const MAX_LEVEL = 99;

/** As "12/40". */
export function countMet(content: Content, profile: Profile): string {
  const all = [...content.monsters.keys()];
  return `${all.filter((id) => Object.hasOwn(profile.bestiary, id)).length}/${all.length}`;
}

export class BestiaryScreen implements Screen {
  private readonly menu = new Menu(() => this.monsters.map((monster) => this.itemOf(monster)));
  private readonly facts = new Pager();
  private readonly monsters: Monster[];
  private readonly profile: Profile;
  /** Levels above the selected monster's lowest at which its numbers are shown. */
  private raised = 0;

  constructor(private readonly ui: Ui) {
    this.profile = ui.player.profile;
    this.monsters = [...ui.player.content.monsters.values()].sort((a, b) => a.minLevel - b.minLevel);
    this.menu.index = Math.max(
      0,
      this.monsters.findIndex((monster) => this.isKnown(monster)),
    );
  }

  draw(canvas: Canvas): void {
    const { ui } = this;
    const { t } = ui;
    const inside = drawPage(canvas, ui, `${t("menu.bestiary")} ${countMet(ui.player.content, this.profile)}`, [
      [["up", "down"], t("menu.move")],
      [["left", "right"], t("menu.bestiary.level")],
      ["back", t("menu.back")],
    ]);
    this.menu.draw(inside.region(0, 0, LIST_WIDTH));
    inside.region(LIST_WIDTH + 1, 0, 1).fill("border", "│");
    const monster = this.monsters[this.menu.index] as Monster;
    const page = inside.region(LIST_WIDTH + 3, 0);
    const portrait = portraitOf(ui.player.content, { kind: monster.id, troop: monster.troop, side: "foes" });
    if (this.isKnown(monster)) drawPortrait(page, portrait);
    this.facts.draw(page.region(0, PORTRAIT.height + 1), this.describe(monster));
  }

  onKey(key: Key): void {
    const { action } = key;
    if (action === "back") this.ui.close(this);
    else if (action === "left" || action === "right")
      this.raised = clamp(this.raised + (action === "left" ? -1 : 1), 0, MAX_LEVEL);
    else if (action === "page-up" || action === "page-down") this.facts.onKey(key);
    else if (this.menu.onKey(key)) this.raised = this.facts.top = 0;
  }

  private isKnown({ id }: Monster): boolean {
    return Boolean(this.ui.host.practice) || Object.hasOwn(this.profile.bestiary, id);
  }

  private itemOf(monster: Monster): MenuItem {
    if (!this.isKnown(monster)) return { label: "? ???", disabled: true };
    const { t, emoji } = this.ui;
    return { label: [{ text: emoji ? monster.emoji : monster.glyph, style: "foe" }, ` ${t.words(monster.name)}`] };
  }

  private describe(monster: Monster): Line[] {
    const { t, say } = this.ui;
    if (!this.isKnown(monster)) return [{ text: t("menu.bestiary.unknown"), style: "dim" }];
    const level = monster.minLevel + this.raised;
    const { title, kind, facts, flavour } = describeMonster(say, monster.id, level, difficultyOf(say.content, monster));
    const record = this.profile.bestiary[monster.id];
    return [
      { text: title, style: { fg: "foe", bold: true } },
      { text: kind, style: "dim" },
      ...(record
        ? [{ text: t("menu.bestiary.record", { met: record.met, felled: record.felled }), style: "info" } as const]
        : []),
      "",
      ...facts,
      ...(flavour ? ["", { text: flavour, style: "dim" } as const] : []),
    ];
  }
}

/** A monster that lives in one dungeon is shown as strong as it is there. */
function difficultyOf({ dungeons }: Content, monster: Monster): number {
  const homes = [...dungeons.values()].filter(
    ({ id, boss }) => boss === monster.id || monster.spawn?.zones?.includes(id),
  );
  return homes.length === 1 ? (homes[0] as Dungeon).difficulty : 1;
}

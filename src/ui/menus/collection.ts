import { entry, type Sprite } from "../../core/index.js";
import { clamp, must } from "../../lib/index.js";
import type { Profile } from "../../session/index.js";
import { describeRelic, nameOf, summary } from "../../text/index.js";
import type { Canvas, Key, Line, Screen, Span, Ui } from "../app/index.js";
import { eventSprite, relicGlyph, relicSprite, spriteOf, unitSprite } from "../art/index.js";
import { countHad, type Exhibit, exhibitsOn, type Shelf } from "../shelves.js";
import {
  type Article,
  Browser,
  type BrowserItem,
  drawPage,
  type Hint,
  isLarge,
  moveHint,
  type Tabs,
  turnTabs,
} from "../widgets/index.js";

const LIST_WIDTH = 30;
const MAX_LEVEL = 99;

/** Shelves of what has been met, or the feats. Of what has not been met, only the outline shows. */
export class CollectionScreen implements Screen {
  private readonly profile: Profile;
  private browser!: Browser;
  private shelf!: Shelf;
  /** The list has room to say what each feat opens. */
  private isRoomy = false;
  /** Levels above the selected foe's lowest at which its numbers are shown. */
  private raised = 0;

  constructor(
    private readonly ui: Ui,
    private readonly shelves: readonly Shelf[],
  ) {
    this.profile = ui.player.profile;
    this.open(0);
  }

  private get tabs(): Tabs {
    const { ui, shelves, shelf } = this;
    const labels = shelves.map((each) => ui.t(`menu.shelf.${each}`));
    return { labels, current: shelves.indexOf(shelf), choose: (tab) => this.open(tab) };
  }

  private get hasFoes(): boolean {
    return this.shelf === "bestiary" || this.shelf === "bosses";
  }

  draw(canvas: Canvas): void {
    const { ui, shelf, shelves } = this;
    const { t } = ui;
    const tabs = shelves.length > 1 ? this.tabs : undefined;
    const hints: Hint[] = [
      moveHint(ui),
      ...(tabs ? [["next-tab", t("help.turn"), "keyboard"] as const] : []),
      ...(this.hasFoes ? [[["left", "right"], t("menu.bestiary.level")] as const] : []),
      ["look-up", t("frame.look-up")],
      ["back", t("menu.back")],
    ];
    const title = `${t(`menu.shelf.${shelf}`)} ${countHad([shelf], ui.say, this.profile)}`;
    this.isRoomy = shelf === "feats" && isLarge(canvas);
    this.browser.draw(drawPage(canvas, ui, title, hints, { tabs }), LIST_WIDTH * (this.isRoomy ? 1.5 : 1), 0.42);
  }

  onKey(key: Key): void {
    const { action } = key;
    if (action === "back") this.ui.close(this);
    else if (this.hasFoes && (action === "left" || action === "right"))
      this.raised = clamp(this.raised + (action === "left" ? -1 : 1), 0, MAX_LEVEL);
    else if (this.shelves.length === 1 || !turnTabs(this.tabs, key)) this.browser.onKey(key);
  }

  private open(tab: number): void {
    this.shelf = must(this.shelves[tab]);
    const items = exhibitsOn(this.shelf, this.ui.say, this.profile).map((exhibit) => this.itemOf(exhibit));
    this.browser = new Browser(() => (this.isRoomy ? items.map((item) => ({ ...item, detail: item.note })) : items));
    this.browser.menu.index =
      this.shelf === "feats"
        ? 0
        : Math.max(
            0,
            items.findIndex(({ disabled }) => !disabled),
          );
    this.raised = 0;
  }

  private itemOf(exhibit: Exhibit): BrowserItem {
    const { ui, shelf } = this;
    const { id, isHad } = exhibit;
    // A feat is something to aim at, so it is never hidden.
    const isShown = isHad || shelf === "feats" || Boolean(ui.host.practice);
    const about = (): Article => this.articleOf(exhibit, isShown);
    if (!isShown) return { label: "? ???", disabled: true, about };
    const { hero, relic } = (shelf === "feats" ? ui.content.feats.get(id)?.opens : undefined) ?? {};
    const opened = hero ? nameOf(ui.say, "heroes", hero) : relic && nameOf(ui.say, "relics", relic);
    const table = shelf === "bestiary" || shelf === "bosses" ? "monsters" : shelf;
    return {
      label: [this.markOf(exhibit), ` ${nameOf(ui.say, table, id)}`],
      disabled: shelf === "feats" && !isHad,
      ...(opened && { note: `  → ${opened}` }),
      about,
    };
  }

  private markOf({ id, isHad }: Exhibit): Span {
    const { content, emoji } = this.ui;
    if (this.shelf === "relics") return relicGlyph(content, id);
    if (!this.hasFoes) return isHad ? { text: "★", style: "gold", meaning: null } : { text: "·", style: "dim" };
    const monster = entry(content.monsters, id);
    return { text: emoji ? monster.emoji : monster.glyph, style: "foe" };
  }

  /** A feat shows what it opens. */
  private pictureOf(id: string): Sprite | undefined {
    const { content } = this.ui;
    const unit = (table: "heroes" | "monsters", kind: string): Sprite =>
      unitSprite(content, { kind, troop: must(content[table].get(kind)).troop });
    if (this.hasFoes) return unit("monsters", id);
    if (this.shelf === "relics") return relicSprite(content, id);
    if (this.shelf === "events") return eventSprite(content, id);
    const { hero, relic } = entry(content.feats, id).opens ?? {};
    return hero ? unit("heroes", hero) : relic ? relicSprite(content, relic) : spriteOf(content, "icon-feat");
  }

  private articleOf({ id, isHad, describe }: Exhibit, isShown: boolean): Article {
    const { ui, shelf, profile } = this;
    const { t, say, content } = ui;
    const picture = this.pictureOf(id);
    if (!isShown)
      return { picture, look: { tint: "faint" }, head: [{ text: t("menu.bestiary.unknown"), style: "dim" }], body: [] };
    const { title, kind, facts, flavour } = describe(this.raised);
    const record = this.hasFoes && isHad && profile.bestiary[id];
    const opened = shelf === "feats" && content.feats.get(id)?.opens?.relic;
    const state: Line = { text: t(isHad ? "menu.feat.earned" : "menu.feat.open"), style: isHad ? "good" : "dim" };
    return {
      picture,
      look: { dim: shelf === "feats" && !isHad },
      head: [
        { text: title, style: { fg: this.hasFoes ? "foe" : "title", bold: true } },
        ...(shelf === "feats" ? [state, ...facts.slice(0, 1)] : [{ text: kind, style: "dim" } as const]),
        ...(record
          ? [{ text: t("menu.bestiary.record", { met: record.met, felled: record.felled }), style: "info" } as const]
          : []),
      ],
      body: [
        ...facts.slice(Number(shelf === "feats")),
        ...(opened ? [{ text: summary(describeRelic(say, opened)), style: "info" } as const] : []),
        ...(flavour ? [{ text: flavour, style: "dim" } as const] : []),
      ],
    };
  }
}

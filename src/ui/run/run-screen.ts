import type { GameEvent, View } from "../../core/index.js";
import type { Moment, Order, ReadonlyRun, Run } from "../../session/index.js";
import { describeRefusal, type Voice } from "../../text/index.js";
import {
  type Canvas,
  formOf,
  type Key,
  type KeyGroup,
  type Line,
  runLayout,
  type Screen,
  spansOf,
  type Ui,
  widthOf,
} from "../app/index.js";
import { HelpScreen, SettingsPage } from "../menus/index.js";
import { Coach, drawWithin, MessageLog, type Scene, type Session, showBets, span } from "../scene/index.js";
import { drawHints, drawTabs, type Hint } from "../widgets/index.js";
import { FeatNews } from "./feats.js";
import { HistoryScreen } from "./history.js";
import { usualHints } from "./hud.js";
import { FormationScreen } from "./inventory/formation.js";
import { InventoryScene } from "./inventory/inventory.js";
import { Momentum } from "./momentum.js";
import { announceClear } from "./rounds.js";
import { RouteScreen } from "./route/screen.js";
import { sceneFor, sceneMode } from "./scenes.js";
import { offerUpgrade } from "./wear.js";

/** What a replay or a server adds to a run that is only watched. */
export interface Audience {
  /** At the right of the tabs. */
  caption(): Line;
  hints?(): Hint[];
  /** Hears every key first. Says whether it meant anything. */
  onKey?(key: Key): boolean;
  onClose?(): void;
}

const TABS = ["play", "bag", "settings"] as const;
type Tab = (typeof TABS)[number];

/** The columns of an audience's caption, in a narrow window. */
const NARROW_CAPTION = 16;

/** Whether the scene is another after an event, even if the mode is the same. */
function isCurtain(event: GameEvent): boolean {
  return event.type === "choice" ? event.kind !== "reroll" : ["stage", "battle-start"].includes(event.type);
}

/** A run from start to end: shows the scene that its mode calls for, under a row of tabs. */
export class RunScreen implements Screen, Session {
  readonly log: MessageLog;
  readonly coach: Coach;

  private readonly momentum = new Momentum();

  private readonly feats: FeatNews;
  private readonly unsubscribe: () => void;
  private scene: Scene;
  private sceneIsOver = false;
  private side: { tab: Tab; scene: Scene } | null = null;
  private lastView: View;

  constructor(ui: Ui, run: Run);
  constructor(ui: Ui, run: ReadonlyRun, audience: Audience);
  constructor(
    readonly ui: Ui,
    readonly run: Run | ReadonlyRun,
    private readonly audience?: Audience,
  ) {
    this.coach = new Coach(ui, this.watching);
    this.log = new MessageLog(this);
    this.feats = new FeatNews(this);
    this.lastView = run.view;
    this.scene = sceneFor(this);
    this.unsubscribe = run.subscribe((moment) => this.onMoment(moment));
  }

  get watching(): boolean {
    return this.audience !== undefined;
  }

  get say(): Voice {
    return { t: this.ui.t, content: this.run.content };
  }

  get keys(): readonly KeyGroup[] {
    return (!this.watching && this.front.keys) || ["menu"];
  }

  /** What happened is still being shown. */
  get busy(): boolean {
    return this.scene.busy ?? false;
  }

  private get front(): Scene {
    return this.side?.scene ?? this.scene;
  }

  private get atEase(): boolean {
    return !this.watching && ["explore", "choice"].includes(this.run.view.mode);
  }

  private get tabs(): readonly Tab[] {
    return this.watching ? TABS.slice(0, -1) : TABS;
  }

  send(order: Order): boolean {
    const { run } = this;
    if (this.watching || !("send" in run)) return false;

    const result = run.send(order);
    if (result.ok) return true;
    this.log.remark(describeRefusal(this.say, result.code, run.view, order.type === "auto" ? undefined : order));
    return false;
  }

  settle(): void {
    if (this.scene.busy) return;
    this.feats.tell();
    if (!this.sceneIsOver) return;
    this.sceneIsOver = false;
    this.scene.onClose?.();
    this.scene = sceneFor(this);
    if (this.watching) return;
    this.ui.ignoreHeldKeys();
    if (this.run.history.at(-1)?.events.some(({ type }) => type === "battle-end")) this.momentum.brake();
    announceClear(this);
  }

  draw(canvas: Canvas): void {
    const layout = runLayout(canvas);
    canvas.useDungeon(this.lastView.dungeon);
    this.front.draw(canvas.at(layout.scene));
    const foot = canvas.at(layout.tabs).panel();
    this.drawFoot(foot, this.front.hints?.(foot));
  }

  /** The tabs, and beside them the keys that belong to no scene, or those of a scene that has no row for its own. */
  private drawFoot(foot: Canvas, own?: Hint[]): void {
    const { ui, audience } = this;
    const { t } = ui;
    const isNarrow = formOf(foot.window) === "narrow";
    if (audience) return this.drawAudience(foot, audience, isNarrow);
    if (isNarrow && own) {
      const ways: Hint[] = [
        ["inventory", t("run.tab.bag")],
        ["back", t("run.tab.settings")],
      ];
      return drawHints(foot, ui, own.toSpliced(3, 0, ...ways));
    }
    const end = this.drawTabs(foot);
    if (!isNarrow) drawHints(foot.region(end + 1, 0), ui, own ?? usualHints(this), "right");
  }

  private drawTabs(row: Canvas): number {
    const { ui, tabs } = this;
    const labels = tabs.map((tab) => ui.t(`run.tab.${tab}`));
    return drawTabs(row, labels, tabs.indexOf(this.side?.tab ?? "play"), (index) => this.show(tabs[index]));
  }

  private drawAudience(foot: Canvas, audience: Audience, isNarrow: boolean): void {
    const { ui } = this;
    const caption = audience.caption();
    const hints: Hint[] = [["back", ui.t("run.key.stop-watching")], ...(audience.hints?.() ?? [])];
    if (isNarrow) {
      const words = foot.region(0, 0, NARROW_CAPTION - 1);
      drawWithin(words, [spansOf(caption).map(({ text }) => span(text, "accent"))]);
      return drawHints(foot.region(NARROW_CAPTION, 0), ui, [
        ...hints,
        ["inventory", ui.t("run.tab.bag")],
        ...usualHints(this),
      ]);
    }
    const rest = foot.region(this.drawTabs(foot) + 1, 0);
    rest.line(0, caption, "accent", "right");
    drawHints(rest.region(0, 0, rest.width - widthOf(caption) - 1), ui, [...hints, ["route", ui.t("run.key.route")]]);
  }

  onKey(key: Key): void {
    if (this.audience?.onKey?.(key) || this.momentum.carries(key.name)) return;
    if (this.hurry() && !this.watching) return;
    const listens = !this.watching || this.side !== null;
    if (listens && this.front.onKey(key)) return;

    const { ui, tabs } = this;
    const tab = this.side?.tab ?? "play";
    switch (key.action) {
      case "next-tab":
        return this.show(tabs[(tabs.indexOf(tab) + 1) % tabs.length]);
      case "previous-tab":
        return this.show(tabs.at(tabs.indexOf(tab) - 1));
      case "inventory":
        return this.show(tab === "bag" ? "play" : "bag");
      case "wear":
        return this.atEase ? offerUpgrade(this) : undefined;
      case "formation":
        return this.atEase ? ui.push(new FormationScreen(this)) : undefined;
      case "relics":
        this.scene.onHide?.();
        return showBets(this);
      case "route":
        return this.cover(new RouteScreen(this));
      case "history":
        return this.cover(new HistoryScreen(this));
      case "help":
        return this.cover(new HelpScreen(ui));
      case "back":
        if (this.side) return this.show("play");
        return this.watching ? ui.close(this) : this.show("settings");
    }
  }

  onClick(): boolean {
    return this.momentum.carries("click") || this.hurry() || (this.front.onClick?.() ?? false);
  }

  onClose(): void {
    this.unsubscribe();
    this.scene.onClose?.();
    this.audience?.onClose?.();
  }

  /** Ends an animation. Says whether that brought on another scene, for which the key or click was not meant. */
  private hurry(): boolean {
    const { scene } = this;
    if (scene.busy) scene.finish?.();
    this.settle();
    return scene !== this.scene;
  }

  private onMoment(moment: Moment): void {
    const before = this.lastView;
    // The view has already moved on, so a scene made now would be shown this moment twice.
    const fresh = this.hurry();
    this.lastView = this.run.view;
    this.coach.moveOn();
    this.feats.follow(this.lastView);
    this.log.add(moment, before);
    if (!fresh) {
      this.sceneIsOver = sceneMode(before) !== sceneMode(this.lastView) || moment.events.some(isCurtain);
      if (this.side?.tab === "bag" && before.mode === "battle" && !this.watching) this.side = null;
      this.scene.onMoment?.(moment, before);
      this.settle();
    }
    if (this.watching) this.ui.redraw();
  }

  private show(tab: Tab = "play"): void {
    if (tab === this.side?.tab) return;
    if (tab === "play") return void (this.side = null);
    this.scene.onHide?.();
    this.side = { tab, scene: tab === "bag" ? new InventoryScene(this) : new SettingsPage(this.ui) };
  }

  private cover(screen: Screen): void {
    this.scene.onHide?.();
    this.ui.push(screen);
  }
}

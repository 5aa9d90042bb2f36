import type { View } from "../../core/index.js";
import { memo } from "../../lib/index.js";
import type { Moment, Settings } from "../../storage/index.js";
import { kindName, unitNames } from "../../text/index.js";
import { Stamp } from "../canvas/index.js";
import type { Action, Canvas, Key, Line } from "../frame/index.js";
import type { Scene, Session } from "../scene/index.js";
import type { Hint } from "../widgets/index.js";
import { beatsOf } from "./animation/beats.js";
import { Show } from "./animation/show.js";
import { Autoplay } from "./autoplay.js";
import { Controls } from "./controls.js";
import { crowdRows } from "./field/crowd.js";
import { Dealer, regionAt } from "./field/field.js";
import { type Figure, figuresAtStart, figuresOf, isStanding } from "./figures.js";
import { headerLabels } from "./header.js";
import { drawLabels, span } from "./labels.js";
import { layOut, type Layout } from "./layout.js";
import { teachBattle } from "./lessons.js";
import { Orders } from "./orders.js";
import { drawPanel, hintsOf, noticePanel, panelOf } from "./panel/panel.js";
import { alarmLine, phaseLine } from "./panel/news.js";
import { drawField, type Picture } from "./picture.js";
import type { Telling } from "./telling.js";

/** One battle, from its first blow to its last. */
export class BattleScene implements Scene {
  readonly keys = ["battle", "menu"] as const;
  private readonly orders: Orders;
  private readonly autoplay: Autoplay;
  private readonly show: Show;
  private readonly controls: Controls;
  private readonly dealer: Dealer;
  /** The field at the latest decision. */
  private figures: readonly Figure[];
  private told: { telling: Telling; settings: Settings } | null = null;
  /** Counts the tellings, so that a stamp need not hold one. */
  private tellings = 0;
  private over = false;
  /** What the player should hear before choosing. It stays until the next key. */
  private news: Line | null = null;
  private readonly remember = {
    names: memo<Map<string, string>>(),
    layout: memo<Layout>(),
    crowd: memo<Picture["crowd"]>(),
    hints: memo<Hint[]>(),
  };
  private readonly stamps = { header: new Stamp(), panel: new Stamp() };

  constructor(private readonly session: Session) {
    const { view, content, history } = session.run;
    this.orders = new Orders(content, view);
    this.autoplay = new Autoplay(session);
    this.show = new Show(session, () => this.rest());
    this.controls = new Controls(session, this.orders, this.autoplay, () => this.telling);
    this.dealer = new Dealer(this.controls);
    this.figures = figuresOf(view);
    const opening = history.findLastIndex((moment) => moment.events.some(({ type }) => type === "battle-start"));
    for (const moment of history.slice(Math.max(0, opening))) this.controls.follow(moment.events);
    const events = history.at(-1)?.events ?? [];
    const start = events.findLastIndex(({ type }) => type === "battle-start");
    if (start >= 0) this.show.begin(figuresAtStart(view, events.slice(start)), beatsOf(events, start, ""), false);
  }

  get busy(): boolean {
    return this.show.busy;
  }

  draw(canvas: Canvas): void {
    const { session, show, autoplay, telling, controls, stamps, over } = this;
    const deciding = !show.shot && !over;
    const picture = this.picture(canvas, deciding);
    const { layout } = picture;
    const news = deciding ? this.news : null;
    canvas.useDungeon(telling.plan.view.dungeon);
    drawField(canvas, session.ui, picture, this.dealer, show);
    regionAt(canvas, layout.panel).stamp(stamps.panel, [this.tellings, autoplay.on, news, over], (area) => {
      area.region(0, 0, area.width, 1).fill("border", "─");
      if (over) return;
      const notice = autoplay.on && span(telling.t("battle.auto.on"), "accent");
      drawPanel(area, notice ? noticePanel(notice) : panelOf(telling, area.width, controls.entries(), news, controls));
    });
    if (deciding && !autoplay.on) teachBattle(telling, session.coach);
    session.log.draw(regionAt(canvas, layout.log), show.upTo);
    // A spectator may inspect the field, but the options are not theirs to click.
    if (session.watching) regionAt(canvas, layout.panel).onClick(() => undefined);
    if (autoplay.on) canvas.onClick(() => autoplay.stop());
    canvas
      .region(0, 0, canvas.width, 1)
      .stamp(stamps.header, [this.tellings, autoplay.on, over], (row) =>
        drawLabels(row, headerLabels(telling, row.width, controls.switches(over))),
      );
  }

  hints(): Hint[] {
    if (this.over) return [];
    const { t, plan } = this.telling;
    const canSwap = plan.view.party.filter(isStanding).length > 1;
    const open = [canSwap, plan.battle.canRetreat, plan.targets.length > 1] as const;
    return this.remember.hints([t, ...open], () => hintsOf(t, ...open));
  }

  onKey({ action }: Key): boolean {
    if (this.over) return false;
    this.news = null;
    if (!this.autoplay.on || action === "speed") return action !== null && this.controls.perform(action);
    // The key that takes the party back does nothing else: it was pressed at a moment that has passed.
    this.autoplay.stop();
    return true;
  }

  onMoment({ events }: Moment, before: View): void {
    const { view } = this.session.run;
    const { figures, autoplay, orders } = this;
    const { rushing } = autoplay;
    this.controls.follow(events);
    const beats = beatsOf(events, 0, orders.plan.actor.id);
    this.over ||= !view.battle || events.some(({ type }) => type === "battle-end");
    if (this.over) {
      autoplay.stop();
    } else {
      this.figures = figuresOf(view);
      orders.follow(view);
      const hurt = autoplay.check(before, view);
      this.news = hurt
        ? alarmLine(this.telling, hurt, this.session.ui.settings.autoStopHp)
        : phaseLine(this.telling, events);
    }
    this.show.begin(figures, beats, rushing);
    if (!this.busy) autoplay.proceed();
  }

  finish(): void {
    this.show.finish();
    this.autoplay.proceed();
  }

  doze(): boolean {
    if (this.over || this.autoplay.on) return false;
    this.orders.forget();
    this.show.forget();
    this.figures = [];
    this.told = null;
    return true;
  }

  wake(): void {
    const { view } = this.session.run;
    this.figures = figuresOf(view);
    this.orders.follow(view);
  }

  onHide(): void {
    this.autoplay.stop();
  }

  onClose(): void {
    this.autoplay.stop();
    this.show.finish();
  }

  private rest(): void {
    this.autoplay.proceed();
    this.session.settle();
  }

  private picture({ width, height }: Canvas, deciding: boolean): Picture {
    const { show, telling } = this;
    const figures = deciding ? this.figures : show.figures;
    const places: unknown[] = [width, height];
    for (const { id, slot } of figures) places.push(id, slot);
    const layout = this.remember.layout(places, () => layOut(figures, width, height));
    const mood = show.cheered ? "cheering" : telling.plan.battle.jeer > 0 ? "jeering" : "watching";
    const crowd = this.remember.crowd([layout, mood], () => ({ rows: crowdRows(width - 2, layout.crowd, mood), mood }));
    return { telling, layout, state: { figures, marks: show.marks, deciding }, crowd };
  }

  private get telling(): Telling {
    const { ui, run } = this.session;
    const { plan } = this.orders;
    if (this.told?.telling.plan === plan && this.told.settings === ui.settings) return this.told.telling;
    const say = { t: ui.t, content: run.content };
    const cast: unknown[] = [say.t];
    for (const { id } of this.figures) cast.push(id);
    const known = this.remember.names(cast, () => {
      const names = unitNames(say, plan.view);
      return new Map(this.figures.map(({ id }) => [id, names(id)]));
    });
    // A foe that is summoned or replaced in the middle of a command is in only one of its two views.
    const name = (id: string): string =>
      known.get(id) ?? kindName(say, "monsters", this.show.figures.find((figure) => figure.id === id) ?? plan.actor);
    const keyLabel = (action: Action): string => ui.keyLabel(action);
    const telling = { t: say.t, content: say.content, plan, name, cast: known, emoji: ui.emoji, keyLabel };
    this.told = { telling, settings: ui.settings };
    this.tellings++;
    return telling;
  }
}

import type { View } from "../../core/index.js";
import { memo } from "../../lib/index.js";
import type { Moment } from "../../storage/index.js";
import { kindName, unitNames } from "../../text/index.js";
import type { Canvas, Key, Line } from "../frame/index.js";
import type { Scene, Session } from "../scene/index.js";
import type { Hint } from "../widgets/index.js";
import { beatsOf } from "./animation/beats.js";
import { Show } from "./animation/show.js";
import { Autoplay } from "./autoplay.js";
import { Controls } from "./controls.js";
import { crowdRows } from "./field/crowd.js";
import { Dealer, regionAt } from "./field/field.js";
import { type Figure, figuresAtStart, figuresOf } from "./figures.js";
import { headerLabels } from "./header.js";
import { span } from "./labels.js";
import { layOut, type Layout } from "./layout.js";
import { type Lesson, lessonOf } from "./lessons.js";
import { Orders } from "./orders.js";
import { hintsOf, noticePanel, panelOf } from "./panel/panel.js";
import { alarmLine, phaseLine } from "./panel/news.js";
import { drawHeader, drawPicture, type Picture } from "./picture.js";
import type { Telling } from "./telling.js";

type FieldPart = Pick<Picture, "layout" | "cards" | "crowd">;
type PanelPart = Pick<Picture, "header" | "panel"> & { lesson: Lesson | null };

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
  private over = false;
  /** What the player should hear before choosing. It stays until the next key. */
  private news: Line | null = null;
  private readonly remember = {
    telling: memo<Telling>(),
    names: memo<Map<string, string>>(),
    layout: memo<Layout>(),
    crowd: memo<Picture["crowd"]>(),
    field: memo<FieldPart>(),
    panel: memo<PanelPart>(),
  };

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
    const { session, show, autoplay, telling } = this;
    const deciding = !show.shot && !this.over;
    const { layout, cards, crowd } = this.field(canvas, deciding);
    const { header, panel, lesson } = this.panel(canvas, layout, deciding ? this.news : null);
    const picture = { telling, layout, cards, crowd, header, panel };
    canvas.useDungeon(telling.plan.view.dungeon);
    drawPicture(canvas, session.ui, picture, show);
    if (deciding && lesson) session.coach.offer(...lesson);
    session.log.draw(regionAt(canvas, layout.log), show.upTo);
    // A spectator may inspect the field, but the options are not theirs to click.
    if (session.watching) regionAt(canvas, layout.panel).onClick(() => undefined);
    if (autoplay.on) canvas.onClick(() => autoplay.stop());
    drawHeader(canvas, picture);
  }

  hints(): Hint[] {
    return this.over ? [] : hintsOf(this.telling);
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

  private field({ width, height }: Canvas, deciding: boolean): FieldPart {
    const { session, show, telling } = this;
    const { marks } = show;
    const figures = deciding ? this.figures : show.figures;
    return this.remember.field([telling, width, height, figures, marks, deciding], () => {
      const layout = this.remember.layout(
        [width, height, ...figures.map(({ id }) => id), ...figures.map(({ slot }) => slot)],
        () => layOut(figures, width, height),
      );
      const mood = show.cheered ? "cheering" : telling.plan.battle.jeer > 0 ? "jeering" : "watching";
      const cards = this.dealer.deal(telling, layout, { figures, marks, deciding }, session.ui.settings);
      const crowd = this.remember.crowd([layout, mood], () => ({
        rows: crowdRows(width - 2, layout.crowd, mood),
        mood,
      }));
      return { layout, cards, crowd };
    });
  }

  private panel({ width }: Canvas, layout: Layout, news: Line | null): PanelPart {
    const { session, autoplay, controls, telling, over } = this;
    return this.remember.panel([telling, width, autoplay.on, news, over], () => {
      const header = headerLabels(telling, width, controls.switches(over));
      if (over) return { header, panel: null, lesson: null };
      if (autoplay.on) return { header, panel: noticePanel(span(telling.t("battle.auto.on"), "accent")), lesson: null };
      const entries = controls.entries();
      const panel = panelOf(telling, layout.panel.width, entries, news, controls);
      return { header, panel, lesson: lessonOf(telling, entries, session.coach) };
    });
  }

  private get telling(): Telling {
    const { ui, run } = this.session;
    const { plan } = this.orders;
    return this.remember.telling([plan, ui.settings], () => {
      const say = { t: ui.t, content: run.content };
      const known = this.remember.names([say.t, ...this.figures.map(({ id }) => id)], () => {
        const names = unitNames(say, plan.view);
        return new Map(this.figures.map(({ id }) => [id, names(id)]));
      });
      // A foe that is summoned or replaced in the middle of a command is in only one of its two views.
      const passing = (id: string): string =>
        kindName(say, "monsters", this.show.figures.find((figure) => figure.id === id) ?? plan.actor);
      const name = (id: string): string => known.get(id) ?? passing(id);
      return { t: say.t, content: say.content, plan, name, emoji: ui.emoji, keyLabel: (action) => ui.keyLabel(action) };
    });
  }
}

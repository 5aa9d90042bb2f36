import type { View } from "../../core/index.js";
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
import { headerLabels, type Switch } from "./header.js";
import { bold, memo, span } from "./labels.js";
import { layOut } from "./layout.js";
import { lessonsOf } from "./lessons.js";
import { Orders } from "./orders.js";
import { hintsOf, panelOf } from "./panel/panel.js";
import { drawHeader, drawPicture, type Picture } from "./picture.js";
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
  private over = false;
  /** The hero for whom Auto has just stopped. */
  private alarm: string | null = null;
  private readonly remember = {
    telling: memo<Telling>(),
    field: memo<Pick<Picture, "layout" | "cards" | "crowd">>(),
    panel: memo<Pick<Picture, "header" | "panel"> & { lessons: [string, string][] }>(),
  };

  constructor(private readonly session: Session) {
    const { view, content, history } = session.run;
    this.orders = new Orders(content, view);
    this.autoplay = new Autoplay(session);
    this.show = new Show(session, () => this.rest());
    this.controls = new Controls(session, this.orders, this.autoplay, () => this.telling);
    this.dealer = new Dealer(this.controls);
    this.figures = figuresOf(view);
    const events = history.at(-1)?.events ?? [];
    const start = events.findLastIndex(({ type }) => type === "battle-start");
    if (start >= 0) this.show.begin(figuresAtStart(view, events.slice(start)), beatsOf(events, start, ""), false);
  }

  get busy(): boolean {
    return this.show.busy;
  }

  draw(canvas: Canvas): void {
    const { session, show, autoplay, controls, telling } = this;
    const { width, height } = canvas;
    const deciding = !show.shot && !this.over;
    const figures = deciding ? this.figures : show.figures;
    const field = this.remember.field([telling, width, height, figures, show.marks, deciding], () => {
      const layout = layOut(figures, width, height);
      const mood = show.seen("cheer") ? "cheering" : telling.plan.battle.jeer > 0 ? "jeering" : "watching";
      const cards = this.dealer.deal(telling, layout, { figures, marks: show.marks, deciding }, session.ui.settings);
      return { layout, cards, crowd: { rows: crowdRows(width - 2, layout.crowd, mood), mood } };
    });
    const { layout } = field;
    const panel = this.remember.panel([telling, width, autoplay.on, this.alarm, this.over], () => {
      const entries = controls.entries();
      const input = { entries, news: this.news() };
      const clicks = { choose: controls.choose.bind(controls), take: controls.take.bind(controls) };
      return {
        header: headerLabels(telling, width, this.switches()),
        panel: this.over ? null : panelOf(telling, layout.panel.width, { ...input, ...clicks }),
        lessons: this.over || autoplay.on ? [] : lessonsOf(telling, entries, session.coach),
      };
    });

    const picture = { telling, ...field, ...panel };
    canvas.useDungeon(telling.plan.view.dungeon);
    drawPicture(canvas, session.ui, picture, show);
    if (deciding) for (const [id, text] of panel.lessons) session.coach.offer(id, text);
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
    this.alarm = null;
    if (!this.autoplay.on || action === "speed") return action !== null && this.controls.perform(action);
    // The key that takes the party back does nothing else: it was pressed at a moment that has passed.
    this.autoplay.stop();
    return true;
  }

  onMoment({ events }: Moment, before: View): void {
    const { view } = this.session.run;
    const { rushing } = this.autoplay;
    const beats = beatsOf(events, 0, this.orders.plan.actor.id);
    const { figures } = this;
    this.over ||= !view.battle || events.some(({ type }) => type === "battle-end");
    if (this.over) this.autoplay.stop();
    else [this.figures, this.alarm] = [figuresOf(view), this.autoplay.check(before, view)];
    if (!this.over) this.orders.follow(view);
    this.show.begin(figures, beats, rushing);
    if (!this.busy) this.autoplay.proceed();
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

  private get telling(): Telling {
    const { ui, run } = this.session;
    const { plan } = this.orders;
    return this.remember.telling([plan, ui.settings], () => {
      const say = { t: ui.t, content: run.content };
      const names = unitNames(say, plan.view);
      const known = new Map(this.figures.map(({ id }) => [id, names(id)]));
      // A foe that is summoned or replaced in the middle of a command is in only one of its two views.
      const passing = (id: string): string =>
        kindName(say, "monsters", this.show.figures.find((figure) => figure.id === id) ?? plan.actor);
      const name = (id: string): string => known.get(id) ?? passing(id);
      return { ...say, plan, name, emoji: ui.emoji, keyLabel: (action) => ui.keyLabel(action) };
    });
  }

  private switches(): Switch[] {
    const { session, autoplay, controls } = this;
    const { t, keyLabel, plan } = this.telling;
    const auto: Switch = {
      key: keyLabel("auto"),
      label: t(plan.battle.trivial && !autoplay.on ? "battle.switch.finish" : "battle.switch.auto"),
      on: autoplay.on,
      advised: plan.battle.trivial,
      click: () => (autoplay.on ? autoplay.stop() : controls.perform("auto")),
    };
    const on = session.ui.settings.speed === 2;
    const speed = { key: keyLabel("speed"), label: "x2", on, click: () => controls.perform("speed") };
    return session.watching || this.over ? [speed] : [auto, speed];
  }

  /** What the player should hear before choosing, if anything. */
  private news(): Line | null {
    const { t, name } = this.telling;
    if (this.autoplay.on) return span(t("battle.auto.on"), "accent");
    const percent = this.session.ui.settings.autoStopHp;
    return this.alarm ? bold(t("battle.auto.stopped", { who: name(this.alarm), percent }), "bad") : null;
  }
}

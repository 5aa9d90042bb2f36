import type { View } from "../../core/index.js";
import type { Moment } from "../../session/index.js";
import { kindName, unitNames } from "../../text/index.js";
import type { Canvas, Key, KeyGroup, Line } from "../app/index.js";
import { drawBetBar, hasBets, relicsIn, type Scene, type Session } from "../scene/index.js";
import type { Hint } from "../widgets/index.js";
import { beatsOf } from "./animation/beats.js";
import { Show } from "./animation/show.js";
import { Autoplay } from "./autoplay.js";
import { Controls } from "./controls.js";
import { crowdRows } from "./field/crowd.js";
import { type Figure, figuresAtStart, figuresOf, isStanding } from "./figures.js";
import { headerLabels } from "./header.js";
import { drawLabels, span } from "../scene/index.js";
import { layOut } from "./layout.js";
import { teachBattle } from "./lessons.js";
import { Orders } from "./orders.js";
import { alarmLine, phaseLine } from "./panel/news.js";
import { drawPanel, hintsOf, noticePanel, panelOf } from "./panel/panel.js";
import { rerollPanel } from "./panel/reroll.js";
import { drawField, type Picture } from "./picture.js";
import type { BattleTextContext } from "./text-context.js";

/** The field stays on show while a reroll is decided. */
function onField(view: View): View {
  return view.pausedBattle ? { ...view, battle: view.pausedBattle } : view;
}

/** One battle, from its first blow to its last. */
export class BattleScene implements Scene {
  private readonly orders: Orders;
  private readonly autoplay: Autoplay;
  private readonly show: Show;
  private readonly controls: Controls;

  /** The field at the latest decision. */
  private figures: readonly Figure[];
  private over = false;
  /** What the player should hear before choosing. It stays until the next key. */
  private news: Line | null = null;

  constructor(private readonly session: Session) {
    const { content, history } = session.run;
    const view = onField(session.run.view);
    this.orders = new Orders(content, view);
    this.autoplay = new Autoplay(session);
    this.show = new Show(session, () => this.rest());
    this.controls = new Controls(session, this.orders, this.autoplay, () => this.context);

    this.figures = figuresOf(view);
    const opening = history.findLastIndex((moment) => moment.events.some(({ type }) => type === "battle-start"));
    for (const moment of history.slice(Math.max(0, opening))) this.controls.follow(moment.events);
    const events = history.at(-1)?.events ?? [];
    const start = events.findLastIndex(({ type }) => type === "battle-start");
    if (start >= 0) this.show.begin(figuresAtStart(view, events.slice(start)), beatsOf(events, start, ""), false);
  }

  get keys(): readonly KeyGroup[] {
    return this.isAsked ? ["crowd", "battle", "menu"] : ["battle", "menu"];
  }

  private get isAsked(): boolean {
    return this.session.run.view.choice === "reroll";
  }

  get busy(): boolean {
    return this.show.busy;
  }

  draw(canvas: Canvas): void {
    const { session, show, autoplay, context, controls, over } = this;
    const deciding = !show.shot && !over;
    const picture = this.picture(canvas, context, deciding);
    const { layout } = picture;
    canvas.useDungeon(context.plan.view.dungeon);
    drawField(canvas, session.ui, picture, controls, show);
    const panel = canvas.at(layout.panel).panel();
    const notice = autoplay.on && span(context.t("battle.auto.on"), "accent");
    panel.region(0, 0, panel.width, 1).fill("border", "─");
    if (!over)
      drawPanel(
        panel,
        notice
          ? noticePanel(notice)
          : this.isAsked
            ? rerollPanel(context, panel.width, (again) => this.answer(again))
            : panelOf(context, panel.width, controls.entries(), deciding ? this.news : null, controls),
      );
    if (deciding && !autoplay.on && !this.isAsked) teachBattle(context, session.coach);
    if (layout.bar.height > 0) {
      const acted = relicsIn(
        session.run.history.at(-1)?.events.slice(0, deciding ? undefined : (show.upTo ?? Infinity) + 1) ?? [],
      );
      const ready = context.plan.marked?.parts.map(({ id }) => id);
      drawBetBar(canvas.at(layout.bar).panel(), session, context.plan.view, acted, ready);
    }
    session.log.draw(canvas.at(layout.log), show.upTo);
    // A spectator may inspect the field, but the options are not theirs to click.
    if (session.watching) panel.onClick(() => undefined);
    if (autoplay.on) canvas.onClick(() => autoplay.stop());
    drawLabels(
      canvas.region(0, 0, canvas.width, 1).panel(),
      headerLabels(context, canvas.width, controls.switches(over)),
    );
  }

  hints(): Hint[] {
    if (this.over) return [];
    if (this.isAsked)
      return [
        ["inspect", this.context.t("battle.key.inspect")],
        ["relics", this.context.t("battle.key.relics")],
      ];
    const { t, plan } = this.context;
    const canSwap = plan.view.party.filter(isStanding).length > 1;
    return hintsOf(t, canSwap, plan.battle.canRetreat, plan.targets.length > 1);
  }

  onKey({ action }: Key): boolean {
    if (this.over) return false;
    this.news = null;
    if (this.isAsked && !this.autoplay.on && !["inspect", "speed", "auto"].includes(action ?? "")) {
      // The keys that fight do nothing here, so that one tap too many never spends the meter.
      if (action === "roll-again" || action === "let-stand") this.answer(action === "roll-again");
      return action === "roll-again" || action === "let-stand";
    }
    if (!this.autoplay.on || action === "speed") return action !== null && this.controls.perform(action);
    // The key that takes the party back does nothing else: it was pressed at a moment that has passed.
    this.autoplay.stop();
    return true;
  }

  onMoment({ events }: Moment, before: View): void {
    const view = onField(this.session.run.view);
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
        ? alarmLine(this.context, hurt, this.session.ui.settings.autoStopHp)
        : phaseLine(this.context, events);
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

  private answer(rollsAgain: boolean): void {
    this.session.send(rollsAgain ? { type: "choose", n: 1 } : { type: "leave" });
  }

  private rest(): void {
    this.autoplay.proceed();
    this.session.settle();
  }

  private picture({ width, height }: Canvas, context: BattleTextContext, deciding: boolean): Picture {
    const { show } = this;
    const figures = deciding ? this.figures : show.figures;
    const layout = layOut(figures, width, height, Number(hasBets(context.plan.view)));
    const mood = show.cheered ? "cheering" : context.plan.battle.jeer > 0 ? "jeering" : "watching";
    return {
      context,
      layout,
      state: { figures, marks: show.marks, deciding },
      crowd: { rows: crowdRows(width - 2, layout.crowd, mood), mood },
    };
  }

  private get context(): BattleTextContext {
    const { ui, say } = this.session;
    const { plan } = this.orders;
    const names = unitNames(say, plan.view);
    // A foe that is summoned or replaced in the middle of a command is in only one of its two views.
    const name = (id: string): string =>
      this.figures.some((figure) => figure.id === id)
        ? names(id)
        : kindName(say, "monsters", this.show.figures.find((figure) => figure.id === id) ?? plan.actor);
    return { ...say, plan, name, emoji: ui.emoji, keyLabel: (action) => ui.keyLabel(action) };
  }
}

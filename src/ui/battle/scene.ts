import type { GameEvent, View } from "../../core/index.js";
import type { Moment } from "../../session/index.js";
import { kindName, unitNames, withoutIdleRelics } from "../../text/index.js";
import { type Canvas, type Key, type KeyGroup, type Line, strip } from "../app/index.js";
import { drawBetBar, hasBets, type Scene, type Session, span } from "../scene/index.js";
import { drawRule, type Hint, isNarrow } from "../widgets/index.js";
import { type Beat, beatsOf, withRoll } from "./animation/beats.js";
import { awayIn, drawEffects, drawMotion } from "./animation/effects.js";
import { forceOf } from "./animation/motions.js";
import { firedIn } from "./animation/playback.js";
import { Show } from "./animation/show.js";
import { Autoplay } from "./autoplay.js";
import { Controls } from "./controls.js";
import { drawField, drawPlates } from "./field/field.js";
import { type Figure, figuresAtStart, figuresOf } from "./figures.js";
import { drawHeader } from "./header.js";
import { layOut, type PanelRows } from "./layout.js";
import { isLearning, teachBattle } from "./lessons.js";
import { Orders, type Plan } from "./orders.js";
import { alarmLine, phaseLine, wagerLine } from "./panel/news.js";
import { drawOptions } from "./panel/panel.js";
import { drawReroll } from "./panel/reroll.js";
import { drawRoll, relicChain } from "./panel/roll.js";
import type { BattleTextContext } from "./text-context.js";

/** The field stays on show while a reroll is decided. */
function onField(view: View): View {
  return view.pausedBattle ? { ...view, battle: view.pausedBattle } : view;
}

/** Ids are used again in each battle, so only the latest counts. */
function wasSummoned(history: readonly Pick<Moment, "events">[], id: string): boolean {
  const arrival = history
    .flatMap(({ events }) => events)
    .findLast((event) => event.type === "battle-start" || (event.type === "summon" && event.foe.id === id));
  return arrival?.type === "summon";
}

/** One battle, from its first blow to its last. */
export class BattleScene implements Scene {
  private readonly orders: Orders;
  private readonly autoplay: Autoplay;
  private readonly show: Show;
  private readonly controls: Controls;
  private readonly isLearning: boolean;

  /** The field at the latest decision. */
  private figures: readonly Figure[];
  /** The decision whose outcome is being shown. */
  private decided: Plan | null = null;
  private latest: BattleTextContext | null = null;
  private over = false;
  /** What the player should hear before choosing. It stays until the next key. */
  private news: Line | null = null;

  constructor(private readonly session: Session) {
    const { content, history } = session.run;
    const view = onField(session.run.view);
    this.orders = new Orders(content, view);
    this.autoplay = new Autoplay(session, () => (this.news = wagerLine(this.context)));
    this.show = new Show(session, () => this.rest());
    this.controls = new Controls(session, this.orders, this.autoplay, () => this.context);

    this.isLearning = isLearning(session.coach);
    this.figures = figuresOf(view);
    const opening = history.findLastIndex((moment) => moment.events.some(({ type }) => type === "battle-start"));
    for (const moment of history.slice(Math.max(0, opening))) this.controls.follow(moment.events);
    const events = history.at(-1)?.events ?? [];
    const start = events.findLastIndex(({ type }) => type === "battle-start");
    if (start >= 0) this.show.begin(figuresAtStart(view, events.slice(start)), this.beatsIn(events, start, ""), false);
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
    const { session, show, autoplay, controls, over } = this;
    const { window } = canvas;
    const context = this.contextOf((show.isPending && this.decided) || this.orders.plan);
    const { view, battle, marked } = context.plan;
    const deciding = !show.shot && !over;
    if (deciding && !autoplay.on && !this.isAsked)
      teachBattle(context, session.coach, session.run.history.at(-1)?.events ?? []);
    const layout = layOut(window, {
      units: Math.max(view.party.length, battle.foes.length),
      hasBar: hasBets(view),
      hasRelics: view.relics.length > 0,
      logRows: session.log.rowsNeeded(strip(window, 0, 1).width),
      isLearning: this.isLearning,
    });
    canvas.useDungeon(view.dungeon);
    this.drawArena(canvas.at(layout.field).panel(), context, deciding);
    const panel = canvas.at(layout.panel).panel();
    this.drawPanel(panel, context, layout.rows, deciding);
    if (layout.bar.height > 0)
      drawBetBar(
        canvas.at(layout.bar).panel(),
        session,
        view,
        show.fired,
        marked?.parts.map(({ id }) => id),
      );
    session.log.draw(canvas.at(layout.log), show.upTo);
    // A spectator may inspect the field, but the options are not theirs to click.
    if (session.watching) panel.onClick(() => undefined);
    if (autoplay.on) canvas.onClick(() => autoplay.stop());
    drawHeader(canvas.at(layout.header).panel(), context, isNarrow(canvas) ? [] : controls.switches(over));
  }

  hints(foot: Canvas): Hint[] {
    return this.over ? [] : this.controls.hints(this.isAsked, isNarrow(foot));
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
    const { actor, battle } = (this.decided = orders.plan);
    const blow = before.choices[0]?.blow;
    const beats = withRoll(this.beatsIn(events, 0, actor.id), actor.id, blow ? [blow] : battle.options);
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

  private beatsIn(events: readonly GameEvent[], from: number, actor: string): Beat[] {
    const { content } = this.session.run;
    return beatsOf(events, from, actor).map((beat) => ({
      ...beat,
      effective: withoutIdleRelics(content, beat.events),
    }));
  }

  private answer(rollsAgain: boolean): void {
    if (this.isAsked) this.session.send(rollsAgain ? { type: "choose", n: 1 } : { type: "leave" });
  }

  private rest(): void {
    this.autoplay.proceed();
    this.session.settle();
  }

  /** Only the field shakes, so that the options and the log can be read and clicked. */
  private drawArena(arena: Canvas, context: BattleTextContext, deciding: boolean): void {
    const { show, session } = this;
    const { shot, marks } = show;
    const force = forceOf(session.ui.settings.intensity);
    const jolt = show.jolts.at(shot, force);
    const shaken = arena.region(jolt.x, jolt.y, arena.width, arena.height);
    // Sending every sprite twice more is left to the higher intensities.
    const canvas = force.shake > 1 ? shaken : arena;
    const state = {
      figures: deciding ? this.figures : show.figures,
      marks,
      deciding,
      act: shot?.beat.act ?? null,
      away: shot && awayIn(shot),
      frame: shot ? 1 + (shot.frame >> 1) : 0,
      isCheering: show.cheered,
    };
    const bodies = drawField(canvas, context, state);
    const stage = { canvas, context, bodies, force, ascii: session.ui.ascii };
    if (shot) drawMotion(stage, shot);
    drawPlates(shaken, context, state, bodies, (unit) => this.controls.pick(unit));
    if (shot) drawEffects(stage, shot);
    if (jolt.flash) arena.tint({ fg: "crit", inverse: true });
  }

  private drawPanel(panel: Canvas, context: BattleTextContext, rows: PanelRows, deciding: boolean): void {
    const { controls, autoplay } = this;
    const { shot } = this.show;
    if (shot?.beat.roll) return drawRoll(panel, context, shot, shot.beat.roll);
    if (this.over || autoplay.on) drawRule(panel, 0);
    if (this.over) return;
    if (autoplay.on) return void panel.paragraph(2, span(context.t("battle.auto.on"), "accent"));
    if (context.plan.view.choice === "reroll") return drawReroll(panel, context, rows, (again) => this.answer(again));
    const fired = shot ? firedIn(shot) : [];
    const news = fired.length > 0 ? relicChain(context, fired, panel.width) : deciding ? this.news : null;
    drawOptions(panel, context, rows, controls.entries(context), news, controls);
  }

  private get context(): BattleTextContext {
    return this.contextOf(this.orders.plan);
  }

  private contextOf(plan: Plan): BattleTextContext {
    const { ui, say } = this.session;
    const { latest } = this;
    if (latest?.plan === plan && latest.t === say.t && latest.emoji === ui.emoji) return latest;
    const names = unitNames(say, plan.view);
    // A foe that is summoned or replaced in the middle of a command is in only one of its two views.
    const name = (id: string): string =>
      this.figures.some((figure) => figure.id === id)
        ? names(id)
        : kindName(say, "monsters", this.show.figures.find((figure) => figure.id === id) ?? plan.actor);
    return (this.latest = {
      plan,
      name,
      isSummoned: (id) => wasSummoned(this.session.run.history, id),
      emoji: ui.emoji,
      isTouch: ui.host.hasButtons ?? false,
      keyLabel: (action) => ui.keyLabel(action),
      ...say,
    });
  }
}

import type { GameEvent, OptionView, Risk } from "../../core/index.js";
import { describeRefusal, describeSkill, summary } from "../../text/index.js";
import type { Action } from "../app/index.js";
import type { Session } from "../scene/index.js";
import type { Hint } from "../widgets/index.js";
import type { Autoplay } from "./autoplay.js";
import { isStanding } from "./figures.js";
import type { Switch } from "./header.js";
import { openItems, openRetreat, openSwap } from "./menus.js";
import { looksTrivial, type Orders, outOfReach, skillOf } from "./orders.js";
import { unitPages } from "./pages/inspect.js";
import { PagedDialog, type Page } from "./pages/paged-dialog.js";
import { whyPages } from "./pages/why.js";
import { entriesOf, type Entry } from "./panel/actions.js";
import type { BattleTextContext } from "./text-context.js";

/** What each key and click does in a battle. */
export class Controls {
  /** Who has used which skill in this battle. */
  private readonly used = new Set<string>();

  constructor(
    private readonly session: Session,
    private readonly orders: Orders,
    private readonly autoplay: Autoplay,
    private readonly context: () => BattleTextContext,
  ) {}

  /** Says whether the action means anything here. */
  perform(action: Action): boolean {
    const { session, orders } = this;
    const handlers: Partial<Record<Action, () => void>> = {
      inspect: () => this.inspect(orders.plan.target ?? orders.plan.marked?.hits[0]?.target),
      why: () => this.why(),
      speed: () => session.ui.changeSettings({ speed: session.ui.settings.speed === 1 ? 2 : 1 }),
      safe: () => this.act("safe"),
      normal: () => this.act("normal"),
      risky: () => this.act("risky"),
      confirm: () => this.act(),
      left: () => this.stepTarget(-1),
      right: () => this.stepTarget(1),
      up: () => orders.stepRisk(-1),
      down: () => orders.stepRisk(1),
      attack: () => this.cycle("attack"),
      skill: () => this.cycle("skill"),
      defend: () => this.cycle("defend"),
      use: () => openItems(session, this.context()),
      swap: () => openSwap(session, this.context()),
      retreat: () => openRetreat(session, this.context()),
      auto: () => (orders.plan.battle.trivial ? this.autoplay.rush() : this.autoplay.start()),
    };
    const handler = handlers[action];
    handler?.();
    return handler !== undefined;
  }

  entries(context = this.context()): Entry[] {
    return entriesOf(context, (skill) => this.used.has(`${context.plan.actor.id} ${skill}`));
  }

  /** The keys that the panel does not show. A narrow header has no room for the switches, so they are among them. */
  hints(isAsked: boolean, isNarrow: boolean): Hint[] {
    const { t, plan } = this.context();
    const { trivial, canRetreat } = plan.battle;
    const hints: (Hint | false)[] = [
      isNarrow && ["auto", t(trivial ? "battle.switch.finish" : "battle.switch.auto")],
      !isAsked && ["use", t("battle.key.use")],
      ["inspect", t("battle.key.inspect")],
      ["look-up", t("frame.look-up")],
      !isAsked && plan.view.party.filter(isStanding).length > 1 && ["swap", t("battle.key.swap")],
      !isAsked && canRetreat && ["retreat", t("battle.key.retreat")],
      !isAsked && ["why", t("battle.key.why")],
      !isAsked && plan.targets.length > 1 && [["left", "right"], t("battle.key.target"), "keyboard"],
      isNarrow && ["speed", this.speedLabel()],
      ["help", t("run.key.help")],
      ["relics", t("battle.key.relics")],
      ["route", t("run.key.route")],
    ];
    return hints.filter((hint) => hint !== false);
  }

  /** Hears what happens in the battle. */
  follow(events: readonly GameEvent[]): void {
    for (const event of events)
      if (event.type === "act" && event.skill !== null) this.used.add(`${event.source} ${event.skill}`);
  }

  /** [Auto] and [x2]. */
  switches(over: boolean): Switch[] {
    const { session, autoplay } = this;
    const { t, keyLabel, plan } = this.context();
    const { trivial } = plan.battle;
    const auto: Switch = {
      key: keyLabel("auto"),
      label: autoplay.on
        ? t("battle.switch.on", { name: t("battle.switch.auto") })
        : t(trivial ? "battle.switch.finish" : "battle.switch.auto"),
      on: autoplay.on,
      advised: looksTrivial(session.run.content, plan),
      click: () => (autoplay.on ? autoplay.stop() : this.perform("auto")),
    };
    const on = session.ui.settings.speed === 2;
    const speed = { key: keyLabel("speed"), label: this.speedLabel(), on, click: () => this.perform("speed") };
    return session.watching || over ? [speed] : [auto, speed];
  }

  take({ command }: OptionView): void {
    this.act(command.risk);
  }

  choose({ action, closed }: Entry): void {
    if (!closed) return this.orders.chooseAction(action);
    const context = this.context();
    const skill = skillOf(action);
    if (skill) this.session.log.remark(summary(describeSkill(context, skill)));
    this.session.log.remark(describeRefusal(context, closed.code, context.plan.view, closed.command), "warning");
  }

  /** A click on a unit aims at it; if it is aimed at already, or cannot be, the click inspects it. */
  pick(unit: string): void {
    const { targets, target } = this.orders.plan;
    if (unit !== target && targets.includes(unit) && !this.session.watching) this.orders.chooseTarget(unit);
    else this.inspect(unit);
  }

  /** With nobody else to aim at, it says why. */
  private stepTarget(step: 1 | -1): void {
    const { plan } = this.orders;
    if (plan.targets.length === 1 && outOfReach(plan).length > 0)
      this.session.log.remark(describeRefusal(this.context(), "out-of-reach"));
    this.orders.stepTarget(step);
  }

  private speedLabel(): string {
    const { t, settings } = this.session.ui;
    return t(settings.speed === 2 ? "battle.switch.on" : "battle.switch.off", { name: "x2" });
  }

  private act(risk?: Risk): void {
    const command = this.orders.commit(risk);
    if (command) this.session.send(command);
    else if (this.orders.plan.action) this.session.log.remark(describeRefusal(this.context(), "risk-gone"), "warning");
  }

  /** The next open action of a kind; if none is, the reason. */
  cycle(key: Entry["key"]): void {
    const all = this.entries().filter((entry) => entry.key === key);
    const open = all.filter(({ closed }) => !closed);
    const next = open[(open.findIndex(({ action }) => action === this.orders.plan.action) + 1) % open.length] ?? all[0];
    if (next) this.choose(next);
    else this.session.log.remark(this.context().t("battle.skill.none"));
  }

  private inspect(unit: string | undefined): void {
    const pages = unitPages(this.context());
    this.open(pages, unit ? pages.findIndex((page) => page.unit === unit) : 0);
  }

  private why(): void {
    const { options, marked } = this.orders.plan;
    this.open(whyPages(this.context(), this.session.run), marked ? options.indexOf(marked) : 0);
  }

  private open(pages: Page[], index: number): void {
    const { ui } = this.session;
    if (pages[index]) ui.push(new PagedDialog(ui, pages, index));
  }
}

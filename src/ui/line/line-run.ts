import type { GameEvent, Risk, View } from "../../core/index.js";
import { type Order, refusalError, type Run } from "../../session/index.js";
import { type Description, descriptionLines, describeFeat, narrate, summary, unitNames } from "../../text/index.js";
import { Aim } from "./aim.js";
import { Briefing } from "./briefing.js";
import type { LineConsole } from "./line-console.js";
import { sentence } from "./words.js";

/** A typed word's work. It returns false to pass on a line that is not meant for it after all. */
export type Verb = (game: LineRun, words: string[]) => unknown;

/** Sightings are left to the briefing, which also says where each thing is. */
function isStory(event: GameEvent): boolean {
  if (event.type === "stop") return event.reason !== "item" && event.reason !== "gate";
  return event.type !== "spot-pack" && event.type !== "spot-item" && event.type !== "spot-gate";
}

/** Runs the game as lines of text, for screen readers. */
export class LineRun {
  readonly aim = new Aim();
  readonly briefing: Briefing;
  /** What Enter repeats. Each battle starts without one, so that an Enter meant for the floor strikes no blow. */
  lastRisk: Risk | null = null;
  /** Items keep the numbers they were read out with, so that selling one does not renumber the rest. */
  bagOrder: string[] = [];
  private readonly oldFeats: Set<string>;

  constructor(
    readonly io: LineConsole,
    readonly run: Run,
  ) {
    this.briefing = new Briefing(io, run, this.aim);
    this.oldFeats = new Set(Object.keys(io.player.profile.feats));
  }

  get view(): View {
    return this.run.view;
  }

  get heroes(): { id: string; name: string }[] {
    const names = unitNames(this.io, this.view);
    return this.view.party.map(({ id }) => ({ id, name: names(id) }));
  }

  /** Gives an order and says what came of it, or why not. */
  send(order: Order): void {
    const told = this.act(order);
    if (told) this.report(told);
  }

  /** The story of an accepted order, not yet said. A refusal is said at once. */
  act(order: Order): string[] | null {
    const { io, run } = this;
    const before = run.view;
    const result = run.send(order);
    if (!result.ok) {
      io.say(refusalError(io.t, run, result.code, order.type === "auto" ? undefined : order).message);
      return null;
    }
    this.aim.newTurn();
    if (result.events.some(({ type }) => type === "battle-end")) {
      this.lastRisk = null;
      this.aim.turnTo("");
      this.briefing.endBattle();
    }
    const feats = run.practice
      ? []
      : run.view.feats.filter((id) => !before.feats.includes(id) && !this.oldFeats.has(id));
    return [
      ...narrate(io, result.events.filter(isStory), before, run.view).map(({ text }) => text),
      // The ending tells of its own.
      ...(run.view.outcome ? [] : feats.map((id) => io.t("line.feat", { feat: summary(describeFeat(io, id)) }))),
    ];
  }

  report(story: readonly string[]): void {
    const { io } = this;
    const lines = [...story.map(sentence), ...this.briefing.news()];
    io.say(...(lines.length > 0 ? lines : [io.t("line.quiet")]));
    this.teach();
  }

  describe(...descriptions: Description[]): void {
    this.io.say(...descriptions.flatMap(descriptionLines).map(sentence));
  }

  /** The first time that each part of the game comes up, one line says what to type. */
  private teach(): void {
    const { player, t } = this.io;
    const { mode, choice, packs, bag } = this.view;
    if (mode === "over" || !player.settings.hints) return;
    const due = [
      choice === "shop" || choice === "relic" || choice === "wager" || choice === "reroll" ? choice : mode,
      (choice === "gates" || this.view.gates.length > 0) && "route",
      mode === "explore" && packs.length > 0 && "foe",
      mode !== "battle" && bag.some(({ id }) => this.run.content.items.get(id)?.slot) && "gear",
    ] as const;
    const topic = due.find((each) => each && !player.profile.hints.includes(`line-${each}`));
    if (!topic) return;
    player.seeHint(`line-${topic}`);
    this.io.say(t(`line.hint.${topic}`));
  }
}

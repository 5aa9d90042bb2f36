import type { GameEvent, Risk, View } from "../../core/index.js";
import { noticeText, type Order, refusalError, type Run } from "../../play/index.js";
import { descriptionLines, type Description, narrate, unitNames } from "../../text/index.js";
import { Aim } from "./aim.js";
import { Briefing } from "./briefing.js";
import type { Talk } from "./talk.js";
import { sentence } from "./words.js";

/** A typed word's work. It returns false to pass on a line that is not meant for it after all. */
export type Verb = (table: Table, words: string[]) => unknown;

/** Sightings are left to the briefing, which also says where each thing is. */
function isStory(event: GameEvent): boolean {
  if (event.type === "stop") return event.reason !== "item" && event.reason !== "gate";
  return event.type !== "spot-pack" && event.type !== "spot-item" && event.type !== "spot-gate";
}

/** A run being played by ear. */
export class Table {
  readonly aim = new Aim();
  readonly briefing: Briefing;
  /** What Enter repeats. Each battle starts without one, so that an Enter meant for the floor strikes no blow. */
  lastRisk: Risk | null = null;
  /** Items keep the numbers they were read out with, so that selling one does not renumber the rest. */
  bagOrder: string[] = [];

  constructor(
    readonly talk: Talk,
    readonly run: Run,
  ) {
    this.briefing = new Briefing(talk, run, this.aim);
  }

  get view(): View {
    return this.run.view;
  }

  get heroes(): { id: string; name: string }[] {
    const names = unitNames(this.talk, this.view);
    return this.view.party.map(({ id }) => ({ id, name: names(id) }));
  }

  /** Gives an order and says what came of it, or why not. */
  send(order: Order): void {
    const told = this.act(order);
    if (told) this.report(told);
  }

  /** The story of an accepted order, not yet said. A refusal is said at once. */
  act(order: Order): string[] | null {
    const { talk, run } = this;
    const before = run.view;
    const result = run.send(order);
    if (!result.ok) {
      talk.say(refusalError(talk.t, run, result.code, order.type === "auto" ? undefined : order).message);
      return null;
    }
    this.aim.newTurn();
    if (result.events.some(({ type }) => type === "battle-end")) {
      this.lastRisk = null;
      this.aim.turnTo("");
      this.briefing.endBattle();
    }
    return narrate(talk, result.events.filter(isStory), before, run.view).map(({ text }) => text);
  }

  report(story: readonly string[]): void {
    const { talk } = this;
    const lines = [...story.map(sentence), ...this.briefing.news()];
    talk.say(...(lines.length > 0 ? lines : [talk.t("line.quiet")]));
    talk.quote(...talk.player.takeNotices().map((notice) => noticeText(talk.t, notice)));
    this.teach();
  }

  describe(...descriptions: Description[]): void {
    this.talk.say(...descriptions.flatMap(descriptionLines).map(sentence));
  }

  /** The first time that each part of the game comes up, one line says what to type. */
  private teach(): void {
    const { player, t } = this.talk;
    const { mode, choice, packs, bag } = this.view;
    if (mode === "over" || !player.settings.hints) return;
    const due = [
      choice === "shop" ? "shop" : mode,
      mode === "explore" && packs.length > 0 && "foe",
      mode !== "battle" && bag.some(({ id }) => this.run.content.items.get(id)?.slot) && "gear",
    ] as const;
    const topic = due.find((each) => each && !player.profile.hints.includes(`line-${each}`));
    if (!topic) return;
    player.seeHint(`line-${topic}`);
    this.talk.say(t(`line.hint.${topic}`));
  }
}

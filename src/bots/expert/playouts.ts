// Futures played out from a view. Sample N has the same world and the same dice whichever move it starts with.

import {
  apply,
  type Command,
  type Content,
  type GameEvent,
  imagine,
  imagineBout,
  imagineFight,
  newDice,
  type PackView,
  type RunState,
  type View,
  viewOf,
} from "../../core/index.js";
import { sum } from "../../lib/index.js";
import type { Bot } from "../bot.js";
import { BattleCost } from "./power.js";

/** No stage takes this many commands, so a pack's odd rules cannot hold a playout for ever. */
const COMMAND_LIMIT = 600;
/** Sparring starts below full health, so that healing counts. */
const SPARRING_HEALTH = 0.85;

export class Playouts {
  /** Commands played so far: the measure of work, which unlike time is the same on every machine. */
  work = 0;

  constructor(
    private readonly content: Content,
    private readonly player: Bot,
  ) {}

  /** What is seen straight after a command; null if it is refused. */
  after(view: View, command: Command, seed = ""): View | null {
    const state = imagine(this.content, view, seed);
    this.work++;
    return apply(this.content, state, command).ok ? viewOf(this.content, state, "brief") : null;
  }

  /** Plays the command, and on until its battle is over or the party is about to take a gate. Null if it is refused. */
  play(view: View, command: Command, seed: string): View | null {
    const state = imagine(this.content, view, seed);
    return this.step(state, view, command, seed) && this.playOn(state, seed, view.battle !== null);
  }

  fight(view: View, pack: PackView, seed: string): View {
    return this.playOn(imagineFight(this.content, view, seed, pack), seed, true);
  }

  /** One bout of the party as it is, with nothing in its bag. */
  spar(view: View, kind: "elite" | "boss", seed: string): BattleCost {
    const { content } = this;
    const party = view.party.map((hero) => ({ ...hero, hp: Math.ceil(hero.maxHp * SPARRING_HEALTH), statuses: [] }));
    const { state, events } = imagineBout(
      content,
      { ...view, party, bag: [], belly: content.rules.belly.max },
      seed,
      kind,
    );
    const cost = new BattleCost(sum(party, ({ maxHp }) => maxHp));
    cost.note(events);
    for (let count = 0; !cost.result && count < COMMAND_LIMIT; count++) {
      const now = viewOf(content, state, "brief");
      cost.note(this.step(state, now, this.player.decide(now), seed) ?? []);
    }
    return cost;
  }

  private playOn(state: RunState, seed: string, endsWithBattle: boolean): View {
    for (let count = 0; ; count++) {
      const view = viewOf(this.content, state, "brief");
      if (view.outcome || (endsWithBattle && !state.battle) || count === COMMAND_LIMIT) return view;
      const next = this.player.decide(view);
      if (takesGate(view, next)) return view;
      this.step(state, view, next, seed);
    }
  }

  /** Each hero's turn has dice of its own, so that two futures roll alike even after they have parted. */
  private step(state: RunState, { battle, tally, choice }: View, command: Command, seed: string): GameEvent[] | null {
    if (battle && !choice) state.dice.battle = newDice(seed, tally.battles, battle.turn, battle.actor);
    this.work++;
    const result = apply(this.content, state, command);
    return result.ok ? result.events : null;
  }
}

export function takesGate({ choice }: View, { type }: Command): boolean {
  return type === "gate" || (choice === "gates" && type === "choose");
}

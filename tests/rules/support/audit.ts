import { content } from "./content.js";
import {
  type Command,
  type GameEvent,
  type IntentView,
  movesOf,
  type SideEffect,
  type View,
} from "../../../src/core/index.js";
import { formatCommand } from "../../../src/session/index.js";

type Happening = { type: string; target: string | null; id?: string; amount?: number; turns?: number };

const VULNERABLE = 1 + content.statuses.get("vulnerable")!.effects![0]!.percent / 100;

/** After one of these the blows that follow find other targets, or other rows. */
const MOVES_UNITS = ["death", "swap", "advance", "revive", "retarget", "flee"];

/** Holds what was on screen against the events of the next command. Every rule must pass it. */
export class Audit {
  readonly lies: string[] = [];
  /** The chance shown for each roll, and whether it succeeded. */
  readonly rolls: { chance: number; landed: boolean }[] = [];
  readonly counts = {
    blows: 0,
    foeMoves: 0,
    laterMoves: 0,
    openings: 0,
    holds: 0,
    effects: 0,
    rerolls: 0,
    exposures: 0,
  };
  private view!: View;

  /** A blow that waits on a reroll, which is held against its forecast once it is over. */
  private missed: { view: View; command: Command; events: GameEvent[] } | null = null;

  check(view: View, command: Command, events: GameEvent[]): void {
    const { missed } = this;
    if (missed) {
      this.missed = null;
      this.counts.rerolls++;
      const at = events.findIndex(({ type }) => type === "act");
      if (command.type === "leave") return this.check(missed.view, missed.command, [...missed.events, ...events]);
      const shown = view.choices[0]!.blow!;
      for (const event of actionAt(events, at)) {
        const range = event.type === "hit" && !event.crit && shown.hits.find(({ target }) => target === event.target);
        if (range) this.expect(event.damage >= range.min && event.damage <= range.max, "reroll", shown, event);
      }
      // The second roll takes the place of the first, whose miss still counts as a roll.
      const first = missed.events.findLastIndex(({ type }) => type === "act");
      const charge = missed.events.slice(first).filter(({ type }) => type === "charge");
      this.rolls.push({ chance: shown.chance, landed: false });
      const options = missed.view.battle!.options.map((option) => ({
        ...option,
        effects: [...option.effects, ...shown.effects.map((effect) => ({ ...effect, when: "reroll" }))],
      }));
      return this.check({ ...missed.view, battle: { ...missed.view.battle!, options } }, missed.command, [
        ...missed.events.slice(0, first),
        events[at]!,
        ...charge,
        ...events.slice(at + 1),
      ]);
    }
    if (events.at(-1)?.type === "choice" && events.at(-1).kind === "reroll") {
      this.missed = { view, command, events: events.slice(0, -1) };
      return;
    }
    this.view = view;
    const start = events.findIndex(({ type }) => type === "battle-start");
    if (start >= 0) this.checkOpening(events.slice(start));
    if (!view.battle) return;
    const end = events.findIndex(({ type }) => type === "battle-end");
    // What a victory sets off comes after the last fall.
    const last = end < 0 ? -1 : events.slice(0, end).findLastIndex(({ type }) => type === "death");
    const spoils = events.findIndex((event, at) => last >= 0 && at > last && event.type === "relic");
    const fought = end < 0 ? events : events.slice(0, spoils < 0 ? end : Math.min(spoils, end));
    this.checkOption(command, fought);
    this.checkFoes(fought);
    this.checkExposure(fought);
  }

  /** What comes in after a Risky miss is no more than the forecast said. */
  private checkExposure(events: GameEvent[]) {
    const { actor, exposed } = this.view.battle!;
    const own = actionAt(events, 0);
    const isOpened = own.some((event) => event.type === "miss" && event.source === actor && event.risk === "risky");
    if (!isOpened || own.some(({ type }) => type === "hit") || events.some(({ type }) => MOVES_UNITS.includes(type)))
      return;
    const blows = events.filter((event) => event.type === "hit" && event.target === actor);
    this.expect(blows.reduce((total, { damage }) => total + damage, 0) <= exposed, "exposure", exposed, blows);
    if (blows.length > 0) this.counts.exposures++;
  }

  private expect(holds: unknown, what: string, shown: unknown, happened: unknown) {
    const { seed, stage, battle } = this.view;
    if (!holds)
      this.lies.push(
        `${what}, seed ${seed}, stage ${stage}, turn ${battle?.turn}: ${JSON.stringify({ happened, shown })}`,
      );
  }

  /** Before the party's first decision, a foe makes one plain move at most. */
  private checkOpening(events: GameEvent[]) {
    const acts = events.filter((event) => event.type === "act" && event.source.startsWith("f"));
    for (const act of acts) {
      const isPlain = act.skill === null && (act.action !== "attack" || act.risk === "normal");
      this.expect(isPlain && acts.filter(({ source }) => source === act.source).length === 1, "opening", null, act);
      this.counts.openings++;
    }
    this.expect(!events.some((event) => event.type === "hit" && event.crit), "opening crit", null, events);
  }

  private checkOption(command: Command, events: GameEvent[]) {
    const option = this.view.battle!.options.find((each) => formatCommand(each.command) === formatCommand(command));
    const [act, ...results] = actionAt(events, 0);
    if (!option || act?.type !== "act" || act.action === "wind-up") return;
    const defence = results.find((event) => event.type === "defend");
    const hits = results.filter((event) => event.type === "hit");
    const landed = defence ? defence.success : hits.length > 0;
    const spared = landed ? results.flatMap((event) => (event.type === "miss" ? event.target : [])) : [];
    const isEach = act.skill !== null && content.skills.get(act.skill).rollsEach;
    if (isEach)
      for (const id of act.targets)
        this.rolls.push({ chance: option.chance, landed: hits.some(({ target }) => target === id) });
    else if (act.risk !== null) this.rolls.push({ chance: option.chance, landed });
    if (defence) this.expect(!landed || defence.block >= option.block, "block", option, defence);
    const stopped = results.some((event) => event.type === "charge" && !event.through);
    for (const hit of stopped ? hits.slice(0, 1) : hits) {
      const { min, max } = stopped ? option.charge! : option.hits.find(({ target }) => target === hit.target)!;
      const [least, most] = hit.crit ? [Math.floor(min * 1.5), (max + 1) * 1.5] : [min, max];
      this.expect(hit.damage >= least && hit.damage <= most, "damage", option, hit);
      this.counts.blows++;
    }
    if (stopped) return;
    this.checkEffects(option.effects, results, landed, spared.length === 0);
    const isSpared = (id: string) =>
      spared.includes(id) ||
      results.some((event) => event.unit === id || (event.type === "death" && event.target === id));
    const interrupted = results.flatMap((event) => (event.type === "interrupt" ? event.target : []));
    if (landed)
      this.expect(
        option.interrupts.every((id) => interrupted.includes(id) || isSpared(id)),
        "interrupt",
        option,
        results,
      );
  }

  private checkFoes(events: GameEvent[]) {
    const battle = this.view.battle!;
    const played = new Set<IntentView>();
    let turn = battle.turn;
    let order = battle.order;
    events.forEach((event, at) => {
      if (event.type === "hold") this.counts.holds++;
      if (event.type === "turn") {
        ({ turn, order } = event);
        const isForeseen = (id: string) => battle.nextOrder.includes(id) && order.includes(id);
        if (turn === battle.turn + 1)
          this.expect(
            order.filter(isForeseen).join() === battle.nextOrder.filter(isForeseen).join(),
            "order",
            battle.nextOrder,
            order,
          );
      }
      if (event.type !== "act" || !event.source.startsWith("f") || event.action === "wait") return;
      const foe = battle.foes.find(({ id }) => id === event.source);
      const intent = foe && movesOf(foe).find((each) => each.turn === turn);
      this.counts.foeMoves++;
      if (!intent || played.has(intent)) return this.expect(false, "unseen move", foe, event);
      if (intent !== foe.intent) this.counts.laterMoves++;
      played.add(intent);
      this.checkMove(intent, events.slice(0, at), actionAt(events, at));
    });
  }

  private checkMove(intent: IntentView, before: GameEvent[], [act, ...results]: GameEvent[]) {
    const hits = results.filter((event) => event.type === "hit");
    const hasMoved = [...before, ...results.slice(0, 1)].some(
      (event) => MOVES_UNITS.includes(event.type) || (event.type === "charge" && !event.through),
    );
    // What the party did is its own doing, and was in that option's forecast.
    const exposed = before.flatMap((event, at) =>
      event.type === "status" &&
      event.status === "vulnerable" &&
      before.slice(0, at).findLast(({ type }) => type === "act")?.source === event.target
        ? event.target
        : [],
    );
    const most = (target: string, shown: number) => (exposed.includes(target) ? (shown + 1) * VULNERABLE : shown);
    if (intent.interruptible && before.some((event) => event.type === "interrupt" && event.target === act.source)) {
      this.expect(act.action === "attack" && act.risk === "safe", "interrupted move", intent, act);
      const shown = intent.ifInterrupted;
      for (const hit of hasMoved ? [] : hits)
        this.expect(
          hit.target === shown?.target && hit.damage <= most(hit.target, shown.damage),
          "interrupted blow",
          intent,
          hit,
        );
      return;
    }
    const isSame =
      act.action === intent.action && act.skill === intent.skill && (act.risk ?? intent.risk) === intent.risk;
    this.expect(isSame && !intent.stunned, "move", intent, act);
    if (act.action === "wind-up") return;
    const landed = hits.length > 0 || results.some((event) => event.type === "defend" && event.success);
    if (act.risk !== null) this.rolls.push({ chance: intent.chance, landed });
    if (hasMoved) return;
    const own = actionAt(before, 0);
    const isWeakened =
      own.some(({ type }) =>
        ["status", "status-end", "defend", "disarm", "block", "heal", "interrupt", "broken", "use", "retreat"].includes(
          type,
        ),
      ) || before.some((event) => event.type === "stunned" || (event.type === "status" && event.target === act.source));
    for (const hit of hits) {
      const shown = intent.hits.find(({ target }) => target === hit.target);
      this.expect(
        shown && hit.damage <= most(hit.target, shown.max) && (isWeakened || hit.damage >= shown.min),
        "foe's damage",
        intent,
        hit,
      );
      this.counts.blows++;
    }
    const isFirst = !before.slice(own.length).some(({ type }) => type === "act" || type === "turn");
    // What Block throws back follows the Block, which a hero's own blow on spikes wears down.
    const isWorn = own.some((event) => event.type === "damage" && event.blocked > 0);
    this.checkEffects(intent.effects, results, landed, isFirst && !isWeakened && !isWorn && exposed.length === 0);
  }

  /** All that happened was shown, and all that was shown as certain happened. `isFresh`: nothing came in between. */
  private checkEffects(shown: SideEffect[], results: GameEvent[], landed: boolean, isFresh: boolean) {
    // Being unarmed is what a disarming means, and is not forecast a second time.
    const happened = results.flatMap(happeningOf).filter(({ id }) => id !== "unarmed");
    const fell = results.some(({ type }) => type === "death");
    const crit = results.some((event) => event.type === "hit" && event.crit);
    const matches = (effect: SideEffect, each: Happening) =>
      effect.type === each.type && effect.target === each.target && (each.id === undefined || each.id === effect.id);
    for (const each of happened) {
      const forecasts = shown.filter((effect) => matches(effect, each));
      this.counts.effects++;
      // A fall sets off effects of its own, and Stun is resisted by whoever has just lost an action to it.
      if (forecasts.length === 0) this.expect(fell || !isFresh, "side effect", shown, each);
      else if (each.amount !== undefined && isFresh && !crit && !this.had(each))
        this.expect(
          forecasts.some(
            ({ min, max }) => each.amount! <= max && (each.amount! >= min || ["heal", "pay"].includes(each.type)),
          ),
          "amount",
          forecasts,
          each,
        );
    }
    if (fell || !isFresh) return;
    for (const effect of shown) {
      const isDue = effect.when === "always" || effect.when === (landed ? "hit" : "miss");
      if (!isDue || !["afflict", "block", "hurt", "focus", "gold"].includes(effect.type)) continue;
      const came = happened.some((each) => matches(effect, each));
      if (effect.chance === 100) this.expect(came, "missing effect", effect, results);
      else if (shown.filter((other) => matches(other, effect)).length === 1)
        this.rolls.push({ chance: effect.chance, landed: came });
    }
  }

  /** A status that a unit has already keeps the stronger dose. */
  private had({ target, id }: Happening) {
    const units = [...this.view.party, ...this.view.battle!.foes];
    return units.some((unit) => unit.id === target && unit.statuses.some((status) => status.id === id));
  }
}

function happeningOf(event: GameEvent): Happening[] {
  switch (event.type) {
    case "status":
      return [{ type: "afflict", target: event.target, id: event.status, amount: event.dose }];
    case "resist":
      return [{ type: "resist", target: event.target, id: event.status }];
    case "heal":
      return [{ type: "heal", target: event.target, amount: event.amount }];
    case "gold":
      return [{ type: "gold", target: null, amount: event.amount }];
    case "damage":
      if (event.by === "cost") return [{ type: "pay", target: event.target, amount: event.damage }];
      return event.by === "effect" ? [{ type: "hurt", target: event.target, amount: event.damage }] : [];
    case "disarm":
    case "revive":
      return [{ type: event.type, target: event.target }];
    case "block":
    case "focus":
    case "refresh":
      return [{ type: event.type, target: event.unit }];
    case "summon":
      return [{ type: "summon", target: null, id: event.foe.kind! }];
    default:
      return [];
  }
}

/** One `act` and its results. */
function actionAt(events: GameEvent[], at: number) {
  const ends = (event: GameEvent) => ["act", "turn", "turn-end", "phase", "stunned", "hold"].includes(event.type);
  const end = events.findIndex((event, index) => index > at && ends(event));
  return events.slice(at, end < 0 ? undefined : end);
}

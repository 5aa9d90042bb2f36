import type { Command, EventOf, FoeView, GameEvent, View } from "../../../src/core/index.js";
import { formatCommand } from "../../../src/protocol/index.js";
import { content } from "./content.js";

/** After one of these an intent is shown anew, so the one on show before it no longer binds. */
const REVISES_ACTION = ["interrupt", "broken", "stunned", "status"];
const REVISES_BLOW = [
  ...REVISES_ACTION,
  "retarget",
  "defend",
  "disarm",
  "death",
  "swap",
  "charge",
  "phase",
  "revive",
  "block",
];

/** Holds what a view promised against the events of the next command. */
export class Audit {
  readonly lies: string[] = [];
  /** The chance shown for each roll, and whether it succeeded. */
  readonly rolls: { chance: number; landed: boolean }[] = [];
  blows = 0;

  check(view: View, command: Command, events: GameEvent[]) {
    if (!view.battle) return;
    const end = events.findIndex(({ type }) => type === "battle-end");
    const fought = end < 0 ? events : events.slice(0, end);
    this.checkOption(view, command, fought);
    for (const foe of view.battle.foes) if (foe.intent) this.checkIntent(view, foe, fought);
  }

  private expect(holds: boolean, { seed, stage, battle }: View, shown: unknown, happened: unknown) {
    if (!holds)
      this.lies.push(`seed ${seed}, stage ${stage}, turn ${battle!.turn}: ${JSON.stringify({ shown, happened })}`);
  }

  private checkOption(view: View, command: Command, events: GameEvent[]) {
    const option = view.battle!.options.find((each) => formatCommand(each.command) === formatCommand(command));
    const [act, ...results] = actionAt(events, 0);
    if (!option || act?.type !== "act" || act.risk === null) return;
    if (results[0]?.type === "defend") {
      const { success, block } = results[0];
      this.expect(!success || block >= option.block, view, option, results[0]);
      return void this.rolls.push({ chance: option.chance, landed: success });
    }
    const hits = results.filter((event) => event.type === "hit");
    this.rolls.push({ chance: option.chance, landed: hits.length > 0 });
    const stopped = results.some((event) => event.type === "charge" && !event.through);
    for (const hit of stopped ? hits.slice(0, 1) : hits) {
      const { min, max } = stopped ? option.charge! : option.hits.find(({ target }) => target === hit.target)!;
      const [least, most] = hit.crit ? [Math.floor(min * 1.5), (max + 1) * 1.5] : [min, max];
      this.expect(hit.damage >= least && hit.damage <= most, view, option, hit);
      this.blows++;
    }
    const interrupted = results.flatMap((event) => (event.type === "interrupt" ? event.target : []));
    const spared = (id: string) =>
      results.some((event) => event.unit === id || (event.type === "death" && event.target === id));
    if (hits.length > 0 && !stopped)
      this.expect(
        option.interrupts.every((id) => interrupted.includes(id) || spared(id)),
        view,
        option,
        results,
      );
  }

  private checkIntent(view: View, foe: FoeView, events: GameEvent[]) {
    const intent = foe.intent!;
    const at = events.findIndex((event) => event.type === "act" && event.source === foe.id);
    const before = events.slice(0, at);
    // A defence for the turn on show has been made already.
    if (at < 0 || (intent.action === "defend" && intent.turn === view.battle!.turn)) return;
    if (before.some((event) => REVISES_ACTION.includes(event.type) && [event.target, event.unit].includes(foe.id)))
      return;
    const [act, ...results] = actionAt(events, at) as [EventOf<"act">, ...GameEvent[]];
    const same =
      act.action === intent.action && act.skill === intent.skill && (act.risk ?? intent.risk) === intent.risk;
    this.expect(same && !intent.stunned, view, intent, act);
    if (act.risk === null || act.action === "defend") return;

    const hits = results.filter((event) => event.type === "hit");
    this.rolls.push({ chance: intent.chance, landed: hits.length > 0 });
    if ([...before, results[0]!].some(({ type }) => REVISES_BLOW.includes(type))) return;
    for (const hit of hits) {
      const target = view.party.find(({ id }) => id === hit.target)!;
      const shown = intent.hits.find((each) => each.target === hit.target)?.damage ?? NaN;
      if (isConditional(foe) || isConditional(target)) continue;
      // Where the order of the next turn decides whether a defence or a Risky miss still counts, the worse is shown.
      const mayBeLess =
        intent.turn > view.battle!.turn && (target.defending || target.statuses.some(({ id }) => id === "vulnerable"));
      this.expect(
        hit.damage === shown || (hit.damage < shown && (mayBeLess || before.some(({ type }) => type === "status-end"))),
        view,
        intent,
        hit,
      );
      this.blows++;
    }
  }
}

/** One `act` and its results. */
function actionAt(events: GameEvent[], at: number) {
  const end = events.findIndex(({ type }, index) => index > at && (type === "act" || type === "turn"));
  return events.slice(at, end < 0 ? undefined : end);
}

/** Whether its blows, dealt or taken, hang on HP or Block, which any blow in between may change. */
function isConditional({ skills, gear }: Pick<FoeView, "skills" | "gear">) {
  const sources = [
    ...skills.map((id) => content.skills.get(id)),
    ...Object.values(gear).map((id) => content.items.get(id)),
  ];
  return sources.some((source) =>
    source.effects?.some(({ when }) => when?.hpBelow || when?.targetHpBelow || when?.hasBlock),
  );
}

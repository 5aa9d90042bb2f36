import {
  type Cause,
  type Content,
  type GameEvent,
  newRun,
  type RunSetup,
  type Tally,
  viewOf,
} from "../../core/index.js";
import { sum } from "../../lib/index.js";
import type { Match, Outcome } from "./loop.js";

/** One playing of a scenario's battle. */
export interface TrialReport {
  outcome: Outcome;
  cause: Cause | null;
  tally: Tally;
  turns: number;
  /** The party's HP at the start less its HP at the end, before the fallen get up. */
  hpLost: number;
  maxHp: number;
  heroActions: number;
  /** The share of their HP that the foes listed in the scenario lost, 0 to 1. */
  foeHpTaken: number;
  /** The foes' blows that landed, and their damage added up as shares of each target's max HP. */
  foeHits: number;
  foeHitShares: number;
}

export function trialMatch(content: Content, setup: RunSetup): Match<TrialReport> {
  const { state, events: opening } = newRun(content, setup);
  // Swift foes have struck before the first view, so the starting HP comes from the scenario.
  const heroes = viewOf(content, state).party.map(({ id, maxHp }, index) => {
    return { id, maxHp, hp: Math.min(maxHp, setup.scenario?.party?.[index]?.hp ?? maxHp) };
  });
  const foes = opening.find((event) => event.type === "battle-start")?.foes ?? [];
  const heroOf = new Map(heroes.map((hero) => [hero.id, hero]));
  const hp = new Map<string, number>();
  const counts = { turns: 0, heroActions: 0, foeHits: 0, foeHitShares: 0 };
  let ended = false;

  const note = (events: GameEvent[]): void => {
    for (const event of events) {
      if (ended) return;
      if ("hpAfter" in event) hp.set(event.target, event.hpAfter);
      if (event.type === "act") {
        if (heroOf.has(event.source) && event.action !== "counter") counts.heroActions++;
      } else if (event.type === "hit") {
        const hero = heroOf.get(event.target);
        counts.foeHits += hero ? 1 : 0;
        counts.foeHitShares += hero ? event.damage / hero.maxHp : 0;
      } else if (event.type === "battle-end") {
        counts.turns = event.turns;
        ended = true;
      }
    }
  };
  note(opening);

  const lostBy = (units: { id: string; hp: number }[]): number =>
    sum(units, (unit) => unit.hp - (hp.get(unit.id) ?? unit.hp));
  const report = (outcome: Outcome): TrialReport => ({
    outcome,
    cause: state.ending?.cause ?? null,
    tally: state.tally,
    ...counts,
    hpLost: lostBy(heroes),
    maxHp: sum(heroes, (hero) => hero.maxHp),
    foeHpTaken: lostBy(foes) / sum(foes, (foe) => foe.hp),
  });
  return { state, watch: note, report };
}

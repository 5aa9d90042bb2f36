// Effects that could never do anything, each with the reason.

import {
  type Condition,
  type Effect,
  type EffectAction,
  GAUGES,
  type Feat,
  type Hook,
  isFloorDeed,
  type Passive,
  type RankRule,
  type TrapKind,
  PARTY_HOOKS,
  type Relic,
  type Talent,
  type Wager,
} from "../../core/index.js";
import type { ProblemCode } from "../problems.js";
import type { TableName } from "../tables.js";
import { type Finding, type Path, quote } from "./report.js";

/** Who has the effects. Only a relic has counters, and the party's hooks and bends need something that every hero holds. */
interface Owner {
  counters: Relic["counters"];
  isShared: boolean;
}

const NO_ROLL: readonly Hook[] = ["battle-start", "turn-end", "fall", ...PARTY_HOOKS];
const NO_TARGET: readonly Hook[] = ["battle-start", "turn-end", "defend", ...PARTY_HOOKS];
const WITH_DAMAGE: readonly Hook[] = ["hit", "struck", "blocked", "success"];
const OUT_OF_BATTLE: readonly Hook[] = ["floor", "trap", "shop", "buy"];
const BATTLE_DEEDS: readonly EffectAction["type"][] = ["block", "favour", "refresh", "interrupt", "disarm"];

const dead = (path: Path, reason: DeadReason, value: unknown = ""): Finding => ({
  path,
  code: `dead.${reason}`,
  params: { value: quote(value) },
});

type DeadReason = ProblemCode extends infer Code ? (Code extends `dead.${infer Reason}` ? Reason : never) : never;

export function* deadEffectsIn(table: TableName, value: object): Iterable<Finding> {
  const { effects = [], counters } = value as Partial<Relic>;
  const owner = {
    counters,
    isShared: table === "relics" || table === "modifiers" || (value as Passive).against === true,
  };
  for (const [index, effect] of effects.entries()) yield* checkEffect(effect, ["effects", index], owner);
  if (table === "relics") yield* checkCounters(value as Relic);
  if (table === "talents") yield* checkTalent(value as Talent);
  if (table === "wagers") yield* checkWager(value as Wager, owner);
  if (table === "ranks") yield* checkRank(value as RankRule);
  if (table === "traps") yield* checkTrap(value as TrapKind);
  if (table === "feats") yield* checkFeat(value as Feat);
}

function* checkRank(rank: RankRule): Iterable<Finding> {
  if (!rank.party?.length && !rank.foes?.length) yield dead([], "no-change");
  for (const side of ["party", "foes"] as const)
    for (const [index, effect] of (rank[side] ?? []).entries())
      yield* checkEffect(effect, [side, index], { counters: undefined, isShared: side === "party" });
}

function* checkTrap({ effect }: TrapKind): Iterable<Finding> {
  for (const { type, to } of [effect].flat())
    if ([...BATTLE_DEEDS, "summon", "escape", "count"].includes(type) || to === "foes")
      yield dead(["effect"], "no-battle", "trap");
}

function* checkFeat({ when = [], boss, after }: Feat): Iterable<Finding> {
  if (when.length === 0 && !boss && !after) yield dead([], "no-change");
  for (const [index, { atLeast, atMost }] of when.entries()) {
    if ((atLeast ?? atMost) === undefined) yield dead(["when", index], "no-bounds");
    else if ((atLeast ?? 0) > (atMost ?? Infinity)) yield dead(["when", index], "never-holds");
  }
}

function* checkEffect(effect: Effect, path: Path, owner: Owner): Iterable<Finding> {
  if (changesNothing(effect)) yield dead(path, "no-change");
  if ("per" in effect && effect.per) yield* checkCounter(effect.per.counter, [...path, "per"], owner);
  if (effect.type === "bend" && !owner.isShared) yield dead(path, "not-shared");
  if (effect.type === "on") yield* checkHook(effect, path, owner);
  else if ("when" in effect && effect.when) {
    yield* checkCondition(effect.when, [...path, "when"], owner);
    const isBet = effect.type === "chance" || effect.type === "factor";
    // A foe's blow is shown before the party moves, so nothing that the party's move changes may change it.
    const fickle = (["counter", "focus", "targetMenaces"] as const).find((field) => effect.when?.[field] !== undefined);
    if (!isBet && fickle) yield dead([...path, "when", fickle], "only-in-bets");
    if (!isBet && effect.when.roll === "defend") yield dead([...path, "when"], "never-holds");
  }
}

function changesNothing(effect: Effect): boolean {
  switch (effect.type) {
    case "boost":
      return !effect.flat && !effect.percent;
    case "chance":
      return effect.set === undefined && !effect.add;
    case "factor":
      return effect.set === undefined && !effect.add && (effect.times ?? 1) === 1;
    case "on":
      return effect.deeds.length === 0;
    case "forbid":
      return false;
    default:
      return effect.percent === 0;
  }
}

function* checkHook({ hook, when, deeds }: Effect & { type: "on" }, path: Path, owner: Owner): Iterable<Finding> {
  if (!owner.isShared && PARTY_HOOKS.some((each) => each === hook)) yield dead([...path, "hook"], "not-shared");
  if (when) yield* checkCondition(when, [...path, "when"], owner, hook);
  for (const [index, deed] of deeds.entries()) {
    const at = [...path, "deeds", index];
    const amount = "amount" in deed ? deed.amount : deed.type === "afflict" ? deed.dose : undefined;
    if (deed.chance === 0 || isEmpty(deed)) yield dead(at, "no-change");
    if (amount?.of === "hit" && !WITH_DAMAGE.includes(hook)) yield dead(at, "no-hit", hook);
    if (isFloorDeed(deed) || deed.type === "escape") yield dead(at, "items-only", deed.type);
    if (OUT_OF_BATTLE.includes(hook) && (BATTLE_DEEDS.includes(deed.type) || deed.to === "foes"))
      yield dead(at, "no-battle", hook);
    if (deed.type === "summon" && owner.isShared) yield dead(at, "foes-only");
    if (deed.type === "gold" && deed.per) yield* checkCounter(deed.per.counter, at, owner);
    if (deed.type === "count" && !Object.hasOwn(owner.counters ?? {}, deed.counter))
      yield dead(at, "no-counter", deed.counter);
  }
}

function isEmpty(deed: EffectAction): boolean {
  if (deed.type === "count") return deed.set === undefined && !deed.add;
  return ["belly", "gold", "points"].some((field) => Reflect.get(deed, field) === 0);
}

function* checkCondition(when: Condition, path: Path, owner: Owner, hook?: Hook): Iterable<Finding> {
  const { counter, atLeast, atMost } = when;
  const asksOfTarget =
    (when.targetHas ?? when.targetHpBelow ?? when.targetRow ?? when.targetMenaces ?? when.weakness) !== undefined;
  if (hook && NO_ROLL.includes(hook) && (when.risk ?? when.roll ?? when.skill ?? when.damage))
    yield dead(path, "no-roll", hook);
  if (asksOfTarget && ((hook && NO_TARGET.includes(hook)) || when.roll === "defend"))
    yield dead(path, "no-target", hook ?? "defend");
  if ((counter === undefined) !== ((atLeast ?? atMost) === undefined)) yield dead(path, "no-bounds");
  if (counter !== undefined) yield* checkCounter(counter, path, owner);
  const most = Math.min(atMost ?? Infinity, owner.counters?.[counter ?? ""]?.max ?? Infinity);
  const isSkillless = when.skill !== undefined && (when.roll === "attack" || when.roll === "defend");
  const isCalm = hook === "interrupt" && (when.risk ?? "risky") !== "risky";
  if ((atLeast ?? 0) > most || when.hpBelow === 0 || when.targetHpBelow === 0 || isSkillless || isCalm)
    yield dead(path, "never-holds");
}

function* checkCounter(name: string, path: Path, { counters = {} }: Owner): Iterable<Finding> {
  if (!Object.hasOwn(counters, name) && !GAUGES.some((gauge) => gauge === name)) yield dead(path, "no-counter", name);
}

function* checkCounters({ counters = {}, effects }: Relic): Iterable<Finding> {
  const deeds = effects.flatMap((effect) => (effect.type === "on" ? effect.deeds : []));
  if (effects.length === 0) yield dead(["effects"], "no-change");
  for (const [name, { start }] of Object.entries(counters)) {
    const rises = deeds.some(
      (deed) => deed.type === "count" && deed.counter === name && (deed.set || (deed.add ?? 0) > 0),
    );
    if (GAUGES.some((gauge) => gauge === name))
      yield { path: ["counters", name], code: "reserved-id", params: { value: quote(name) } };
    else if (!rises && !start) yield dead(["counters", name], "never-rises", name);
  }
}

function* checkTalent({ learns, replaces, effects }: Talent): Iterable<Finding> {
  if (learns === undefined && (replaces !== undefined || !effects?.length)) yield dead([], "no-change");
}

function* checkWager({ hook, when, atLeast, atMost }: Wager, owner: Owner): Iterable<Finding> {
  if (when) yield* checkCondition(when, ["when"], owner, hook);
  if (OUT_OF_BATTLE.includes(hook)) yield dead(["hook"], "no-battle", hook);
  if ((!atLeast && atMost === undefined) || (atLeast ?? 0) > (atMost ?? Infinity)) yield dead([], "settled");
}

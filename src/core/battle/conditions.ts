import { entry, type ReadonlyGame } from "../game.js";
import type { ActiveSkill, Condition, Content, DamageKind, Gauge, Risk, Scale, Unit } from "../model/index.js";
import { relicRoom } from "../party/index.js";
import { hasStatus, hpShare, isStanding } from "../units/index.js";
import { interruptibleIntent } from "./shown-moves.js";
import { enemiesOf, inFront, rowOf } from "./sides.js";

/** What is being rolled for. */
export interface Roll {
  risk: Risk;
  skill: ActiveSkill | null;
  isDefence?: boolean;
}

export function damageKind(skill: ActiveSkill | null): DamageKind {
  return skill?.kind === "strategy" ? "strategy" : "physical";
}

export function elementFactor(
  content: Content,
  skill: ActiveSkill | null,
  target: { elements: readonly string[] },
): number {
  if (skill?.element === undefined || target.elements.length === 0) return 1;
  const { strong, weak } = entry(content.elements, skill.element);
  const chart = content.rules.elements;
  let factor = 1;
  for (const id of target.elements) factor *= strong.includes(id) ? chart.strong : weak.includes(id) ? chart.weak : 1;
  return factor;
}

/** Whether an effect of `owner` applies, given the other unit and the roll between them. `relic` owns its counters. */
export function holds(
  game: ReadonlyGame,
  when: Condition | undefined,
  owner: Unit,
  other?: Unit,
  roll?: Roll,
  relic?: string,
): boolean {
  if (when === undefined) return true;
  return (
    (when.risk === undefined || when.risk === roll?.risk) &&
    (when.roll === undefined || (roll !== undefined && isKind(roll, when.roll))) &&
    (when.skill === undefined || isSkill(game.content, roll?.skill, when.skill)) &&
    (when.damage === undefined || (roll !== undefined && when.damage === damageKind(roll.skill))) &&
    (when.foesAtLeast === undefined || enemiesOf(game.state, owner).length >= when.foesAtLeast) &&
    (when.hpBelow === undefined || hpShare(game, owner) < when.hpBelow) &&
    (when.hasBlock === undefined || when.hasBlock === owner.block > 0) &&
    (when.focus === undefined || when.focus === owner.focus) &&
    (when.row === undefined || when.row === rowOf(owner.slot)) &&
    (when.counter === undefined || isWithin(readCounter(game, when.counter, relic), when)) &&
    (when.targetRow === undefined || (other !== undefined && when.targetRow === rowOf(other.slot))) &&
    (when.targetMenaces === undefined || (other !== undefined && when.targetMenaces === menaces(game, other))) &&
    (when.weakness === undefined || (other !== undefined && when.weakness === isWeakTo(game.content, other, roll))) &&
    (when.targetHpBelow === undefined || (other !== undefined && hpShare(game, other) < when.targetHpBelow)) &&
    (when.targetHas === undefined || (other !== undefined && hasStatus(other, when.targetHas)))
  );
}

const menaces = (game: ReadonlyGame, unit: Unit): boolean => interruptibleIntent(game, unit) !== undefined;

/** Only a physical blow carries its element. */
function isWeakTo(content: Content, target: Unit, roll: Roll | undefined): boolean {
  return roll?.skill?.kind === "physical" && elementFactor(content, roll.skill, target) > 1;
}

function isKind({ skill, isDefence = false }: Roll, kind: NonNullable<Condition["roll"]>): boolean {
  if (isDefence || kind === "defend") return isDefence && kind === "defend";
  return kind === "strike" || (kind === "skill") === (skill !== null);
}

/** A skill that a talent put in the place of another still counts as that one. */
function isSkill({ talents }: Content, skill: ActiveSkill | null | undefined, id: string): boolean {
  if (!skill || skill.id === id) return Boolean(skill);
  return [...talents.values()].some(({ learns, replaces }) => learns === skill.id && replaces === id);
}

export function isWithin(
  count: number,
  { atLeast = 0, atMost = Infinity }: Pick<Condition, "atLeast" | "atMost">,
): boolean {
  return count >= atLeast && count <= atMost;
}

/** How many times an effect applies. */
export function stepsOf(game: ReadonlyGame, per: Scale | undefined, relic?: string): number {
  return per ? Math.min(per.max ?? Infinity, Math.floor(readCounter(game, per.counter, relic) / (per.each ?? 1))) : 1;
}

const READERS: Record<Gauge, (game: ReadonlyGame) => number> = {
  gold: ({ state }) => state.gold,
  belly: ({ state }) => state.belly,
  hunger: ({ content, state }) => content.rules.belly.max - state.belly,
  favour: ({ state }) => state.battle?.crowd?.favour ?? 0,
  turn: ({ state }) => state.battle?.turn ?? 0,
  foes: ({ state }) => state.battle?.foes.filter(isStanding).length ?? 0,
  "back-foes": ({ state }) => state.battle?.foes.filter((foe) => isStanding(foe) && !inFront(foe)).length ?? 0,
  fallen: ({ state }) => state.party.filter(({ hp }) => hp === 0).length,
  room: (game) => Math.max(0, relicRoom(game) - game.state.relics.length),
};

export function readCounter(game: ReadonlyGame, name: string, relic?: string): number {
  if (Object.hasOwn(READERS, name)) return READERS[name as Gauge](game);
  return game.state.relics.find(({ id }) => id === relic)?.counters[name] ?? 0;
}

import {
  activeSkill,
  actorOf,
  type Blow,
  blockerOf,
  blockFrom,
  canAttack,
  critChance,
  damageKind,
  elementFactor,
  finalDamage,
  isInterruptible,
  mindsRisk,
  type Move,
  moveFor,
  needsTarget,
  skillRefusal,
  struckBy,
  successChance,
  targetsFor,
  troopFactor,
  weigh,
} from "../battle/index.js";
import { atRisk, type Scene } from "../game.js";
import { type BattleCommand, type Content, type OptionView, type Risk, RISKS, type Unit } from "../model/index.js";
import { isForbidden } from "../units/index.js";
import { foreseen } from "./foresight.js";

type Range = OptionView["hits"][number];

/** The least and the most a hero's blow can do, before Block and without a crit. */
export function rangeOf(scene: Scene, blow: Blow): Range {
  return spread(scene.content, blow.target, weigh(scene, foreseen(scene, blow)));
}

function spread(content: Content, target: Unit, weight: number): Range {
  const { variance } = content.rules.formulas;
  return {
    target: target.id,
    min: finalDamage(content, weight, false, 1 - variance),
    max: finalDamage(content, weight, false, 1 + variance),
  };
}

/** A move's ranges on its targets, for each risk in turn. Most blows need weighing only once for all three. */
function rangesOf(scene: Scene, { source, skill, turn }: Move, struck: readonly Unit[]): Record<Risk, Range[]> {
  const { content } = scene;
  const { safe, normal, risky } = content.rules.risks;
  const { length } = struck;
  // Sized at once: a list that is pushed to takes room for seventeen.
  const ranges: Record<Risk, Range[]> = { safe: Array(length), normal: Array(length), risky: Array(length) };
  for (let index = 0; index < length; index++) {
    const target = struck[index] as Unit;
    if (mindsRisk(content, source, target)) {
      for (const risk of RISKS) atRisk(ranges, risk)[index] = rangeOf(scene, { source, skill, turn, target, risk });
      continue;
    }
    const weight = weigh(scene, foreseen(scene, { source, skill, turn, target, risk: "normal" })) / normal.factor;
    ranges.safe[index] = spread(content, target, weight * safe.factor);
    ranges.normal[index] = spread(content, target, weight * normal.factor);
    ranges.risky[index] = spread(content, target, weight * risky.factor);
  }
  return ranges;
}

/** Every attack, skill and defence open to the acting hero. */
export function optionsOf(scene: Scene): OptionView[] {
  const { content, state } = scene;
  const hero = actorOf(scene);
  const options: OptionView[] = [];
  const skills = hero.skills.filter((id) => activeSkill(content, id) && skillRefusal(scene, hero, id) === null);
  for (const id of canAttack(hero) ? [null, ...skills] : skills) {
    const move = moveFor(scene, hero, id);
    for (const target of needsTarget(move.skill) ? targetsFor(state, move) : [undefined]) {
      if (move.skill?.kind === "support") options.push(quietOption(commandFor(id, target), 100, 0));
      else addStrikes(scene, options, move, target);
    }
  }
  if (isForbidden(content, hero, "defend")) return options;
  for (const risk of RISKS)
    options.push(
      quietOption({ type: "defend", risk }, successChance(content, hero, risk), blockFrom(content, hero, risk)),
    );
  return options;
}

function commandFor(skill: string | null, target: Unit | undefined, risk?: Risk): BattleCommand {
  if (skill === null) return { type: "attack", target: target?.id ?? "", risk: risk ?? "normal" };
  if (target && risk) return { type: "skill", skill, target: target.id, risk };
  const command: BattleCommand = { type: "skill", skill };
  if (target) command.target = target.id;
  if (risk) command.risk = risk;
  return command;
}

const NOBODY: readonly string[] = [];

function quietOption(command: BattleCommand, chance: number, block: number): OptionView {
  return { command, chance, min: 0, max: 0, hits: [], crit: 0, edge: null, block, interrupts: NOBODY, charge: null };
}

function addStrikes(scene: Scene, options: OptionView[], move: Move, aimed: Unit | undefined): void {
  const { content, state } = scene;
  const { source, skill, turn } = move;
  const struck = struckBy(state, move, aimed);
  const [first] = struck;
  if (!first) return;
  const blocker = blockerOf(state, move, aimed);
  const crit = critChance(content, move);
  const odds =
    damageKind(skill) === "physical" ? troopFactor(content, source, first) * elementFactor(content, skill, first) : 1;
  const edge = odds > 1 ? "advantage" : odds < 1 ? "disadvantage" : null;
  const ranges = rangesOf(scene, move, struck);
  for (const risk of RISKS) {
    const hits = atRisk(ranges, risk);
    options.push({
      command: commandFor(skill?.id ?? null, aimed, risk),
      chance: successChance(content, source, risk),
      min: hits[0]?.min ?? 0,
      max: hits[0]?.max ?? 0,
      hits,
      crit,
      edge,
      block: 0,
      interrupts:
        risk === "risky" && !skill?.windUp
          ? struck.filter((foe) => isInterruptible(scene, foe)).map(({ id }) => id)
          : NOBODY,
      charge: blocker ? chargeOn(scene, { source, skill, turn, target: blocker, risk }) : null,
    });
  }
}

function chargeOn(scene: Scene, blow: Blow): OptionView["charge"] {
  const { target, min, max } = rangeOf(scene, blow);
  return { through: scene.content.rules.troops.charge.through, target, min, max };
}

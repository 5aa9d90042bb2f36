import {
  catchUpOf,
  type FoeView,
  GEAR_SLOTS,
  type HeroView,
  type Monster,
  monsterStats,
  type PackView,
  percentOf,
  rowOf,
  type Totals,
  type Troop,
  typicalAt,
  type UnitView,
  type View,
} from "../../core/index.js";
import { must } from "../../lib/index.js";
import { capitalise } from "../catalogue/index.js";
import { decimal, isMaster, kindName, nameOf, packName, signed, type Voice } from "../voice.js";
import { describeItem, describeSkill, describeSynergy, entry, summary } from "./content.js";
import { commas, type Description, present } from "./description.js";
import { describeDeed } from "./effects.js";

function nature(say: Voice, troop: Troop, elements: readonly string[] = []): string {
  return commas(say.t(`terms.troop.${troop}`), elements.map((id) => nameOf(say, "elements", id)).join("/"));
}

/** Which troops and elements hurt it most. */
function weakness(say: Voice, troop: Troop, elements: readonly string[] = []): string | null {
  const { t, content } = say;
  const { troops, elements: chart } = content.rules;
  const hunters = Object.entries(troops.beats).filter(([, prey]) => prey === troop);
  const banes = [...content.elements.values()].filter(({ strong, weak }) => {
    const factors = elements.map((id) => (strong.includes(id) ? chart.strong : weak.includes(id) ? chart.weak : 1));
    return factors.reduce((product, factor) => product * factor, 1) > 1;
  });
  const names = [
    ...hunters.map(([hunter]) => t(`terms.troop.${hunter as Troop}`)),
    ...banes.map(({ name }) => t.words(name)),
  ];
  return names.length > 0 ? t("about.unit.weak", { to: t.list(names) }) : null;
}

function phaseFact(say: Voice, { phase }: Monster): string | null {
  if (!phase) return null;
  const changes = [
    ...(phase.deeds ?? []).map((deed) => describeDeed(say, deed, "self")),
    ...(phase.skills ?? []).map((id) => say.t("about.monster.learns", { skill: nameOf(say, "skills", id) })),
  ];
  return say.t("about.monster.phase", { percent: phase.below, changes: changes.join("; ") });
}

/** A passive whose whole work is done on its owner's allies, once the owner has fallen. */
function needsAllies({ content }: Voice, id: string): boolean {
  const skill = content.skills.get(id);
  return (
    skill?.kind === "passive" &&
    skill.effects.every(
      (effect) => effect.type === "on" && effect.hook === "fall" && effect.deeds.every(({ to }) => to === "allies"),
    )
  );
}

/** A unit's skills, less those that can do nothing because it is alone. */
export function skillsInPlay(say: Voice, skills: readonly string[], isAlone: boolean): string[] {
  return skills.filter((id) => !isAlone || !needsAllies(say, id));
}

/** Whether no other foe stands beside this one. */
export function standsAlone(foes: readonly { id: string; hp: number; fled: boolean }[], id: string): boolean {
  return foes.every((foe) => foe.id === id || foe.hp <= 0 || foe.fled);
}

/** `inPack` leaves out how it behaves, which the pack's own description tells as things are. */
export function describeMonster(
  say: Voice,
  id: string,
  level?: number,
  difficulty = 1,
  isAlone = false,
  inPack = false,
): Description {
  const { t, content } = say;
  const monster = content.monsters.get(id);
  if (!monster) return entry(say, "monsters", id);
  const at = level ?? monster.minLevel;
  const rank = monster.rank && monster.rank !== "normal" && t(`terms.rank.${monster.rank}`);
  const roams = monster.rank !== "elite" && !isMaster(say, id);
  const habits = commas(
    !inPack && t(`about.behaviour.${monster.behaviour}`),
    monster.flies && t("about.monster.flies"),
    monster.speed !== 1 && t("about.monster.speed", { speed: decimal(monster.speed) }),
  );
  const facts = present([
    t("about.monster.numbers", monsterStats(content, id, at, difficulty)),
    roams && habits !== "" && capitalise(habits),
    weakness(say, monster.troop, monster.elements),
    ...skillsInPlay(say, monster.skills ?? [], isAlone).map((skill) => summary(describeSkill(say, skill))),
    ...(monster.equipment ?? []).map((item) => summary(describeItem(say, item))),
    phaseFact(say, monster),
  ]);
  const kind = commas(
    t("terms.level", { level: at }),
    rank,
    t(`terms.size.${monster.size}`),
    nature(say, monster.troop, monster.elements),
  );
  return entry(say, "monsters", id, kind, facts);
}

/** The stage's usual level, and how much more experience the hero who is least behind it earns. */
export function catchUpIn(content: Voice["content"], view: View): { level: number; percent: number } {
  const dungeon = content.dungeons.get(view.dungeon);
  const level = dungeon ? typicalAt({ dungeon, number: view.stage }).level : 0;
  return { level, percent: catchUpOf(content, Math.max(...view.party.map((hero) => hero.level)), level) };
}

/** What a felled foe pays this party on this stage. As in the log, it is the share of the hero who is least behind. */
export function describeExperience({ t, content }: Voice, view: View, kind: string, foeLevel: number): string {
  const base = monsterStats(content, kind, foeLevel).exp;
  const { level, percent } = catchUpIn(content, view);
  return percent > 0
    ? t("about.monster.gives-more", { exp: percentOf(base, 100 + percent), base, percent, level })
    : t("about.monster.gives", { exp: base });
}

/** A guard sleeps whatever its kind does when awake, and a roused pack no longer waits to see the party. */
function conduct({ t }: Voice, { mood, behaviour }: PackView): string | null {
  if (mood === "asleep") return t("about.behaviour.wait");
  if (mood === "idle" || mood === "patrolling" || behaviour === "ranged" || behaviour === "flee")
    return t(`about.behaviour.${behaviour}`);
  return mood === "hunting" ? t("about.pack.hunting") : null;
}

/** Past this much help from relics, real parties lose far less than is estimated: see docs/balance.md. */
const MOST_ESTIMATED_EDGE = 2;

/** Whether an estimate of a fight's cost is near enough, on this stage, to be given as a figure. */
export function isEstimable({ content }: Voice, view: Pick<View, "dungeon" | "stage">): boolean {
  const { edge = 1 } = typicalAt({ dungeon: must(content.dungeons.get(view.dungeon)), number: view.stage });
  return edge <= MOST_ESTIMATED_EDGE;
}

export function describePack(say: Voice, view: View, pack: PackView): Description {
  const { t } = say;
  const [leader = ""] = pack.foes;
  return {
    ...entry(say, "monsters", leader),
    title: capitalise(packName(say, pack.foes, pack.foes.length)),
    kind: commas(
      t("terms.level", { level: pack.level }),
      t(`terms.mood.${pack.mood}`),
      !pack.inSight && t("about.pack.unseen"),
    ),
    facts: [
      t("about.unit.hp", { hp: pack.hp, maxHp: pack.maxHp }),
      t(isEstimable(say, view) ? "about.pack.threat" : "about.pack.danger", {
        danger: t(`terms.danger.${pack.danger}`),
        threat: Math.round(pack.threat),
      }),
      ...present([conduct(say, pack)]).map(capitalise),
    ],
  };
}

/** What is on a unit for now: "Block 12", "Poison (8 a turn, 3 turns)", "Focus". */
export function unitConditions(say: Voice, unit: UnitView): string[] {
  const { t } = say;
  return present([
    unit.block > 0 && t("about.unit.block", { block: unit.block }),
    ...unit.statuses.map(({ id, turns, dose, brief }) => {
      const status = nameOf(say, "statuses", id);
      if (brief) return t("about.unit.until-acts", { status });
      return dose > 0 ? t("about.unit.dosed", { status, dose, turns }) : t("about.unit.status", { status, turns });
    }),
    "focus" in unit && unit.focus === true && t("terms.focus"),
    unit.winding && t("about.unit.winding", { skill: nameOf(say, "skills", unit.winding) }),
  ]);
}

const SHOWN = ["attack", "defence", "strategyPower", "resistance", "spd", "luck", "block", "crit"] as const;

const totalText = (stat: keyof Totals, value: string): string => (stat === "crit" ? `${value}%` : value);
const tenths = (value: number): number => Number(value.toFixed(1));
/** A defence rounds its Block down. */
const shown = (stat: keyof Totals, value: number): number =>
  stat === "crit" ? tenths(value) : stat === "block" ? Math.floor(value) : Math.round(value);

/** How far a hero is from its next level. */
export function levelProgress({ t, content }: Voice, { level, exp, expToLevel: next }: HeroView): string {
  return level >= content.rules.experience.maxLevel
    ? t("about.unit.top-level")
    : t("about.unit.experience", { exp, next, left: next - exp, level: level + 1 });
}

/** A view lists the skills that gear gives with the rest. Says whether the hero has this one without any gear. */
export function isOwnSkill({ content }: Voice, hero: HeroView, skill: string): boolean {
  const isLent = Object.values(hero.gear).some((id) => content.items.get(id)?.skill === skill);
  const taught = hero.talents.map((id) => content.talents.get(id)?.learns);
  const own = [...(content.heroes.get(hero.kind ?? "")?.skills ?? []), ...taught];
  return hero.skills.includes(skill) && (!isLent || own.includes(skill));
}

export interface SynergyProgress {
  id: string;
  have: number;
  need: number;
}

type Member = Pick<HeroView, "kind" | "troop">;

/** Those that a recruit would make or bring nearer, the made ones first. */
export function synergiesWith({ content }: Voice, { party }: Pick<View, "party">, recruit: Member): SynergyProgress[] {
  const found = [...content.synergies.values()].flatMap(({ id, troop, count = 1, heroes }) => {
    const belongs = (hero: Member): boolean => (heroes ? heroes.includes(hero.kind ?? "") : hero.troop === troop);
    const [have, need] = [[...party, recruit].filter(belongs).length, heroes?.length ?? count];
    return belongs(recruit) && have >= 2 ? [{ id, have: Math.min(have, need), need }] : [];
  });
  return found.sort((a, b) => a.need - a.have - (b.need - b.have));
}

export function synergyLine(say: Voice, { id, have, need }: SynergyProgress): string {
  const synergy = summary(describeSynergy(say, id));
  return have < need
    ? say.t("about.synergy.nearer", { have, need, synergy })
    : say.t("about.synergy.made", { synergy });
}

/** `foes` are those of the battle that the unit is in. */
export function describeUnit(
  say: Voice,
  unit: HeroView | FoeView,
  name?: string,
  foes?: readonly FoeView[],
): Description {
  const { t } = say;
  const table = "intent" in unit ? "monsters" : "heroes";
  const totals = SHOWN.filter((stat) => unit.totals[stat] > 0).map(
    (stat) => `${t(`terms.stat.${stat}`)} ${totalText(stat, String(shown(stat, unit.totals[stat])))}`,
  );
  const gear = GEAR_SLOTS.flatMap((slot) => unit.gear[slot] ?? []).map((id) => nameOf(say, "items", id));
  const isAlone = "intent" in unit && foes !== undefined && standsAlone(foes, unit.id);
  const skills = skillsInPlay(say, unit.skills, isAlone).map((id) => {
    const skill = describeSkill(say, id);
    const turns = unit.cooldowns[id];
    return summary(turns ? { ...skill, title: t("about.unit.cooling", { skill: skill.title, turns }) } : skill);
  });
  const facts = present([
    commas(t("about.unit.hp", { hp: unit.hp, maxHp: unit.maxHp }), ...unitConditions(say, unit)),
    "exp" in unit && levelProgress(say, unit),
    commas(...totals),
    weakness(say, unit.troop, unit.elements),
    gear.length > 0 && t("about.unit.gear", { gear: t.list(gear) }),
    ...skills,
  ]);
  const rank = "rank" in unit && unit.rank !== "normal" && t(`terms.rank.${unit.rank}`);
  const row = foes?.length ? t(`terms.row.${rowOf(unit.slot)}`) : null;
  const kind = commas(t("terms.level", { level: unit.level }), rank, nature(say, unit.troop, unit.elements), row);
  return { ...entry(say, table, unit.kind ?? "", kind, facts), title: name ?? kindName(say, table, unit) };
}

export interface StatChange {
  stat: keyof Totals;
  label: string;
  before: number;
  after: number;
  change: number;
  /** "Attack 30 → 42 (+12)" */
  text: string;
}

/** Only the totals that a player feels, and only those that differ. */
export function compareTotals({ t }: Voice, was: Readonly<Totals>, now: Readonly<Totals>): StatChange[] {
  return (["maxHp", ...SHOWN] as const).flatMap((stat) => {
    const [before, after] = [shown(stat, was[stat]), shown(stat, now[stat])];
    const change = tenths(after - before);
    const label = t(`terms.stat.${stat}`);
    const text = t("about.change", { label, before, after: totalText(stat, String(after)), change: signed(change) });
    return change === 0 ? [] : [{ stat, label, before, after, change, text }];
  });
}

import type { Content } from "../../core/index.js";
import { describeSkill, type Voice } from "../../text/index.js";

const ID_WIDTH = 16;

/** Any skill can be a monster's special. These are the ones that ordinary monsters have, or that nobody has yet. */
export function specialsOf({ skills, heroes, monsters, talents, rules }: Content): string[] {
  const all = [...monsters.values()];
  const ordinary = all.flatMap((monster) => (monster.rank === "boss" && !monster.spawn ? [] : (monster.skills ?? [])));
  const owned = [...heroes.values(), ...all, ...all.map(({ phase }) => phase)].flatMap((owner) => owner?.skills ?? []);
  owned.push(rules.battle.backRowSkill, ...[...talents.values()].flatMap(({ learns }) => learns ?? []));
  return [...skills.keys()].filter((id) => ordinary.includes(id) || !owned.includes(id)).sort();
}

/** Each id, with what it does beside it. */
export function specialLines(say: Voice): string[] {
  return specialsOf(say.content).flatMap((id) =>
    describeSkill(say, id).facts.map((fact, index) => `${(index === 0 ? id : "").padEnd(ID_WIDTH)} ${fact}`),
  );
}

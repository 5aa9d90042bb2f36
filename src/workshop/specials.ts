import type { Content } from "../core/index.js";

/** Any skill can be a monster's special. These are the ones that ordinary monsters have, or that nobody has yet. */
export function specialsOf({ skills, heroes, monsters }: Content): string[] {
  const all = [...monsters.values()];
  const ordinary = all.flatMap((monster) => (monster.rank === "boss" && !monster.spawn ? [] : (monster.skills ?? [])));
  const owned = [...heroes.values(), ...all, ...all.map(({ phase }) => phase)].flatMap((owner) => owner?.skills ?? []);
  return [...skills.keys()].filter((id) => ordinary.includes(id) || !owned.includes(id));
}

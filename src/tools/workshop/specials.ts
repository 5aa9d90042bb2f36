import type { Content } from "../../core/index.js";
import { describeSkill, type Voice } from "../../text/index.js";
import { wrap } from "../../ui/index.js";

const WIDTH = { id: 16, about: 63 };

/** Any skill can be a monster's special. These are the ones that ordinary monsters have, or that nobody has yet. */
export function specialsOf({ skills, heroes, monsters }: Content): string[] {
  const all = [...monsters.values()];
  const ordinary = all.flatMap((monster) => (monster.rank === "boss" && !monster.spawn ? [] : (monster.skills ?? [])));
  const owned = [...heroes.values(), ...all, ...all.map(({ phase }) => phase)].flatMap((owner) => owner?.skills ?? []);
  return [...skills.keys()].filter((id) => ordinary.includes(id) || !owned.includes(id)).sort();
}

/** Each id, with what it does hanging beside it. */
export function specialLines(say: Voice): string[] {
  return specialsOf(say.content).flatMap((id) =>
    wrap(describeSkill(say, id).facts.join("; "), WIDTH.about).map(
      (row, index) => `${(index === 0 ? id : "").padEnd(WIDTH.id)} ${row.map(({ text }) => text).join("")}`,
    ),
  );
}

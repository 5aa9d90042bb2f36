// A bot for the simulator. It strikes the blow with the most damage to expect, and leaves the rest to `auto`.
//
//   colosseum sim --bot examples/mine.mjs --runs 20
const expected = ({ chance, min, max }) => chance * (min + max);

export default function decide(view) {
  const [best] = view.battle?.options.toSorted((a, b) => expected(b) - expected(a)) ?? [];
  return best?.command ?? "auto";
}

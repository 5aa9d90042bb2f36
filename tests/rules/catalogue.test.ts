import { expect, test } from "vitest";
import { buildFloor, type Content, type Floor, stageAt } from "../../src/core/index.js";
import { gearPrize, shopStock } from "../../src/core/world/index.js";
import { content, flat, gear, monster, rules } from "./support/content.js";
import { boutFoes } from "./support/play.js";

// Players share seeds, so a seed must go on meaning the same floors. The content here is the test's own, and tuning
// data/ leaves the catalogue alone: it changes only when the generator does. If that is meant, run vitest with -u.

const table = (...entries) => new Map(entries.map((entry) => [entry.id, entry]));
const supply = (id: string, deed: object) => ({ id, price: 1, rarity: "common", tier: 1, use: { deeds: [deed] } });
const weights = { common: 6, rare: 3, epic: 1, legendary: 0 };
const small = { hp: flat(100), damage: flat(20) };

const frozen = {
  ...content,
  rules: {
    ...rules,
    start: { ...rules.start, hero: "knight" },
    floor: {
      ...rules.floor,
      width: 64,
      height: 26,
      traps: { ...rules.floor.traps, nearTreasure: 50 },
      food: { base: 50, perStep: 1.5, small: "bun", big: "loaf" },
      setPiece: 60,
    },
    packs: {
      ...rules.packs,
      wakeRadius: 2,
      budget: { spread: [0.8, 1.2], guard: 2, firstGuard: 2, elite: 3 },
      heroOutput: 1,
    },
    elites: { ...rules.elites, danger: { fair: 1, hard: 1, deadly: 1 } },
    wild: [{ from: 1, draws: [{ monsters: ["rat", "bat"], chance: 100 }] }],
    loot: {
      ...rules.loot,
      rarity: { drop: weights, treasure: weights, shop: weights, elite: weights, boss: weights },
      packDrop: 20,
      gold: { base: 10, perLevel: 1, spread: [0.8, 1.2], pile: 2, elite: 4, boss: 8 },
      offers: 2,
    },
    shop: { gear: 2, supplies: 1, staples: ["bun"] },
    gates: {
      shop: [
        [4, 6],
        [8, 10],
      ],
      rest: [
        [11, 11],
        [4, 6],
      ],
      elite: [[3, 3]],
      event: [[2, 2]],
    },
  },
  heroes: table({ id: "knight", troop: "infantry", stats: { atk: flat(30) }, skills: [], kits: [[]] }),
  monsters: table(
    monster("rat", small),
    monster("bat", { ...small, behaviour: "flee" }),
    monster("guard", { ...small, behaviour: "patrol", spawn: { chance: 1 } }),
    monster("ogre", { ...small, rank: "elite", spawn: { chance: 1 } }),
  ),
  items: table(
    supply("bun", { type: "feed", belly: 50 }),
    supply("loaf", { type: "feed", belly: 100 }),
    supply("tonic", { type: "cure" }),
    gear("club", "weapon"),
    gear("lid", "shield"),
    gear("mail", "armor", { rarity: "rare" }),
    gear("ring", "accessory", { rarity: "epic" }),
  ),
  traps: table(...["spike", "warp", "hunger"].map((id) => content.traps.get(id))),
  rooms: table({ id: "vault", zones: ["cellar"], rows: ["$G)", ",:%"] }),
  dungeons: table({
    id: "cellar",
    layout: "ladder",
    floors: 12,
    difficulty: 1,
    tiers: [{ from: 1, tier: 1 }],
    boss: "ogre",
    packs: [2, 3],
    wild: 50,
    dig: {
      dug: 16,
      roomWidth: [4, 9],
      roomHeight: [3, 6],
      corridor: [2, 7],
      shapes: { plain: 1, round: 1, pillared: 1, pitted: 1, rough: 1 },
      keep: { way: 4, aside: 1 },
    },
    typical: [{ stage: 1, heroes: 1, level: 1, weapon: 10, armor: 10, threat: 10 }],
  }),
} as Content;

function describeFloor({ tiles, position, gates, items, packs, traps }: Floor) {
  const at = ({ x, y }) => `${x},${y}`;
  return [
    ...tiles,
    `start ${at(position)}`,
    ...gates.map((gate) => `gate ${at(gate)} to ${gate.to}`),
    ...items.map((item) => `item ${at(item)} ${item.id} ${item.gold || ""}`.trim()),
    ...packs.map(
      (pack) =>
        `pack ${at(pack)} ${pack.foes.map(({ kind }) => kind).join()} ${pack.mood}, ${pack.gold} gold, ${pack.item ?? "no item"}`,
    ),
    ...traps.map((trap) => `trap ${at(trap)} ${trap.kind}`),
  ];
}

test("a catalogue of seeds has not drifted", async () => {
  const entries = (
    [
      ["1", 1],
      ["2", 4],
      ["2030-01-01", 7],
      ["검투사", 10],
    ] as const
  ).map(([seed, number]) => {
    const stage = stageAt(frozen, "cellar", number);
    const ids = (offers) => offers.map(({ id }) => id).join();
    return [
      `seed ${seed}, stage ${number}`,
      ...describeFloor(buildFloor(frozen, seed, "cellar", number)),
      `stock ${ids(shopStock(frozen, seed, stage))}`,
      `bout ${boutFoes(frozen, seed, stage, "elite").join()} for ${ids(gearPrize(frozen, seed, stage, "elite", 2))}`,
    ].join("\n");
  });
  await expect(`${entries.join("\n\n")}\n`).toMatchFileSnapshot("catalogue.txt");
});

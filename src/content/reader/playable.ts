import { buildFloor, type Content, type Dungeon } from "../../core/index.js";
import type { Finding } from "./report.js";

const TRIAL_SEEDS = ["1", "2", "3"];

/** Each tier that a dungeon reaches needs something to drop. For content that is sound in every other way. */
export function* checkLoot({ items, rules }: Content, { tiers }: Dungeon): Iterable<Finding> {
  const { small, big } = rules.floor.food;
  const drops = [...items.values()].filter(({ id, issued }) => !issued && id !== small && id !== big);
  for (const [index, { tier }] of tiers.entries()) {
    if (
      !drops.some((item) => item.slot && item.tier === tier) ||
      !drops.some((item) => item.use && item.tier <= tier)
    ) {
      yield { path: ["tiers", index, "tier"], code: "no-loot", params: { tier } };
    }
  }
}

/** Whether sizes that are each in range leave room for a floor is known only by digging some. */
export function* checkDig(content: Content, { id, dig }: Dungeon): Iterable<Finding> {
  // The first room grows out from the middle, and the digger does not look where it ends.
  const { width, height } = content.rules.floor;
  const limits = { roomWidth: (width >> 1) - 2, roomHeight: (height >> 1) - 1 };
  for (const field of ["roomWidth", "roomHeight"] as const) {
    const params = { value: dig[field][1], limit: limits[field] };
    if (params.value > params.limit) return yield { path: ["dig", field], code: "too-large", params };
  }
  try {
    for (const seed of TRIAL_SEEDS) buildFloor(content, seed, id, 1);
  } catch {
    yield { path: ["dig"], code: "no-room" };
  }
}

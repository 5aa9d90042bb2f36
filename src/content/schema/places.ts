import * as z from "zod";
import type { Dungeon, SetPiece, TrapKind } from "../../core/index.js";
import { MAX_SIDE, ROOM_SHAPES } from "../../core/index.js";
import { deed } from "./effects.js";
import * as is from "./parts.js";

export const floorNumber = is.whole(1, 99);

export const trap = is.exactly<TrapKind>()(
  z.strictObject({
    ...is.named,
    glyph: is.text(1),
    zones: is.list(is.ref("dungeons"), 1).optional(),
    effect: is.oneOrMore(deed, 10),
  }),
);

export const room = is.exactly<SetPiece>()(
  z.strictObject({
    ...is.named,
    zones: is.list(is.ref("dungeons")),
    rows: is.list(z.string().min(1).max(20), 1, 12),
    event: is.ref("events").optional(),
  }),
);

export const dungeon = is.exactly<Dungeon>()(
  z.strictObject({
    ...is.named,
    ending: is.sentence,
    layout: z.enum(["ladder", "descent"]),
    floors: floorNumber,
    next: is.ref("dungeons").optional(),
    clearsToOpen: is.whole(0, 1000).optional(),
    difficulty: is.number(0.1, 100),
    boss: is.oneOrMore(is.ref("monsters")),
    modifier: is.ref("modifiers").optional(),
    tiers: is.list(z.strictObject({ from: floorNumber, tier: is.tier }), 1),
    camps: is.list(floorNumber).optional(),
    companions: is.whole(0, MAX_SIDE - 1).optional(),
    packs: is.range(is.whole(0, 20)),
    wild: is.percent,
    food: is.number(0, 1000).optional(),
    dig: z.strictObject({
      dug: is.number(5, 40),
      roomWidth: is.range(is.whole(3, 20)),
      roomHeight: is.range(is.whole(3, 12)),
      corridor: is.range(is.whole(1, 20)),
      shapes: is.weights(is.each(ROOM_SHAPES, is.weight.optional())),
      keep: z.strictObject({ way: is.whole(3, 20), aside: is.whole(0, 20) }).optional(),
    }),
    typical: is.list(
      z.strictObject({
        stage: is.whole(1, 999),
        heroes: is.whole(1, MAX_SIDE),
        level: is.level,
        weapon: is.amount,
        armor: is.amount,
        works: is.whole(0, 20).optional(),
        edge: is.number(0.1, 100).optional(),
        threat: is.number(0, 1000),
      }),
      1,
      99,
    ),
  }),
);

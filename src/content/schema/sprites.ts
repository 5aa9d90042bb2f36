import * as z from "zod";
import paints from "../../../data/ui/paints.json" with { type: "json" };
import type { Sprite } from "../../core/index.js";
import * as is from "./parts.js";
import { ONE_EMOJI } from "./units.js";

export const PAINT_LETTERS = Object.keys(paints);

/** The largest window is 200x60, and a cell holds two pixels. */
const MOST = { columns: 200, rows: 60, sizes: 6 };

const ascii = (longest: number): z.ZodString =>
  z
    .string()
    .max(longest)
    .regex(/^[ -~]*$/, is.because("not-ascii"));

export const sprite = is.exactly<Sprite>()(
  z.strictObject({
    id: is.id.describe(
      "A hero's or monster's id, or relic-ID, item-ID, wager-ID, modifier-ID, event-ID, or a dungeon's arena-ID, stands-ID or walls-ID.",
    ),
    like: is.ref("sprites").optional().describe("Another sprite, whose own drawings serve where this has none."),
    pixels: is
      .list(is.list(z.string().min(1).max(MOST.columns), 1, 2 * MOST.rows), 1, MOST.sizes)
      .optional()
      .describe("One drawing for each size, facing right: rows of paint letters, with a dot for nothing."),
    text: is
      .list(is.list(ascii(MOST.columns), 1, MOST.rows), 1, MOST.sizes)
      .optional()
      .describe("One drawing for each size, facing right, as rows of ASCII."),
    color: z
      .enum(["red", "orange", "yellow", "green", "cyan", "blue", "purple", "brown", "grey"])
      .optional()
      .describe("Of the text and the glyph."),
    glyph: ascii(1).min(1).optional().describe("Stands for a relic where there is room for one character."),
    emoji: z
      .string()
      .refine((text) => ONE_EMOJI.test(text), is.because("bad-emoji"))
      .optional()
      .describe("Stands for a hero."),
  }),
);

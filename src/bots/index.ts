import { type Build, BUILDS, type Content } from "../core/index.js";
import type { Bot, BotStyle } from "./bot.js";
import { expertBot } from "./expert/index.js";
import { noviceBot } from "./novice.js";
import { randomBot } from "./random.js";
import { searcherBot, skilledBot } from "./skilled.js";

export type { Bot } from "./bot.js";
export { Outfitter } from "./outfitting.js";

const withHabit = (habits: BotStyle) => (content: Content) => skilledBot(content, habits);

const BOTS = {
  skilled: withHabit({}),
  random: randomBot,
  safe: withHabit({ risk: "safe" }),
  normal: withHabit({ risk: "normal" }),
  risky: withHabit({ risk: "risky" }),
  explorer: withHabit({ explores: true }),
  rester: withHabit({ rests: true }),
  searcher: searcherBot,
  "gate-battle": withHabit({ gate: "battle" }),
  "gate-elite": withHabit({ gate: "elite" }),
  "gate-shop": withHabit({ gate: "shop" }),
  "gate-event": withHabit({ gate: "event" }),
  "gate-rest": withHabit({ gate: "rest" }),
  expert: expertBot,
  novice: noviceBot,
  "draft-random": withHabit({ draftsBlindly: true }),
  ...(Object.fromEntries(BUILDS.map((build) => [`build-${build}`, withHabit({ build })])) as Record<
    `build-${Build}`,
    (content: Content) => Bot
  >),
} satisfies Record<string, (content: Content, seed: string) => Bot>;

export type BotName = keyof typeof BOTS;
export const BOT_NAMES = Object.keys(BOTS) as BotName[];

/** The seed is for a bot's own dice, which are never the run's. */
export function createBot(name: BotName, content: Content, seed = ""): Bot {
  return BOTS[name](content, seed);
}

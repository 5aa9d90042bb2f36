import type { Command, Content, View } from "../core/index.js";
import type { Bot, BotStyle } from "./bot.js";
import { choose } from "./choosing.js";
import { Drafter } from "./drafting.js";
import { fight } from "./fighting.js";
import { firstStepOf } from "./footsteps.js";
import { Outfitter } from "./outfitting.js";
import { roam } from "./roaming.js";
import { answerCrowd } from "./wagering.js";

/** Its decision follows from the view alone, so a reloaded run gets the same one. */
export function skilledBot(content: Content, habits: BotStyle = {}): Bot {
  const outfitter = new Outfitter(content, habits);
  const drafter = new Drafter(content, habits);
  return {
    decide(view: View): Command {
      if (view.battle) return fight(content, view, view.battle, habits);
      if (view.pausedBattle) return answerCrowd(view);
      return (
        outfitter.chore(view) ??
        (view.choice ? choose(content, view, outfitter, drafter, habits) : roam(content, view, habits))
      );
    },
  };
}

/** The skilled bot, but it walks a tile at a time and searches before each. */
export function searcherBot(content: Content): Bot {
  const skilled = skilledBot(content);
  let hasSearched = false;
  return {
    decide(view: View): Command {
      const command = skilled.decide(view);
      const step = firstStepOf(view, command, content.rules.packs.wakeRadius);
      if (!step) return command;
      hasSearched = !hasSearched;
      return hasSearched ? { type: "search" } : step;
    },
  };
}

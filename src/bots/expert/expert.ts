import type { Command, Content, View } from "../../core/index.js";
import type { Bot } from "../bot.js";
import { answersTo, logOdds } from "./drafter.js";
import { takesGate } from "./playouts.js";
import { type Effort, Weigher } from "./weighing.js";

/** Samples, and commands played, for one decision of each sort. */
const EFFORTS = {
  gate: { samples: 12, work: 450 },
  elite: { samples: 40, work: 900 },
  event: { samples: 16, work: 150 },
  pick: { samples: 16, work: 350 },
};
/** Two picks are sparred with if the model has their log-odds this close. */
const CLOSE = 0.2;
/** The standard errors by which another move must beat the usual one. */
const MARGIN = 0.5;

/** Plays futures out from the view alone, with dice of its own that follow from the stage and the turn. */
export function expertBot(content: Content): Bot {
  const weigher = new Weigher(content);
  const { drafter } = weigher;
  return {
    decide(view: View): Command {
      const effort = (sort: keyof typeof EFFORTS): Effort => ({ ...EFFORTS[sort], salt: `${view.stage} ${view.turn}` });
      const usual = drafter.decide(view);
      const rivals = (): Command[] => [
        usual,
        ...answersTo(view).filter((each) => JSON.stringify(each) !== JSON.stringify(usual)),
      ];
      if (takesGate(view, usual)) {
        const { command, runnerUp } = weigher.race(view, rivals(), effort("gate"), MARGIN);
        // A few bouts can all be won where one in ten is lost.
        const isRash =
          runnerUp && leadsToElite(view, command) && weigher.average(view, command, effort("elite")) < runnerUp.chance;
        return isRash ? runnerUp.command : command;
      }
      if (view.choice === "event" && (usual.type === "choose" || usual.type === "leave"))
        return weigher.race(view, rivals(), effort("event"), MARGIN).command;
      if (!drafter.isPick(view, usual) || !["relic", "recruit"].includes(view.choice ?? "")) return usual;
      const [first, second] = drafter.prospects(view);
      if (!first || !second || logOdds(first.chance) - logOdds(second.chance) > CLOSE) return usual;
      return weigher.spar(second, first, effort("pick")).mean > 0 ? second.command : usual;
    },
  };
}

function leadsToElite({ choice, choices, gates }: View, command: Command): boolean {
  const isTaken = ({ n }: { n: number }): boolean => "n" in command && n === command.n;
  return (choice ? choices.find(isTaken)?.id : gates.find(isTaken)?.to) === "elite";
}

import { bossesOf, ELITE_DANGERS, roundsOf } from "../../src/core/index.js";
import { describeBoss, describeFeat, describeModifier, type Voice } from "../../src/text/index.js";
import { listed } from "./catalogue.js";
import { section, table } from "./markdown.js";

export function road(say: Voice): string {
  const { content } = say;
  const { elites, start } = content.rules;
  const bosses = roundsOf(content, start.dungeon).flatMap((round) =>
    bossesOf(round).map((id) => ({ round, ...describeBoss(say, id) })),
  );
  const twists = [...content.modifiers.values()].filter(({ from }) => from === "twist");
  return [
    section(
      "## The route",
      `An Elite's threat and purse are ${ELITE_DANGERS.map((danger) => `×${elites.danger[danger]} if it is ${danger}`).join(", ")}. A deadly one pays only a hard one's purse, but always a relic, and a hoard is ${elites.hoard} purses. The ${content.events.size} events are left for you to meet.`,
      table(
        ["Round", "Boss", "How it bends the bet"],
        bosses.map(({ round, title, facts }) => [round.name.en, title, facts.join("; ")]),
      ),
    ),
    section(
      "## Ranks",
      table(
        ["Rank", "Name", "Adds"],
        [...content.ranks.values()].map(({ name, text }, index) => [index + 1, name.en, text.en]),
      ),
    ),
    section(
      "## Twists",
      table(
        ["Twist", "For the day"],
        twists.map(({ id, name }) => [name.en, describeModifier(say, id).facts.join("; ")]),
      ),
    ),
    section(
      "## Feats",
      listed(
        say,
        ["Feat", "For"],
        [...content.feats.values()].map(({ id, name }) => [name.en, describeFeat(say, id).facts.join(" ")]),
      ),
    ),
  ].join("\n\n");
}

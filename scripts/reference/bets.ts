import { RARITIES, RISKS } from "../../src/core/index.js";
import { describeRelic, describeTalent, summary, type Voice } from "../../src/text/index.js";
import { code, section, table } from "./markdown.js";

export function bets(say: Voice): string {
  const { t, content } = say;
  const { crowd, relics, battle, talents, wagers } = content.rules;
  const heroes = [...content.heroes.values()].filter(({ creature }) => !creature);
  const talentsOf = (hero: string): string[] =>
    [...content.talents.values()].flatMap((each) => (each.hero === hero ? each.id : []));
  return [
    section(
      "## Relics",
      `The party holds ${relics.held}. Prices are ${RARITIES.map((rarity) => relics.price[rarity]).join(", ")} by rarity, times ${relics.tiers.join(", ")} by tier.`,
      table(
        ["Relic", "Rarity", "Build", "Effect"],
        [...content.relics.values()].map(({ id, name, rarity, build }) => [
          `${name.en} (${code(id)})`,
          t(`terms.rarity.${rarity}`),
          build,
          describeRelic(say, id).facts.join("; "),
        ]),
      ),
    ),
    section(
      "## The crowd",
      table(
        ["Rule", "Value"],
        [
          [
            "Favour",
            `${RISKS.map((risk) => `${risk} ${crowd.risks[risk]}`).join(", ")}; ${crowd.landed} more if a Risky blow lands`,
          ],
          ["A full meter", crowd.meter],
          ["The purse", `${crowd.pays}% of a pack's gold for each point, up to ${crowd.purseMax} points`],
          [
            "A hero's statuses",
            `${battle.statuses.safeChance}% of their chance when Safe; ${battle.statuses.riskyTurns} turn longer when Risky`,
          ],
          [
            "A foe's least Block",
            Object.entries(battle.foeBlock)
              .map(([rank, share]) => `${rank} ${share}% of max HP`)
              .join(", "),
          ],
        ],
      ),
    ),
    section(
      "## Wagers",
      `A stake is ${wagers.stake} times a pack's gold.`,
      table(
        ["Wager", "Terms", "Pays"],
        [...content.wagers.values()].map(({ name, text, pays }) => [name.en, text.en, `×${pays}`]),
      ),
    ),
    section(
      "## Talents",
      `One pick every ${talents.everyStages} stages.`,
      table(
        ["Hero", "Talent"],
        heroes.flatMap(({ id, name }) =>
          talentsOf(id).map((talent) => [name.en, summary(describeTalent(say, talent))]),
        ),
      ),
    ),
  ].join("\n\n");
}

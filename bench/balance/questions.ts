import type { BotName } from "../../src/bots/index.js";
import { BUILDS, type Content, RISKS, roundsOf } from "../../src/core/index.js";
import { best, must } from "../../src/lib/index.js";
import type { Figures, Measure } from "./figures.js";
import { median } from "../figures.js";
import { percent, ratio, share, spread, wins } from "./intervals.js";

export interface Finding {
  target: string;
  measured: string;
  met: boolean;
}

export type Question = (measure: Measure, content: Content) => Promise<Finding[]>;

const within = (value: number, low: number, high: number): boolean => value >= low && value <= high;

/** A bot with one habit changed, against `skilled`. */
async function rival(
  measure: Measure,
  bot: BotName,
  target: string,
  isMet: (ratio: number) => boolean,
): Promise<Finding> {
  const skilled = await measure({ bot: "skilled" });
  const other = await measure({ bot });
  return {
    target: `\`${bot}\` ${target}`,
    measured: `${wins(other)}, ${ratio(other, skilled)}`,
    met: isMet(other.winRate / skilled.winRate),
  };
}

async function each<T>(list: readonly T[], find: (element: T) => Promise<Finding>): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const element of list) findings.push(await find(element));
  return findings;
}

export const QUESTIONS: Record<string, Question> = {
  "Can it be won?": async (measure, content) => {
    const novice = await measure({ bot: "novice" });
    const past = novice.count - novice.lostBy(must(content.dungeons.get(content.rules.start.dungeon)).floors);
    const skilled = await measure({ bot: "skilled" });
    const random = await measure({ bot: "random" });
    return [
      { target: "`skilled` wins 45–65%", measured: wins(skilled), met: within(skilled.winRate, 0.45, 0.65) },
      {
        target: "`novice` beats the first boss in 70%",
        measured: share(past, novice.count),
        met: past >= 0.7 * novice.count,
      },
      { target: "`novice` wins 8–25%", measured: wins(novice), met: within(novice.winRate, 0.08, 0.25) },
      { target: "`random` wins under 1%", measured: wins(random), met: random.winRate < 0.01 },
    ];
  },

  "Does the draft matter?": async (measure) => [
    await rival(measure, "draft-random", "wins at most half as often", (times) => times <= 0.5),
  ],

  "Does the run change the bet?": async (measure) => {
    const leanings = [
      ["steady", "safe", 60],
      ["rhythm", "normal", 50],
      ["luck", "risky", 70],
    ] as const;
    return [
      ...(await each(BUILDS, (build) =>
        rival(measure, `build-${build}`, "wins 0.6 as often", (times) => times >= 0.6),
      )),
      ...(await each(leanings, async ([build, risk, least]) => {
        const part = (await measure({ bot: `build-${build}` })).riskMix[risk];
        return {
          target: `\`build-${build}\` rolls ${risk} in over ${least}%`,
          measured: `${percent(part)}%`,
          met: part * 100 > least,
        };
      })),
    ];
  },

  "Do runs differ?": async (measure, content) => {
    const { winners } = await measure({ bot: "skilled" });
    const shared = winners.flatMap((a, index) =>
      winners.slice(0, index).map((b) => a.relics.filter((id) => b.relics.includes(id)).length),
    );
    const holders = (id: string): number => winners.filter(({ relics }) => relics.includes(id)).length;
    const commonest = must(best([...content.relics.keys()], holders));
    const everyWin = [...winners];
    for (const bot of [...BUILDS.map((build) => `build-${build}` as const), "novice", "draft-random"] as const)
      everyWin.push(...(await measure({ bot })).winners);
    // Some relics are found only on floors, in events or on Mt. Steel.
    for (const plan of [
      { bot: "gate-battle" },
      { bot: "gate-event" },
      { bot: "skilled", dungeon: "mt-steel" },
    ] as const)
      everyWin.push(...(await measure(plan)).winners);
    const unheld = [...content.relics.keys()].filter((id) => !everyWin.some(({ relics }) => relics.includes(id)));
    const heldBySkilled = new Set(winners.flatMap(({ relics }) => relics)).size;
    return [
      {
        target: "two wins share a median of at most one relic",
        measured: String(median(shared)),
        met: median(shared) <= 1,
      },
      {
        target: "no relic is in over 25% of wins",
        measured: `\`${commonest}\` ${share(holders(commonest), winners.length)}`,
        met: holders(commonest) <= 0.25 * winners.length,
      },
      {
        target: "each ends some drafting bot's win",
        measured: `${content.relics.size - unheld.length} of ${content.relics.size}; \`skilled\` alone ${heldBySkilled}${unheld.map((id) => `; never \`${id}\``).join("")}`,
        met: unheld.length === 0,
      },
    ];
  },

  "Is gold tight?": async (measure) => {
    const { winners, shops } = await measure({ bot: "skilled" });
    const gold = winners.map((winner) => winner.gold);
    return [
      { target: "a win leaves a median under 500", measured: spread(gold), met: median(gold) < 500 },
      {
        target: "under 10% of shops could be bought out",
        measured: share(shops.affordable, shops.entered),
        met: shops.affordable < 0.1 * shops.entered,
      },
    ];
  },

  "Does the risk choice matter?": async (measure) => {
    const { riskMix } = await measure({ bot: "skilled" });
    return [
      ...(await each(RISKS, (risk) => rival(measure, risk, "wins at most half as often", (times) => times <= 0.5))),
      {
        target: "`skilled` takes each risk in 15% of its rolls",
        measured: RISKS.map((risk) => `${risk} ${percent(riskMix[risk])}%`).join(", "),
        met: RISKS.every((risk) => riskMix[risk] >= 0.15),
      },
    ];
  },

  "Is the start kind?": async (measure) => {
    const normal = await measure({ bot: "normal" });
    const survives = (stage: number, least: number, target: string): Finding => {
      const left = normal.count - normal.lostBy(stage);
      return { target, measured: share(left, normal.count), met: left / normal.count >= least };
    };
    return [survives(3, 0.95, "`normal` survives stages 1–3 in 95%")];
  },

  "Is there a wall?": async (measure, content) => {
    const skilled = await measure({ bot: "skilled" });
    const { losses } = skilled;
    const endedOn = (stage: number): number => skilled.lostBy(stage) - skilled.lostBy(stage - 1);
    const worst = best([...new Set(losses)], endedOn) ?? 0;
    let stages = 0;
    const rounds = roundsOf(content, content.rules.start.dungeon).map(({ floors }, index): Finding => {
      const ended = skilled.lostBy(stages + floors) - skilled.lostBy(stages);
      stages += floors;
      return {
        target: `round ${index + 1} ends at least 15% of lost runs`,
        measured: share(ended, losses.length),
        met: ended >= 0.15 * losses.length,
      };
    });
    const measured = `stage ${worst}: ${share(endedOn(worst), losses.length)}`;
    return [
      { target: "no stage ends over 25% of lost runs", measured, met: endedOn(worst) <= 0.25 * losses.length },
      ...rounds,
    ];
  },

  "Is hunger a clock, not a lottery?": async (measure) => {
    const { starved, count } = await measure({ bot: "skilled" });
    return [
      { target: "starvation ends under 2% of runs", measured: share(starved, count), met: starved < 0.02 * count },
      await rival(measure, "explorer", "wins at least 0.8 as often", (times) => times >= 0.8),
    ];
  },

  "Does tedium pay?": (measure) =>
    each(["rester", "searcher"] as const, (bot) => rival(measure, bot, "wins no more often", (times) => times <= 1)),

  "Are fights brisk?": async (measure, content) => {
    const { turns } = await measure({ bot: "skilled" });
    const all = Object.values(turns).flat();
    const timedOut = all.filter((lasted) => lasted >= content.rules.battle.turnLimit).length;
    return [
      {
        target: "a pack takes a median 3–6 turns",
        measured: spread(turns.pack),
        met: within(median(turns.pack), 3, 6),
      },
      {
        target: "a boss takes a median 6–14 turns",
        measured: spread(turns.boss),
        met: within(median(turns.boss), 6, 14),
      },
      {
        target: "under 2% of battles reach turn 20",
        measured: share(timedOut, all.length),
        met: timedOut < 0.02 * all.length,
      },
    ];
  },

  "Is it an evening's game?": async (measure) => {
    const { decisions, rerolls } = await measure({ bot: "skilled" });
    return [
      {
        target: "a win asks for at most 1,300 decisions",
        measured: spread(decisions),
        met: median(decisions) <= 1300,
      },
      {
        target: "the crowd asks under three times a stage",
        measured: median(rerolls).toFixed(1),
        met: median(rerolls) < 3,
      },
    ];
  },

  "Is anything dead or mandatory?": async (measure, content) => {
    const skilled = await measure({ bot: "skilled" });
    let creatures = 0;
    const others = [...content.heroes.values()].filter(({ id }) => id !== content.rules.start.hero);
    const heroes = await each(others, async ({ id, name, creature }) => {
      const figures = await measure({ bot: "skilled", hero: id });
      const who = creature ? `Mt. Steel creature ${++creatures}` : name.en;
      return {
        target: `${who} wins within 15 points of the Warrior`,
        measured: wins(figures),
        met: Math.abs(figures.winRate - skilled.winRate) <= 0.15,
      };
    });
    return [...heroes, neverTaken(content, skilled)];
  },

  "Is there a route to choose?": (measure) =>
    each(["battle", "elite", "shop", "rest", "event"] as const, (kind) =>
      rival(measure, `gate-${kind}`, "wins 0.4 to 1 times as often", (times) => within(times, 0.4, 1)),
    ),

  "Is the ladder a ladder?": async (measure) => {
    const steps = await each([3, 6, 9, 12, 15], async (rank) => {
      const [below, here] = [
        await measure({ bot: "skilled", rank: rank - 3 }),
        await measure({ bot: "skilled", rank }),
      ];
      const cost = (below.winRate - here.winRate) * 100;
      return {
        target: `rank ${rank} costs 4–20 points more than ${rank - 3}`,
        measured: `${wins(here)}, ${cost.toFixed(1)} points`,
        met: within(cost, 4, 20),
      };
    });
    const top = await measure({ bot: "skilled", rank: 15 });
    return [...steps, { target: "`skilled` wins under 5% at rank 15", measured: wins(top), met: top.winRate < 0.05 }];
  },

  "Mt. Steel": async (measure) => {
    const figures = await measure({ bot: "skilled", dungeon: "mt-steel" });
    return [{ target: "`skilled` wins 20–50%", measured: wins(figures), met: within(figures.winRate, 0.2, 0.5) }];
  },
};

function neverTaken(content: Content, { taken }: Figures): Finding {
  const dead = [...content.items.values()]
    .filter(({ id, issued }) => !issued && !taken.has(id))
    .map(({ id }) => `\`${id}\``);
  return {
    target: "`skilled` wears or uses every item in some run",
    measured: dead.length > 0 ? `never ${dead.join(", ")}` : "all",
    met: dead.length === 0,
  };
}

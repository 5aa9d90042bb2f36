import { bossesOf, roundsOf } from "../../src/core/index.js";
import { best, getOrCreate, sum } from "../../src/lib/index.js";
import type { StageReport } from "../../src/tools/sim/index.js";
import { median } from "../figures.js";
import { percent, share, spread } from "./intervals.js";
import type { Question } from "./questions.js";

/** Fewer visits than these tell nothing. */
const LEAST = { event: 30, stage: 10 };

const meanCost = (stages: StageReport[]): number => sum(stages, ({ cost }) => cost) / stages.length;

export const ROAD_QUESTIONS: Record<string, Question> = {
  "Are the labels true?": async (measure, content) => {
    const { stages } = await measure({ bot: "skilled" });
    let last = 0;
    return roundsOf(content, content.rules.start.dungeon).map(({ name, floors }) => {
      const numbers = Array.from({ length: floors }, () => ++last);
      const pairs = numbers
        .map((number) => stages.filter(({ stage }) => stage === number))
        .map((all) => ({
          elite: all.filter(({ kind }) => kind === "elite"),
          floor: all.filter(({ kind }) => kind === "battle"),
        }))
        .filter(({ elite, floor }) => Math.min(elite.length, floor.length) >= LEAST.stage);
      const elite = sum(pairs, (pair) => meanCost(pair.elite)) / pairs.length;
      const floor = sum(pairs, (pair) => meanCost(pair.floor)) / pairs.length;
      return {
        target: `${name.en}: an Elite bout costs more HP than a floor of the same stage`,
        measured: `${percent(elite)} against ${percent(floor)}`,
        met: elite > floor,
      };
    });
  },

  "Is any boss a wall or a gift?": async (measure, content) => {
    const { bosses } = await measure({ bot: "skilled" });
    return roundsOf(content, content.rules.start.dungeon).map((round) => {
      const rates = bossesOf(round).map((id) => {
        const bouts = bosses.filter((bout) => bout.id === id);
        return sum(bouts, ({ won }) => Number(won)) / bouts.length;
      });
      const mean = sum(rates, (rate) => rate) / rates.length;
      return {
        target: `${round.name.en}: each is beaten within 12 points of their mean`,
        measured: rates.map(percent).join(", "),
        met: rates.every((rate) => Math.abs(rate - mean) <= 0.12),
      };
    });
  },

  "Is any event solved?": async (measure) => {
    const series = [await measure({ bot: "skilled" }), await measure({ bot: "skilled", dungeon: "mt-steel" })];
    const answers = new Map<string, (string | null)[]>();
    for (const { event, option } of series.flatMap(({ story }) => story))
      getOrCreate(answers, event, () => []).push(option);
    const favourites = [...answers]
      .filter(([, given]) => given.length >= LEAST.event)
      .map(([event, given]) => ({
        event,
        visits: given.length,
        times: Math.max(...[...new Set(given)].map((option) => sum(given, (each) => Number(each === option)))),
      }));
    const top = best(favourites, ({ times, visits }) => times / visits);
    const solved = favourites.filter(({ times, visits }) => times > 0.85 * visits).map(({ event }) => `\`${event}\``);
    return [
      {
        target: `no answer, walking away included, is given in over 85% of an event's visits`,
        measured: top
          ? `at most ${share(top.times, top.visits)} in the ${favourites.length} met ${LEAST.event} times ${solved.join(", ")}`.trim()
          : "too few runs",
        met: top !== undefined && solved.length === 0,
      },
    ];
  },

  "Is the walking gone?": async (measure) => {
    const floors = (await measure({ bot: "skilled" })).stages.filter(({ steps }) => steps > 0);
    const turns = floors.map((floor) => floor.turns);
    const retraced = median(floors.map((floor) => floor.retraced / floor.steps));
    return [
      { target: "a median floor takes at most 70 turns", measured: spread(turns), met: median(turns) <= 70 },
      {
        target: "at most 15% of its steps cross ground already walked",
        measured: percent(retraced),
        met: retraced <= 0.15,
      },
    ];
  },
};

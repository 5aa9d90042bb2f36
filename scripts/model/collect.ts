import {
  BattleCost,
  type Features,
  growthOf,
  healthOf,
  partyFeatures,
  type Place,
  placeOf,
  type Power,
  type Supplies,
  suppliesOf,
} from "../../src/bots/expert/index.js";
import { type Bot, createBot } from "../../src/bots/index.js";
import {
  chance,
  type Content,
  type EventOf,
  type GameEvent,
  newDice,
  type RunSetup,
  type View,
  viewOf,
} from "../../src/core/index.js";
import { must, sum } from "../../src/lib/index.js";
import { playOut, runMatch } from "../../src/tools/sim/index.js";

type Party = Record<keyof Power, Features>;

/** A blind run picks its relics and talents by chance. A careless one turns some offers down, which shows what they are worth. */
export type Manner = "skilled" | "blind" | "careless";

/** How often a careless run turns down each kind of offer, in percent. */
const SLIPS: Partial<Record<NonNullable<View["choice"]>, number>> = {
  recruit: 50,
  boon: 40,
  rest: 25,
  relic: 15,
  talent: 10,
};

/** What the fit needs of one bot run. */
export interface Sample {
  manner: Manner;
  won: boolean;
  battles: { party: Party; setting: Features; round: string; lost: number; done: number }[];
  /** At the start, and on leaving each stage. `slips` says that an offer was turned down before the next. */
  positions: {
    party: Party;
    growth: ReturnType<typeof growthOf>;
    place: Place;
    health: number;
    supplies: Supplies;
    slips?: boolean;
  }[];
}

/** The mix of runs: two in five at rank 0, half with the usual hero, one in seven in another dungeon, and of every eleven three blind and three careless. */
export function planOf(content: Content, index: number): { setup: RunSetup; manner: Manner } {
  const dungeons = [...content.dungeons.values()];
  const others = dungeons.filter(
    ({ id }) => id !== content.rules.start.dungeon && dungeons.every(({ next }) => next !== id),
  );
  const heroes = [...content.heroes.keys()];
  const setup = {
    seed: `fit-${index}`,
    rank: index % 5 < 2 ? 0 : ((index * 7) % 17) % (content.ranks.size + 1),
    hero: index % 2 === 0 ? undefined : heroes[(index >> 1) % heroes.length],
    dungeon: index % 7 === 0 ? others[index % others.length]?.id : undefined,
  };
  return { setup, manner: index % 11 < 3 ? "blind" : index % 11 < 6 ? "careless" : "skilled" };
}

function settingOf(before: View, { kind, foes, ambush, corridor }: EventOf<"battle-start">): Features {
  const setting: Features = {
    one: 1,
    [`kind:${kind}`]: 1,
    [`stage:${before.dungeon} ${before.floor}`]: 1,
    [`rank:${before.rank}`]: 1,
    foeHp: Math.log(sum(foes, ({ hp }) => hp)),
    foeLevel: Math.log(must(foes[0]).level + 3),
    foes: Math.log(foes.length),
    ambush: Number(ambush),
    corridor: Number(corridor),
    health: healthOf(before),
  };
  for (const { kind } of foes) setting[`foe:${kind}`] = (setting[`foe:${kind}`] ?? 0) + 1 / Math.sqrt(foes.length);
  return setting;
}

const maxHpOf = ({ party }: View): number => sum(party, ({ maxHp }) => maxHp);

export function collect(content: Content, setup: RunSetup, manner: Manner): Sample {
  const { state } = runMatch(content, setup);
  const sample: Sample = { manner, won: false, battles: [], positions: [] };
  const notePosition = (view: View): void => {
    const [party, place, supplies] = [partyFeatures(content, view), placeOf(content, view), suppliesOf(content, view)];
    sample.positions.push({ party, place, supplies, growth: growthOf(view), health: healthOf(view) });
  };
  let fight: { cost: BattleCost; before: View; start: EventOf<"battle-start"> } | undefined;
  const watch = (events: GameEvent[], before: View): void => {
    if (events.some(({ type }) => type === "stage") && !before.battle) notePosition(before);
    const start = events.find((event) => event.type === "battle-start");
    if (start && !fight && !before.battle) fight = { cost: new BattleCost(maxHpOf(before)), before, start };
    fight?.cost.note(events);
    if (!fight?.cost.result) return;
    const [party, setting] = [partyFeatures(content, fight.before), settingOf(fight.before, fight.start)];
    sample.battles.push({ party, setting, round: before.dungeon, lost: fight.cost.lost, done: fight.cost.done });
    fight = undefined;
  };
  notePosition(viewOf(content, state));
  const usual = createBot(manner === "blind" ? "draft-random" : "skilled", content, setup.seed);
  const dice = newDice(setup.seed, "slips");
  const bot: Bot = {
    decide(view) {
      const command = usual.decide(view);
      const odds = manner === "careless" && command.type === "choose" && view.choice && SLIPS[view.choice];
      if (!odds || !chance(dice, odds)) return command;
      must(sample.positions.at(-1)).slips = true;
      return { type: "leave" };
    },
  };
  return playOut(content, { state, watch, report: (outcome) => ({ ...sample, won: outcome === "won" }) }, bot);
}

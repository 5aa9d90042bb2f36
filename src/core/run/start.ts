import { showComingMoves } from "../battle/index.js";
import { newDice, pick, runDice } from "../dice.js";
import { entry, type Game } from "../game.js";
import {
  type Content,
  type GameEvent,
  type RunSetup,
  type RunState,
  type ScenarioUnit,
  SetupError,
} from "../model/index.js";
import { gainModifier, gainRelic, hasRelicRoom, holdRelics, newRelic } from "../party/index.js";
import { formUp } from "../units/index.js";
import { drawRound, isDungeonOpen, isHeroOpen, openRelics, stageAt, stageCount, topRank } from "../world/index.js";
import { settle } from "./aftermath.js";
import { catchUpOnPicks } from "./draft.js";
import { openScenario, scenarioSide, typicalParty } from "./scenario.js";
import { announceStage } from "./stage.js";

export function newRun(content: Content, setup: RunSetup): { state: RunState; events: GameEvent[] } {
  const { rules } = content;
  const { seed, scenario, dungeon = rules.start.dungeon, stage = 1, hero = rules.start.hero } = setup;
  checkSetup(content, setup, dungeon, stage, hero);
  const here = stageAt(content, dungeon, stage);
  const state: RunState = {
    seed,
    dungeon,
    stage,
    stageKind: here.dungeon.layout === "ladder" && here.floor === here.dungeon.floors ? "boss" : "battle",
    path: [],
    rank: setup.rank ?? 0,
    round: drawRound(seed, here.dungeon),
    story: [],
    owned: [],
    counts: {},
    streaks: { risky: 0, miss: 0 },
    feats: [],
    turn: 0,
    belly: scenario?.belly ?? rules.belly.max,
    gold: scenario ? (scenario.gold ?? 0) : rules.start.gold,
    bag: [...(scenario ? (scenario.bag ?? []) : rules.start.bag)],
    autoEat: setup.autoEat ?? scenario?.autoEat ?? true,
    party: [],
    relics: [],
    picks: { relics: 0, talents: 0 },
    wager: null,
    owed: [],
    floor: null,
    battle: null,
    choices: [],
    clears: [],
    ending: null,
    dice: runDice(seed, setup.secret),
    tally: {
      actions: 0,
      battles: 0,
      kills: 0,
      bestHit: 0,
      rolls: { safe: 0, normal: 0, risky: 0 },
      landed: { safe: 0, normal: 0, risky: 0 },
    },
  };
  const game: Game = { content, state, events: [], cause: null };
  const written = scenario?.party?.length ? withLeader(scenario.party, setup.hero) : undefined;
  const size = stage === 1 ? 1 + (here.dungeon.companions ?? 0) : undefined;
  state.party = scenarioSide(
    game,
    "party",
    written ?? typicalParty(content, dungeon, stage, hero, seed).slice(0, size),
  );
  if (!written) formUp(state.party);
  if (!written) catchUpOnPicks(game);
  // A scenario that lists its relics, even as none, is past its first pick.
  if (scenario?.relics) state.picks.relics ||= 1;
  if (scenario?.relics)
    holdRelics(
      game,
      scenario.relics.map((id) => newRelic(content, id)),
    );
  if (setup.relic !== undefined && !state.owned.includes(setup.relic) && hasRelicRoom(game)) {
    gainRelic(game, setup.relic);
    // In place of the first victory's pick, so that it is a way to play and no head start.
    state.picks.relics ||= 1;
  }

  announceStage(game);
  for (const id of openingRules(content, setup, dungeon)) gainModifier(game, id);
  openScenario(game, scenario ?? {});
  settle(game);
  return { state, events: game.events };
}

/** The rule of the place, and the twist of the day. */
function openingRules(content: Content, { seed, daily }: RunSetup, dungeon: string): string[] {
  return [entry(content.dungeons, dungeon).modifier, daily ? twistOn(content, seed) : undefined].flatMap(
    (id) => id ?? [],
  );
}

/** The twist of the daily run with this seed. */
export function twistOn(content: Content, seed: string): string | undefined {
  const twists = [...content.modifiers.values()].filter(({ from }) => from === "twist");
  return twists.length > 0 ? pick(newDice(seed, "twist"), twists).id : undefined;
}

/** Readies a state that was stored under other rules or data: it puts on show whatever these rules would. */
export function resumeState(content: Content, state: RunState): void {
  const game = { content, state, events: [], cause: null };
  if (state.battle && !state.battle.missed) showComingMoves(game);
  // The choices before a bout may have gone with their data.
  if (!state.battle && !state.floor && state.choices.length === 0) settle(game);
}

/** A hero asked for by name takes the place of the scenario's first, at its level. */
function withLeader(party: ScenarioUnit[], hero: string | undefined): ScenarioUnit[] {
  return hero === undefined || party[0]?.hero === hero
    ? party
    : party.with(0, { hero, level: party[0]?.level, slot: party[0]?.slot });
}

function checkSetup(
  content: Content,
  { unlocks, rank = 0, relic, daily }: RunSetup,
  dungeon: string,
  stage: number,
  hero: string,
): void {
  if (!content.heroes.has(hero)) throw new SetupError("unknown-hero", hero);
  if (!content.dungeons.has(dungeon)) throw new SetupError("unknown-dungeon", dungeon);
  if ([...content.dungeons.values()].some(({ next }) => next === dungeon)) throw new SetupError("later-round", dungeon);
  if (!Number.isInteger(stage) || stage < 1 || stage > stageCount(content, dungeon))
    throw new SetupError("no-such-stage", String(stage));
  if (unlocks && !isHeroOpen(content, hero, unlocks)) throw new SetupError("locked-hero", hero);
  if (unlocks && !isDungeonOpen(content, dungeon, unlocks)) throw new SetupError("locked-dungeon", dungeon);
  if (!Number.isInteger(rank) || rank < 0 || rank > content.ranks.size)
    throw new SetupError("no-such-rank", String(rank));
  if (daily && (rank > 0 || relic !== undefined)) throw new SetupError("same-for-all", relic ?? String(rank));
  if (unlocks && rank > topRank(content, dungeon, unlocks)) throw new SetupError("locked-rank", String(rank));
  if (relic !== undefined && !(content.relics.has(relic) && (!unlocks || openRelics(content, unlocks).includes(relic))))
    throw new SetupError("locked-relic", relic);
}

// What a run counts, and the feats that follow. Both are in the state, so they are the same for every player.

import { sum } from "../../lib/index.js";
import { isWithin, shareOf } from "../battle/index.js";
import { entry, type Game, type ReadonlyGame } from "../game.js";
import { BUILDS, type Count, type Feat, type GameEvent, type Measure, type Risk } from "../model/index.js";
import { foodValue } from "../party/index.js";
import { stageOf } from "../world/index.js";
import { hasHappened } from "./events.js";

const isHero = (unit: string): boolean => unit.startsWith("h");

function countOf({ content, state }: Game, event: GameEvent): Count | false {
  switch (event.type) {
    case "interrupt":
      return isHero(event.source) && "interrupts";
    case "hit":
      return isHero(event.source) && event.crit && "crits";
    case "defend":
      return isHero(event.unit) && event.success && "defences";
    case "death":
      return isHero(event.target) && "falls";
    case "reroll":
      return "rerolls";
    case "wager":
      return event.state !== "placed" && `wagers-${event.state}`;
    case "battle-start":
      return event.ambush && "ambushes";
    case "battle-end":
      return event.result === "retreated"
        ? "retreats"
        : event.result === "won" && state.stageKind === "elite" && "elites";
    case "lure":
      return "lures";
    case "trap":
      return "traps";
    case "use":
      return foodValue(entry(content.items, event.item)) > 0 && "meals";
    case "buy":
      return "purchases";
    case "spend":
      return event.on !== "reroll" && "purchases";
    case "event":
      return event.chance !== null && (event.won ? "gambles-won" : "gambles-lost");
    default:
      return false;
  }
}

function reach({ state: { counts } }: Game, count: Count, value: number): void {
  if (value > (counts[count] ?? 0)) counts[count] = value;
}

function noteBlow(game: Game, risk: Risk, landed: boolean): void {
  const { streaks } = game.state;
  streaks.miss = landed ? 0 : streaks.miss + 1;
  if (risk === "risky") streaks.risky = landed ? streaks.risky + 1 : 0;
  reach(game, "miss-streak", streaks.miss);
  reach(game, "risky-streak", streaks.risky);
}

/** Counts a command's events, and awards the feats that they bring. */
export function keepCount(game: Game): void {
  const { content, state, events } = game;
  let [isMilestone, boss] = [false, ""];
  // A blow at several foes is one roll.
  let hasRolled = false;
  for (const event of events) {
    const count = countOf(game, event);
    if (count) state.counts[count] = (state.counts[count] ?? 0) + 1;
    if (event.type === "act") hasRolled = event.action === "counter";
    if ((event.type === "hit" || event.type === "miss") && isHero(event.source) && !hasRolled) {
      noteBlow(game, event.risk, event.type === "hit");
      hasRolled = true;
    }
    if (event.type === "clear") boss = event.boss;
    isMilestone ||=
      event.type === "battle-end" || event.type === "event" || event.type === "stage" || event.type === "over";
  }
  reach(game, "richest", state.gold);
  if (!isMilestone) return;
  for (const feat of content.feats.values())
    if (!state.feats.includes(feat.id) && isEarned(game, feat, boss)) state.feats.push(feat.id);
}

function isEarned(game: ReadonlyGame, { when = [], boss, dungeon, after }: Feat, fallen: string): boolean {
  const { state } = game;
  return (
    (boss ?? fallen) === fallen &&
    (dungeon === undefined || dungeon === stageOf(game).dungeon.id || dungeon === state.dungeon) &&
    (after === undefined || hasHappened(state, after)) &&
    when.every((bounds) => isWithin(measure(game, bounds.measure), bounds))
  );
}

const READERS: Record<Exclude<Measure, Count>, (game: ReadonlyGame) => number> = {
  stage: ({ state }) => state.stage,
  rank: ({ state }) => state.rank,
  clears: ({ state }) => state.clears.length,
  won: ({ state }) => Number(state.ending?.outcome === "won"),
  turns: ({ state }) => state.turn,
  kills: ({ state }) => state.tally.kills,
  "best-hit": ({ state }) => state.tally.bestHit,
  "safe-rolls": ({ state }) => state.tally.rolls.safe,
  "normal-rolls": ({ state }) => state.tally.rolls.normal,
  "risky-rolls": ({ state }) => state.tally.rolls.risky,
  relics: ({ state }) => state.relics.length,
  build: ({ content, state }) =>
    Math.max(
      ...BUILDS.map((build) => sum(state.relics, ({ id }) => Number(entry(content.relics, id).build === build))),
    ),
  talents: ({ state }) => sum(state.party, ({ talents }) => talents.length),
  heroes: ({ state }) => state.party.length,
  events: ({ state }) => state.story.length,
  belly: ({ state }) => state.belly,
  health: (game) => Math.floor(shareOf(game, game.state.party)),
};

function measure(game: ReadonlyGame, name: Measure): number {
  return name in READERS ? READERS[name as keyof typeof READERS](game) : (game.state.counts[name as Count] ?? 0);
}

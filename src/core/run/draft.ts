// What the party is offered to build its bet with. The seed and what it already has decide each draw.

import { must, remove } from "../../lib/index.js";
import { idsOf } from "../battle/index.js";
import { newDice, pickWeighted, shuffled } from "../dice.js";
import type { Game, ReadonlyGame } from "../game.js";
import type { Choice, Relic } from "../model/index.js";
import { canLearn, holdRelics, learn, learnerOf, newRelic, relicRoom } from "../party/index.js";
import { bent } from "../units/index.js";
import { numbered, stageOf } from "../world/index.js";

/** How much likelier a relic is that belongs to the place. */
const LOCAL = 4;

/** How many a pick is made from. */
export function offerCount(game: ReadonlyGame): number {
  return Math.max(1, bent(game, "offers", game.content.rules.loot.offers));
}

/** Relics that the party does not hold, drawn by rarity. `salt` tells one draw on a stage from another. */
export function drawRelics(
  game: ReadonlyGame,
  count: number,
  from: Relic["from"],
  ...salt: (string | number)[]
): string[] {
  const { content, state } = game;
  const dice = newDice(state.seed, "relics", state.stage, ...salt);
  const place = stageOf(game).dungeon.id;
  const pool = [...content.relics.values()].filter(
    (relic) =>
      relic.from === from && (relic.zones?.includes(place) ?? true) && !state.relics.some(({ id }) => id === relic.id),
  );
  const drawn: string[] = [];
  while (drawn.length < count && pool.length > 0) {
    const relic = pickWeighted(
      dice,
      pool,
      ({ rarity, zones }) => content.rules.relics.rarity[rarity] * (zones ? LOCAL : 1),
    );
    remove(pool, relic);
    drawn.push(relic.id);
  }
  return drawn;
}

/** On a floor, one of them is a relic that is found nowhere else. */
export function relicChoice(game: Game, isOnFloor = false): Choice {
  const pick = game.state.picks.relics++;
  const own = isOnFloor ? drawRelics(game, 1, "floor", pick) : [];
  const ids = [...own, ...drawRelics(game, offerCount(game) - own.length, undefined, pick)];
  return { kind: "relic", offers: numbered("relic", ids) };
}

function openTalents(game: ReadonlyGame, ...salt: (string | number)[]): string[] {
  const { content, state } = game;
  const open = [...content.talents.values()].filter((talent) =>
    state.party.some((hero) => canLearn(content, hero, talent)),
  );
  return shuffled(newDice(state.seed, "talents", state.picks.talents, ...salt), idsOf(open));
}

const talentsDue = ({ content, state }: ReadonlyGame): number =>
  Math.floor(state.stage / content.rules.talents.everyStages) - state.picks.talents;

/** Empty unless one is due. */
export function talentChoice(game: Game): Choice {
  const ids = talentsDue(game) > 0 ? openTalents(game).slice(0, offerCount(game)) : [];
  if (ids.length > 0) game.state.picks.talents++;
  return { kind: "talent", offers: numbered("talent", ids) };
}

/** A prize, which does not delay the next that is due. A party that has learnt everything picks a relic instead. */
export function extraTalent(game: Game): Choice {
  const ids = openTalents(game, game.state.stage).slice(0, offerCount(game));
  return ids.length > 0 ? { kind: "talent", offers: numbered("talent", ids) } : relicChoice(game);
}

/** Gives a party that starts late the relics and talents that a run would have brought it. */
export function catchUpOnPicks(game: Game): void {
  const { content, state } = game;
  const relics = content.rules.relics.practice.filter(({ from }) => from <= state.stage);
  holdRelics(
    game,
    relics.slice(-relicRoom(game)).map(({ relic }) => newRelic(content, relic)),
  );
  state.picks.relics = relics.length;
  for (; talentsDue(game) > 0; state.picks.talents++) {
    const [id] = openTalents(game);
    if (id !== undefined) learn(game, must(learnerOf(game, id)), id);
  }
}

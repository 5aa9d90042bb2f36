// What the party is offered to build its bet with. The seed and what it already has decide each draw.

import { must, remove } from "../../lib/index.js";
import { idsOf } from "../battle/index.js";
import { newDice, pickWeighted, shuffled } from "../dice.js";
import type { Game, ReadonlyGame } from "../game.js";
import type { Choice } from "../model/index.js";
import { canLearn, holdRelics, learn, learnerOf, newRelic } from "../party/index.js";
import { numbered } from "../world/index.js";

/** Relics that the party does not hold, drawn by rarity. `salt` tells one draw on a stage from another. */
export function drawRelics({ content, state }: ReadonlyGame, count: number, ...salt: (string | number)[]): string[] {
  const dice = newDice(state.seed, "relics", state.stage, ...salt);
  const pool = [...content.relics.values()].filter(({ id }) => !state.relics.some((held) => held.id === id));
  const drawn: string[] = [];
  while (drawn.length < count && pool.length > 0) {
    const relic = pickWeighted(dice, pool, ({ rarity }) => content.rules.relics.rarity[rarity]);
    remove(pool, relic);
    drawn.push(relic.id);
  }
  return drawn;
}

export function relicChoice(game: Game): Choice {
  const ids = drawRelics(game, game.content.rules.loot.offers, game.state.picks.relics++);
  return { kind: "relic", offers: numbered("relic", ids) };
}

function openTalents(game: ReadonlyGame): string[] {
  const { content, state } = game;
  const open = [...content.talents.values()].filter((talent) =>
    state.party.some((hero) => canLearn(content, hero, talent)),
  );
  return shuffled(newDice(state.seed, "talents", state.picks.talents), idsOf(open));
}

const talentsDue = ({ content, state }: ReadonlyGame): number =>
  Math.floor(state.stage / content.rules.talents.everyStages) - state.picks.talents;

/** Empty unless one is due. */
export function talentChoice(game: Game): Choice {
  const ids = talentsDue(game) > 0 ? openTalents(game).slice(0, game.content.rules.loot.offers) : [];
  if (ids.length > 0) game.state.picks.talents++;
  return { kind: "talent", offers: numbered("talent", ids) };
}

/** Gives a party that starts late the relics and talents that a run would have brought it. */
export function catchUpOnPicks(game: Game): void {
  const { content, state } = game;
  const relics = content.rules.relics.practice.filter(({ from }) => from <= state.stage);
  holdRelics(
    game,
    relics.slice(-content.rules.relics.held).map(({ relic }) => newRelic(content, relic)),
  );
  state.picks.relics = relics.length;
  for (; talentsDue(game) > 0; state.picks.talents++) {
    const [id] = openTalents(game);
    if (id !== undefined) learn(game, must(learnerOf(game, id)), id);
  }
}

import { must, remove, sum } from "../../lib/index.js";
import {
  battleOf,
  type BattleResult,
  leaveBattle,
  mindOf,
  pauseBattle,
  payPurse,
  playOn,
  pursePoints,
  triggerParty,
} from "../battle/index.js";
import { chance } from "../dice.js";
import { floorIndexOf, floorOf, gateAt, sightUnderfoot, watchPacks } from "../floor/index.js";
import { entry, type Game } from "../game.js";
import {
  type Battle,
  type Choice,
  type GameEvent,
  MAX_SIDE,
  type PARTY_HOOKS,
  type PausedBattle,
  type Unit,
} from "../model/index.js";
import {
  autoEat,
  earn,
  foodValue,
  gainExperience,
  leaveUnderfoot,
  pickUp,
  resetBattleCounters,
} from "../party/index.js";
import { heal, isStanding, maxHpOf, monsterStats, raiseTheFallen, removeStatuses } from "../units/index.js";
import {
  bossOf,
  boutPurse,
  drawModifiers,
  eliteTerms,
  gearPrize,
  numbered,
  stageOf,
  typicalAt,
} from "../world/index.js";
import { extraTalent, offerCount, relicChoice } from "./draft.js";
import { eventChoice } from "./events.js";
import { keepCount } from "./feats.js";
import { hasRoomOn, recruitOffers } from "./recruits.js";
import { endRun, gateChoice, goThrough, offer, startBout } from "./stage.js";
import { settleWager } from "./wagers.js";

/** Runs on from whatever a command did, until the player has the next decision. */
export function settle(game: Game): void {
  playToDecision(game);
  keepCount(game);
  if (game.state.floor) floorIndexOf(game).chart();
}

function playToDecision(game: Game): void {
  const { state, events } = game;
  let heard = 0;
  const answerEvents = (): boolean => {
    const before = events.length;
    for (const hook of events.slice(heard).flatMap((event) => hookFor(game, event) ?? [])) triggerParty(game, hook);
    heard = events.length;
    return heard > before;
  };
  while (!state.ending) {
    answerEvents();
    const gate = state.floor && gateAt(game, state.floor.position);
    const sight = state.floor && sightUnderfoot(game);
    if (state.battle) {
      const ending = playOn(game);
      if (ending) concludeBattle(game, ending);
      else if (state.battle.missed || !answerEvents()) return;
    } else if (!state.party.some(isStanding)) {
      endRun(game, "lost", game.cause);
    } else if (state.choices.length > 0) {
      return;
    } else if (!state.floor && (state.stageKind === "elite" || state.stageKind === "boss")) {
      startBout(game, state.stageKind);
    } else if (sight?.event) {
      offer(game, [eventChoice(game, sight.event)]);
      delete sight.event;
    } else if (gate) {
      goThrough(game, gate.to);
    } else {
      return;
    }
  }
}

/** The party's hook that an event stands for. */
function hookFor({ content }: Game, event: GameEvent): (typeof PARTY_HOOKS)[number] | null {
  if (event.type === "trap" || event.type === "reroll" || event.type === "buy") return event.type;
  if (event.type === "use") return foodValue(entry(content.items, event.item)) > 0 ? "eat" : null;
  if (event.type === "spend") return event.on === "reroll" ? null : "buy";
  if (event.type !== "stage") return null;
  return event.kind === "battle" ? "floor" : event.kind === "shop" || event.kind === "camp" ? "shop" : null;
}

export function concludeBattle(game: Game, ending: BattleResult): void {
  const { content, state } = game;
  const battle = battleOf(game);
  const hasLeft = (foe: Unit): boolean => ending.result === "retreated" || mindOf(foe).fled;
  const survivors = battle.foes.filter((foe) => foe.hp > 0 && !mindOf(foe).summoned && hasLeft(foe));
  const paused = survivors.length > 0 ? pauseBattle(game, survivors) : null;
  // A win on time or over a foe that ran has no crowd to please, and would reward stalling.
  const foesFell = ending.result === "won" && !ending.onTime && !paused;
  if (foesFell) triggerParty(game, "victory");
  const purse = foesFell ? pursePoints(game) : 0;
  leaveBattle(game, ending);
  payPurse(game, purse);
  settleWager(game, foesFell);
  if (!paused) resetBattleCounters(game);
  if (ending.result === "lost") return endRun(game, "lost", ending.onTime ? { kind: "time", id: null } : game.cause);
  if (ending.result === "won") raiseTheFallen(game);

  // Summoned foes are worth nothing, so that a summoner cannot be farmed.
  const fallen = battle.foes.filter((foe) => foe.hp === 0 && !mindOf(foe).summoned);
  const exp = sum(fallen, ({ kind, level }) => (kind === null ? 0 : monsterStats(content, kind, level).exp));
  gainExperience(game, exp, typicalAt(stageOf(game)).level);
  if (battle.kind === "trial") return endRun(game, "won", null);
  if (battle.kind === "pack") afterPack(game, battle, ending, fallen, paused);
  else afterBout(game, battle.kind, ending);
  if (!state.ending) autoEat(game);
}

function afterPack(
  game: Game,
  battle: Battle,
  ending: BattleResult,
  fallen: Unit[],
  paused: PausedBattle | null,
): void {
  const floor = floorOf(game);
  const { rules } = game.content;
  const pack = must(floor.packs.find(({ id }) => id === battle.pack));
  const retreated = ending.result === "retreated";
  const left = paused?.foes ?? [];
  // Those who run take the whole purse with them; otherwise it is paid by the head.
  const gold = left.length > 0 && !retreated ? 0 : Math.floor((pack.gold * fallen.length) / pack.foes.length);
  earn(game, gold);
  pack.gold -= gold;

  if (left.length === 0) {
    remove(floor.packs, pack);
    if (pack.item !== null && !ending.onTime && !pickUp(game, pack.item)) leaveUnderfoot(game, pack.item);
  } else {
    pack.foes = left.map((foe) => ({ kind: must(foe.kind), wounds: Math.max(0, maxHpOf(game, foe) - foe.hp) }));
    pack.battle = paused;
    if (retreated) {
      Object.assign(pack, { mood: "regrouping", patience: rules.battle.retreat.headStart });
    } else {
      Object.assign(pack, { mood: "fleeing", hasFled: true, patience: rules.packs.flee.turns, wait: 1 });
    }
  }
  watchPacks(game);
  if (retreated) return;
  const first = game.state.picks.relics === 0 && left.length === 0 ? [relicChoice(game)] : [];
  offer(game, [...first, { kind: "recruit", offers: numbered("hero", wonOver(game, fallen)) }]);
}

/** A beaten creature that asks to come along. */
function wonOver({ content, state }: Game, fallen: Unit[]): string[] {
  const kinds = fallen.flatMap(({ kind }) => (kind === null ? [] : (entry(content.monsters, kind).joins ?? [])));
  const newcomer = kinds.find((kind) => state.party.every((hero) => hero.kind !== kind));
  return newcomer !== undefined &&
    state.party.length < MAX_SIDE &&
    chance(state.dice.map, content.rules.recruits.creatureJoins)
    ? [newcomer]
    : [];
}

/** A win on time opens the way on, but the prizes are for felling the foe. */
function afterBout(game: Game, kind: "elite" | "boss", { onTime }: BattleResult): void {
  const { content, state } = game;
  const stage = stageOf(game);
  const choices: Choice[] = [];
  if (kind === "boss") {
    state.clears.push(stage.dungeon.id);
    game.events.push({ type: "clear", dungeon: stage.dungeon.id, boss: bossOf(state, stage.dungeon) });
    if (stage.dungeon.next === undefined) return endRun(game, "won", null);
    for (const hero of state.party) {
      removeStatuses(game, hero, () => true);
      heal(game, hero, maxHpOf(game, hero));
    }
  }
  if (!onTime) {
    const prize = kind === "boss" ? "relic" : eliteTerms(content, state.round.seed, stage.number).prize;
    earn(game, boutPurse(content, state.round.seed, stage, kind));
    if (hasRoomOn(game, state.stage)) choices.push({ kind: "recruit", offers: numbered("hero", recruitOffers(game)) });
    if (prize !== "gold") choices.push(prize === "relic" ? relicChoice(game) : extraTalent(game));
    choices.push({ kind: "reward", offers: gearPrize(content, state.seed, stage, kind, offerCount(game)) });
    if (kind === "boss")
      choices.push({
        kind: "boon",
        offers: numbered("modifier", drawModifiers(content, state.seed, stage, "boss", offerCount(game))),
      });
  }
  offer(game, [...choices, gateChoice(game)]);
}

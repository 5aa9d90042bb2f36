// The way back from a view to a run. Whoever plays futures out from here cannot know more than the player.

import { must } from "../../lib/index.js";
import { battleOf, mindOf, OFF_FIELD, startBattle } from "../battle/index.js";
import { runDice } from "../dice.js";
import { entry, type Game } from "../game.js";
import {
  type BattleView,
  type Choice,
  type Content,
  type Floor,
  type FoeView,
  type GameEvent,
  type HeroView,
  type Intent,
  type IntentView,
  type Pack,
  type PackView,
  type RunState,
  STATS,
  TILE,
  type Unit,
  type UnitView,
  type View,
} from "../model/index.js";
import { settle } from "../run/index.js";
import { bent, blankUnit, idleIntent, maxHpOf, unitId } from "../units/index.js";
import { bareFloor, createFoe, createFoes, newPack, numbered, packGold, stageOf } from "../world/index.js";
import { movesOf } from "./moves.js";

/**
 * A run that looks as the view does, with all that is hidden drawn afresh from `seed`. The rest of the floor, and choices
 * that wait behind the present one, are left out: after its battle or choice the party stands at the gates.
 */
export function imagine(content: Content, view: View, seed: string): RunState {
  const game: Game = { content, state: atEase(content, view, seed), events: [], cause: null };
  if (view.battle) enterBattle(game, view, view.battle);
  else Object.assign(game.state, { choices: choicesOf(game, view), floor: view.position && oneTile() });
  return game.state;
}

/** The party of a view at the start of a bout: with this round's boss, or with an Elite of this stage drawn from `seed`. */
export function imagineBout(
  content: Content,
  view: View,
  seed: string,
  kind: "elite" | "boss",
): { state: RunState; events: GameEvent[] } {
  const state = atEase(content, view, seed);
  if (kind === "boss") state.stage += entry(content.dungeons, view.dungeon).floors - view.floor;
  const game: Game = { content, state, events: [], cause: null };
  Object.assign(state, { stageKind: kind, round: { ...state.round, seed }, wager: null });
  settle(game);
  return game;
}

/** The party of a view as it sets upon a pack in sight. */
export function imagineFight(content: Content, view: View, seed: string, { foes, mood }: PackView): RunState {
  const game: Game = { content, state: atEase(content, view, seed), events: [], cause: null };
  const meeting = { pack: packOf(game, foes), ambush: mood === "asleep", corridor: view.corridor };
  startBattle(game, "pack", createFoes(game, foes), meeting);
  settle(game);
  return game.state;
}

function oneTile(): Floor {
  return bareFloor([TILE.floor], { x: 0, y: 0 });
}

function packOf(game: Game, foes: readonly string[]): Pack {
  const { content, state } = game;
  const floor = (state.floor = oneTile());
  const pack = { ...newPack(content, 0, foes, floor.position), gold: Math.round(packGold(content, stageOf(game))) };
  floor.packs.push(pack);
  return pack;
}

function firstRound(content: Content, id: string): string {
  const earlier = [...content.dungeons.values()].find(({ next }) => next === id);
  return earlier ? firstRound(content, earlier.id) : id;
}

function atEase(content: Content, view: View, seed: string): RunState {
  const { stage, stageKind, rank, turn, belly, gold, autoEat, wager, tally } = view;
  return {
    seed,
    dungeon: firstRound(content, view.dungeon),
    stage,
    stageKind,
    path: [],
    rank,
    // It gives only the route and its Elites, which are on show.
    round: { seed: view.seed, boss: view.boss },
    story: [],
    owned: view.relics.map(({ id }) => id),
    counts: {},
    streaks: { risky: 0, miss: 0 },
    feats: [...view.feats],
    turn,
    belly,
    gold,
    bag: view.bag.map(({ id }) => id),
    autoEat,
    party: view.party.map((hero) => heroOf(content, hero)),
    relics: relicsOf(view),
    picks: { relics: 1, talents: Math.floor(stage / content.rules.talents.everyStages) },
    wager: wager && { id: wager.id, stake: wager.stake, payout: wager.payout, count: wager.count },
    owed: [],
    floor: null,
    battle: null,
    choices: [],
    clears: [...view.clears],
    ending: null,
    dice: runDice(seed, undefined),
    tally: { ...tally, rolls: { ...tally.rolls }, landed: { ...tally.landed } },
  };
}

function relicsOf({ relics }: View): RunState["relics"] {
  return relics.map(({ id, counters }) => ({ id, counters: { ...counters } }));
}

function choicesOf(game: Game, view: View): Choice[] {
  const known = view.gates.map(({ n, to }) => ({ n, kind: "gate" as const, id: to }));
  const gates: Choice = { kind: "gates", offers: known.length > 0 ? known : numbered("gate", ["battle"]) };
  if (view.choice === null) return [gates];
  // A price on show has been bent by relics already.
  const bend = bent(game, "prices", 100) / 100 || 1;
  const offers = view.choices.map(({ n, kind, id, price }) =>
    price === undefined ? { n, kind, id } : { n, kind, id, price: Math.ceil(price / bend) },
  );
  const choice: Choice = { kind: view.choice, offers, ...(view.event !== null && { event: view.event }) };
  if (view.incoming !== null)
    return [{ ...choice, making: 1 }, { kind: "relic", offers: numbered("relic", [view.incoming]) }, gates];
  // A wager is followed by its bout.
  return view.choice === "gates" || view.choice === "wager" ? [choice] : [choice, gates];
}

/** What a unit of either side shows. Skills that its gear or its row lend it are not its own. */
function shownOf(content: Content, unit: UnitView, own: readonly string[]): Partial<Unit> {
  const { kind, troop, slot, level, hp, block, cooldowns, gear } = unit;
  const lent = [content.rules.battle.backRowSkill, ...Object.values(gear).map((id) => entry(content.items, id).skill)];
  return {
    kind,
    troop,
    elements: [...unit.elements],
    slot,
    level,
    hp,
    block,
    cooldowns,
    gear,
    skills: unit.skills.filter((id) => own.includes(id) || !lent.includes(id)),
    statuses: unit.statuses.map(({ id, turns, dose, brief = false }) => ({
      id,
      turns: brief ? 0 : turns,
      dose,
      held: brief,
    })),
  };
}

function heroOf(content: Content, hero: HeroView): Unit {
  const { exp, focus, base, modifiers, talents, relics, handicaps } = hero;
  const own = content.heroes.get(hero.kind ?? "")?.skills ?? [];
  const shown = { ...shownOf(content, hero, own), exp, focus, base, modifiers, talents, relics, handicaps };
  return Object.assign(blankUnit(hero.id, "party"), shown);
}

/** One that a scenario wrote out has only its totals to go by. */
function foeOf(game: Game, { id, kind, level, totals }: FoeView): Unit {
  if (kind !== null) return createFoe(game, id, kind, level);
  const base = Object.fromEntries(STATS.map((stat) => [stat, totals[stat]]));
  return Object.assign(blankUnit(id, "foes"), { level, base, hp: totals.maxHp });
}

function intentOf({ action, turn, skill, risk, target, crit }: IntentView): Intent {
  return { action, turn, skill, risk, target, crit, interrupted: false, shown: true };
}

/** Opens the battle as the rules would, for its synergies and auras, and then puts everything where the view has it. */
function enterBattle(game: Game, view: View, shown: BattleView): void {
  const { content, state } = game;
  const { kind, turn, front, order, nextOrder } = shown;
  const foes = shown.foes.map((foe) => foeOf(game, foe));
  const kinds = foes.flatMap((foe) => foe.kind ?? []);
  const pack = kind === "pack" && kinds.length > 0 ? packOf(game, kinds) : null;
  for (const hero of state.party) hero.hp = maxHpOf(game, hero);
  startBattle(game, pack || kind !== "pack" ? kind : "trial", [...foes], { pack, ambush: true, corridor: false });

  const moves = shown.foes.flatMap((foe) => movesOf(foe).map((move) => ({ by: foe.id, ...move })));
  for (const [index, hero] of view.party.entries()) {
    const covered = moves.filter(({ hits }) => hits.some((hit) => hit.target === hero.id && hit.covered));
    const until = covered.length > 0 ? covered.map(({ by }) => by) : order.slice(-1);
    const { winding: skill } = hero;
    Object.assign(must(state.party[index]), shownOf(content, hero, must(state.party[index]).skills), {
      focus: hero.focus,
      guard: hero.block > 0 || hero.defending ? { until, risk: hero.defending ? "normal" : null } : null,
      winding: skill && { skill, target: must(shown.foes.find(({ intent }) => intent)).id, risk: "normal" },
    });
  }
  for (const [index, foe] of shown.foes.entries()) showFoe(game, must(foes[index]), foe, turn);

  // A summoned foe is named by the length of the list, so those that have left the field keep their places in it.
  const count = Math.max(...foes.map(({ id }) => Number(id.slice(1)))) + 1;
  const listed = Array.from({ length: count }, (_, index) => unitId("foes", index)).map(
    (id) => foes.find((foe) => foe.id === id) ?? { ...blankUnit(id, "foes"), slot: OFF_FIELD },
  );
  const units = [...view.party, ...shown.foes];
  const upcoming = nextOrder.map((id) => ({ id, pace: must(units.find((unit) => unit.id === id)).totals.spd }));
  const crowd = view.favour.purse === null ? null : { favour: view.favour.value, purse: 0 };
  Object.assign(battleOf(game), { turn, front, foes: listed, order: [...order], upcoming: [upcoming], crowd });
  Object.assign(state, { gold: view.gold, belly: view.belly, relics: relicsOf(view) });
  if (state.wager && view.wager) state.wager.count = view.wager.count;
}

function showFoe({ content }: Game, foe: Unit, shown: FoeView, turn: number): void {
  const { intent, later, winding: skill, fled } = shown;
  const phase = content.monsters.get(shown.kind ?? "")?.phase;
  Object.assign(foe, shownOf(content, shown, foe.skills), {
    guard: shown.block > 0 || shown.defending ? { until: [foe.id], risk: shown.defending ? "normal" : null } : null,
    winding: skill && { skill, target: intent?.target ?? null, risk: intent?.risk ?? "normal" },
  });
  const moves = movesOf(shown);
  Object.assign(mindOf(foe), {
    intent: intent ? intentOf(intent) : idleIntent(turn),
    later: later.map(intentOf),
    fled,
    phased: phase !== undefined && shown.hp * 100 < phase.below * shown.maxHp,
    shaken: moves.some(({ skill }) => skill !== null) && !moves.some(({ interruptible }) => interruptible),
  });
}

import { must } from "../../lib/index.js";
import { entry, type Game, STATUS } from "../game.js";
import { type BattleKind, FRONT_ROW, type Pack, type PausedBattle, type RunState, type Unit } from "../model/index.js";
import { gainModifier, heroById, synergiesOf } from "../party/index.js";
import {
  formUp,
  idleIntent,
  isStanding,
  keepingHpShare,
  lingers,
  newMind,
  standDown,
  suffer,
  unitId,
} from "../units/index.js";
import { takeTheField } from "./effects.js";
import { moveOnTo } from "./intents.js";
import { closeRanks, narrowRanks } from "./ranks.js";
import { asFighter, battleOf, everyoneIn, mindOf, standingFoes } from "./sides.js";
import { type BattleResult, beginTurn } from "./turns.js";

/** How the party came upon a pack. */
export interface Meeting {
  pack: Pack | null;
  /** The foes were asleep, and lose their first turn. */
  ambush: boolean;
  corridor: boolean;
}

const IN_THE_RING: Meeting = { pack: null, ambush: false, corridor: false };

/** Formation; synergies and passives; intents. `playOn` then runs it to the first decision. */
export function startBattle(
  game: Game,
  kind: BattleKind,
  foes: Unit[],
  { pack, ambush, corridor } = IN_THE_RING,
): void {
  const { content, state, events } = game;
  for (const id of state.owed.splice(0)) gainModifier(game, id);
  const paused = pack?.battle;
  const turn = paused?.turn ?? 1;
  const formation = state.party.map(({ slot }) => slot);
  const front = corridor ? content.rules.battle.corridorFront : FRONT_ROW;
  for (const side of [state.party, foes]) narrowRanks(side, front);
  state.battle = {
    kind,
    pack: pack?.id ?? null,
    turn,
    firstTurn: turn,
    front,
    foes,
    order: [],
    upcoming: [],
    attacked: false,
    formation,
    crowd: isWatched(state) ? { favour: 0, purse: 0 } : null,
    missed: null,
  };
  if (!paused) state.tally.battles++;
  events.push({
    type: "battle-start",
    kind,
    foes: foes.map((foe) => asFighter(game, foe)),
    resumed: Boolean(paused),
    ambush,
    corridor,
  });
  if (pack?.battle) resumeHeroes(game, pack.battle);
  if (pack) pack.battle = null;
  closeRanks(game, state.party);
  closeRanks(game, foes);

  const heroes = state.party.filter(isStanding);
  for (const { id, members } of synergiesOf(content, heroes)) {
    for (const hero of members) keepingHpShare(game, hero, () => (hero.synergies = [...hero.synergies, id]));
    events.push({ type: "synergy", id, heroes: members.map((hero) => hero.id) });
  }
  shareAuras(game, state.party, foes);
  shareAuras(game, foes, state.party);
  if (!paused) for (const unit of everyoneIn(game)) takeTheField(game, unit);
  for (const hero of heroes) {
    if (state.belly === 0) suffer(game, hero, { status: STATUS.daunted });
    if (state.floor?.paralysed) suffer(game, hero, { status: STATUS.stun });
  }
  for (const foe of standingFoes(game)) {
    if (ambush) mindOf(foe).intent = { ...idleIntent(turn), shown: true };
    else moveOnTo(game, foe, turn);
  }
  beginTurn(game);
}

/** A run's first fight has no crowd, so that it teaches one thing. */
function isWatched({ stage, picks }: RunState): boolean {
  return stage > 1 || picks.relics > 0;
}

function resumeHeroes(game: Game, { heroes }: PausedBattle): void {
  for (const { id, cooldowns, lastStandUsed, focus, statuses } of heroes) {
    const hero = must(heroById(game.state, id));
    Object.assign(hero, { cooldowns, lastStandUsed, focus });
    if (isStanding(hero)) keepingHpShare(game, hero, () => (hero.statuses = [...hero.statuses, ...statuses]));
  }
}

/** What a pack remembers of a battle that these foes leave alive. Statuses that linger go on with the heroes instead. */
export function pauseBattle(game: Game, survivors: readonly Unit[]): PausedBattle {
  const foes = survivors.map((survivor, index) => {
    const { ai, phased, shaken } = mindOf(survivor);
    const foe = { ...survivor, id: unitId("foes", index), auras: [], mind: { ...newMind(ai), phased, shaken } };
    standDown(foe);
    return foe;
  });
  formUp(foes);
  const heroes = game.state.party.map(({ id, cooldowns, lastStandUsed, focus, statuses }) => {
    return { id, cooldowns, lastStandUsed, focus, statuses: statuses.filter((status) => !lingers(game, status)) };
  });
  return { turn: Math.min(battleOf(game).turn + 1, game.content.rules.battle.turnLimit), foes, heroes };
}

/** The same aura from two allies counts once. The fallen give none but get all, in case they are revived. */
function shareAuras(game: Game, side: readonly Unit[], other: readonly Unit[]): void {
  const from = (units: readonly Unit[], reach: "aura" | "against"): string[] =>
    units
      .filter(isStanding)
      .flatMap((unit) => unit.skills)
      .filter((id) => {
        const skill = entry(game.content.skills, id);
        return skill.kind === "passive" && skill[reach] === true;
      });
  const auras = [...new Set([...from(side, "aura"), ...from(other, "against")])];
  if (auras.length > 0) for (const unit of side) keepingHpShare(game, unit, () => (unit.auras = auras));
}

/** Leaves the heroes as they go back to the map: in their old places, with only the statuses that linger. */
export function leaveBattle(game: Game, verdict: BattleResult): void {
  const { state } = game;
  const { formation, turn } = battleOf(game);
  game.events.push({ type: "battle-end", ...verdict, turns: turn });
  state.party.forEach((hero, index) => {
    hero.slot = formation[index] ?? hero.slot;
    standDown(hero);
    hero.cooldowns = {};
    hero.lastStandUsed = false;
    keepingHpShare(game, hero, () => {
      hero.statuses = hero.statuses.filter((status) => lingers(game, status));
      hero.auras = [];
      hero.synergies = [];
    });
  });
  state.turn++;
  state.battle = null;
}

import { entry, type Game, STATUS } from "../game.js";
import { type BattleKind, type Unit } from "../model/index.js";
import { synergiesOf } from "../party/index.js";
import { isStanding, keepingHpShare, lingers, standDown, suffer } from "../units/index.js";
import { takeTheField } from "./deeds.js";
import { declare } from "./intents.js";
import { asFighter, battleOf, everyoneIn } from "./sides.js";
import { closeRanks } from "./ranks.js";
import { beginTurn, type BattleResult } from "./turns.js";

/** Formation; synergies and passives; intents. `playOn` then runs it to the first decision. */
export function startBattle(game: Game, kind: BattleKind, foes: Unit[], pack: number | null = null): void {
  const { content, state, events } = game;
  state.battle = {
    kind,
    pack,
    turn: 1,
    foes,
    order: [],
    attacked: false,
    formation: state.party.map(({ slot }) => slot),
  };
  state.tally.battles++;
  events.push({ type: "battle-start", kind, foes: foes.map((foe) => asFighter(game, foe)) });
  closeRanks(game, state.party);
  closeRanks(game, foes);

  const heroes = state.party.filter(isStanding);
  for (const { id, members } of synergiesOf(content, heroes)) {
    for (const hero of members) keepingHpShare(game, hero, () => (hero.synergies = [...hero.synergies, id]));
    events.push({ type: "synergy", id, heroes: members.map((hero) => hero.id) });
  }
  for (const side of [state.party, foes]) shareAuras(game, side);
  for (const unit of everyoneIn(game)) takeTheField(game, unit);
  for (const hero of heroes) {
    if (state.belly === 0) suffer(game, hero, { status: STATUS.daunted });
    if (state.floor?.paralysed) suffer(game, hero, { status: STATUS.stun });
  }
  for (const foe of foes) if (isStanding(foe)) declare(game, foe, 1);
  beginTurn(game);
}

/** The same aura from two allies counts once. The fallen give none but get all, in case they are revived. */
function shareAuras(game: Game, side: readonly Unit[]): void {
  const isAura = (id: string): boolean => {
    const skill = entry(game.content.skills, id);
    return skill.kind === "passive" && skill.aura === true;
  };
  const auras: string[] = [];
  for (const unit of side.filter(isStanding))
    for (const id of unit.skills) if (isAura(id) && !auras.includes(id)) auras.push(id);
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

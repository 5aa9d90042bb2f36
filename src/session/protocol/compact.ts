import type { FoeView, GameEvent, IntentView } from "../../core/index.js";
import type { Reply, ReplyBattle, ReplyView } from "./reply.js";

type Fields = Record<string, unknown>;

/** Only near the limit do the sides' shares of HP decide anything. */
const LAST_TURNS = 5;
const CHORES = /^(swap|place|drop|equip|unequip|autoeat) /;

/** Shortens the replies of one script, each against the one before. docs/scripting.md says how to read them. */
export class Compactor {
  private view: Fields = {};
  private legal = "";

  next({ events, view, legal, ...rest }: Reply): Fields {
    const lean = leanView(view);
    // A new floor may have fewer rows than the last.
    if (lean.map) for (const y of Object.keys(this.view.map ?? {})) (lean.map as Fields)[y] ??= "";
    const options = new Set(view.battle?.options.map(({ command }) => command));
    const others = legal.filter((command) => !options.has(command) && !CHORES.test(command));
    const reply = {
      ...rest,
      events: events.filter(isNews).map(withoutBlanks),
      view: { mode: view.mode, ...changesOf(this.view, lean) },
      legal: others.join() === this.legal ? undefined : others,
    };
    this.view = lean;
    this.legal = others.join();
    return reply;
  }
}

/** The rest is said by the events that follow it, or by the view. */
function isNews(event: GameEvent): boolean {
  if (event.type === "act") return event.action !== "attack" && event.action !== "defend";
  return event.type === "relic" ? !event.quiet : !["step", "turn", "turn-end", "favour"].includes(event.type);
}

function withoutBlanks(fields: object): Fields {
  return Object.fromEntries(
    Object.entries(fields).filter(
      ([name, value]) => value !== null && value !== false && (value !== 0 || !name.startsWith("block")),
    ),
  );
}

/** Without what only a screen needs. */
function leanView(view: ReplyView): Fields {
  const { battle, pausedBattle } = view;
  return {
    ...view,
    map: view.map.length === 0 ? null : { ...view.map.map((row) => row.trimEnd()) },
    lit: undefined,
    terrain: undefined,
    tally: view.mode === "over" ? view.tally : undefined,
    // A battle that waits on a reroll stays where it is, or it would be sent whole twice.
    battle: battle ? leanBattle(battle) : pausedBattle && leanBattle({ ...pausedBattle, options: [] }),
    pausedBattle: undefined,
  };
}

function leanBattle(battle: ReplyBattle): Fields {
  return {
    ...battle,
    shares: battle.turnLimit - battle.turn < LAST_TURNS ? battle.shares : undefined,
    foes: battle.foes.map(leanFoe),
    options: Object.fromEntries(
      battle.options.map(({ command, chance, min, max, block }) => [
        command,
        block > 0 ? [chance, block] : [chance, min, max],
      ]),
    ),
  };
}

function leanFoe(foe: FoeView): Fields {
  return { ...foe, intent: foe.intent && leanIntent(foe.intent), later: foe.later.map(leanIntent) };
}

function leanIntent({ action, skill, risk, target, chance, damage, interruptible }: IntentView): Fields {
  return withoutBlanks({ action, skill, risk, target, chance, damage, interruptible });
}

function changesOf(before: Fields, now: Fields): Fields {
  const changes: Fields = {};
  for (const [name, value] of Object.entries(now)) {
    const old = before[name];
    if (JSON.stringify(value) === JSON.stringify(old)) continue;
    if (!old || !value) changes[name] = value;
    else if (name === "battle" || name === "map") changes[name] = changesOf(old as Fields, value as Fields);
    else if (name === "party" || name === "foes") changes[name] = unitChanges(old as Fields[], value as Fields[]);
    else changes[name] = value;
  }
  return changes;
}

function unitChanges(before: Fields[], now: Fields[]): Fields[] {
  return now.map((unit) => ({ id: unit.id, ...changesOf(before.find(({ id }) => id === unit.id) ?? {}, unit) }));
}

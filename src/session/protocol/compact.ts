import type { FoeView, IntentView } from "../../core/index.js";
import type { Reply, ReplyBattle, ReplyView } from "./reply.js";

type Fields = Record<string, unknown>;

/** Shortens the replies of one script, each against the one before. docs/scripting.md says how to read them. */
export class Compactor {
  private view: Fields = {};
  private legal = "";

  next({ events, view, legal, ...rest }: Reply): Fields {
    const lean = leanView(view);
    const options = new Set(view.battle?.options.map(({ command }) => command));
    const others = legal.filter((command) => !options.has(command));
    const reply = {
      ...rest,
      events: events.filter(({ type }) => type !== "step"),
      view: { mode: view.mode, ...changesOf(this.view, lean) },
      legal: others.join() === this.legal ? undefined : others,
    };
    this.view = lean;
    this.legal = others.join();
    return reply;
  }
}

/** Without what only a screen needs. */
function leanView(view: ReplyView): Fields {
  const { battle, pausedBattle } = view;
  return {
    ...view,
    lit: undefined,
    terrain: undefined,
    tally: view.mode === "over" ? view.tally : undefined,
    battle: battle && leanBattle(battle),
    pausedBattle: pausedBattle && leanBattle({ ...pausedBattle, options: [] }),
  };
}

function leanBattle(battle: ReplyBattle): Fields {
  return {
    ...battle,
    foes: battle.foes.map(leanFoe),
    options: battle.options.map(({ command, chance, min, max, block }) =>
      block > 0 ? { command, chance, block } : { command, chance, min, max },
    ),
  };
}

function leanFoe(foe: FoeView): Fields {
  return { ...foe, intent: foe.intent && leanIntent(foe.intent), later: foe.later.map(leanIntent) };
}

function leanIntent({ action, skill, risk, target, chance, damage, interruptible }: IntentView): Fields {
  return { action, skill, risk, target, chance, damage, interruptible };
}

function changesOf(before: Fields, now: Fields): Fields {
  const changes: Fields = {};
  for (const [name, value] of Object.entries(now)) {
    const old = before[name];
    if (JSON.stringify(value) === JSON.stringify(old)) continue;
    if (!old || !value) changes[name] = value;
    else if (name === "battle") changes[name] = changesOf(old as Fields, value as Fields);
    else if (name === "party" || name === "foes") changes[name] = unitChanges(old as Fields[], value as Fields[]);
    else changes[name] = value;
  }
  return changes;
}

function unitChanges(before: Fields[], now: Fields[]): Fields[] {
  return now.map((unit) => ({ id: unit.id, ...changesOf(before.find(({ id }) => id === unit.id) ?? {}, unit) }));
}

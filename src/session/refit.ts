import {
  type Choice,
  type Content,
  type Floor,
  GEAR_SLOTS,
  type RunState,
  stageCount,
  type ById,
  type Unit,
  viewOf,
} from "../core/index.js";
import { best, must } from "../lib/index.js";

/** Fits a saved state to content that has changed since, in place. Returns the ids that no longer exist. */
export function refit(content: Content, state: RunState): string[] {
  const refitter = new Refitter(content);
  refitter.run(state);
  return [...refitter.removed];
}

/** Things are dropped, but not units: battles refer to them by place, and the party must stay whole. */
class Refitter {
  readonly removed = new Set<string>();

  constructor(private readonly content: Content) {}

  run(state: RunState): void {
    const { content } = this;
    if (!this.#has(content.dungeons, state.dungeon)) state.dungeon = content.rules.start.dungeon;
    state.stage = Math.min(state.stage, stageCount(content, state.dungeon));
    state.rank = Math.min(state.rank, content.ranks.size);
    if (state.round.boss !== null && !this.#has(content.monsters, state.round.boss)) state.round.boss = null;
    state.bag = this.#known(content.items, state.bag);
    const paused = state.floor?.packs.flatMap(({ battle }) => battle ?? []) ?? [];
    for (const hero of paused.flatMap(({ heroes }) => heroes))
      hero.statuses = hero.statuses.filter(({ id }) => this.#has(content.statuses, id));
    const units = [...state.party, ...(state.battle?.foes ?? []), ...paused.flatMap(({ foes }) => foes)];
    for (const unit of units) this.#unit(unit, state.party);
    if (state.floor) this.#floor(state.floor);

    this.#bets(state);
    const { items: item, heroes: hero, modifiers: modifier, relics: relic, talents: talent, wagers: wager } = content;
    const tables = { item, hero, modifier, relic, talent, wager };
    for (const choice of state.choices) {
      choice.offers = choice.offers.filter(({ kind, id }) =>
        kind === "event"
          ? this.#hasOption(choice, id)
          : kind === "gate" || kind === "heal" || kind === "reroll" || this.#has(tables[kind], id),
      );
    }
    state.choices = state.choices.filter(
      ({ kind, offers, making }, index, all) =>
        (offers.length > 0 || kind === "shop") &&
        (making === undefined || all[index + 1]?.offers.some(({ n }) => n === making)),
    );

    const view = viewOf(content, structuredClone(state), "brief");
    for (const { id, maxHp } of [...view.party, ...((view.battle ?? view.pausedBattle)?.foes ?? [])]) {
      const unit = must(units.find((each) => each.id === id));
      unit.hp = Math.min(unit.hp, maxHp);
    }
  }

  /** The stake of a wager that is gone is given back. */
  #bets(state: RunState): void {
    const { relics, wagers } = this.content;
    state.relics = state.relics.filter(({ id }) => this.#has(relics, id));
    state.owed = this.#known(this.content.modifiers, state.owed);
    if (state.wager && !this.#has(wagers, state.wager.id)) {
      state.gold += state.wager.stake;
      state.wager = null;
    }
    const missed = state.battle?.missed;
    if (missed?.skill && !this.#isActive(missed.skill)) missed.skill = null;
  }

  /** A hero whose kind is gone fights on with the stats it had. */
  #unit(unit: Unit, party: Unit[]): void {
    const { heroes, monsters, skills, items, modifiers, synergies, statuses, elements } = this.content;
    if (unit.kind !== null && !heroes.has(unit.kind) && !this.#has(monsters, unit.kind)) {
      unit.kind = unit.side === "foes" ? this.#standIn(unit.kind) : null;
    }
    unit.skills = this.#known(skills, unit.skills);
    unit.auras = this.#known(skills, unit.auras).filter((id) => skills.get(id)?.kind === "passive");
    unit.modifiers = this.#known(modifiers, unit.modifiers);
    unit.talents = this.#known(this.content.talents, unit.talents);
    unit.relics = this.#known(this.content.relics, unit.relics);
    unit.handicaps = this.#known(this.content.ranks, unit.handicaps);
    unit.synergies = this.#known(synergies, unit.synergies);
    unit.elements = this.#known(elements, unit.elements);
    unit.statuses = unit.statuses.filter(({ id }) => this.#has(statuses, id));
    unit.cooldowns = Object.fromEntries(Object.entries(unit.cooldowns).filter(([id]) => skills.has(id)));
    const worn = GEAR_SLOTS.flatMap((slot) => {
      const id = unit.gear[slot];
      return id !== undefined && this.#has(items, id) ? [[slot, id]] : [];
    });
    unit.gear = Object.fromEntries(worn) as Unit["gear"];
    if (unit.winding && !this.#isActive(unit.winding.skill)) unit.winding = null;

    if (unit.mind?.later.some(({ skill }) => skill !== null && !this.#isActive(skill))) unit.mind.later = [];
    const intent = unit.mind?.intent;
    if (intent?.skill && !this.#isActive(intent.skill)) {
      const target = best(
        party.filter(({ hp }) => hp > 0),
        ({ slot }) => -slot,
      );
      Object.assign(intent, { action: "attack", skill: null, target: target?.id ?? null });
    }
  }

  #floor(floor: Floor): void {
    const { traps, items, monsters, rooms } = this.content;
    floor.traps = floor.traps.filter(({ kind }) => this.#has(traps, kind));
    floor.items = floor.items.filter(({ id }) => id === "gold" || this.#has(items, id));
    floor.sights = floor.sights.filter(({ id }) => this.#has(rooms, id));
    for (const sight of floor.sights)
      if (sight.event !== undefined && !this.#has(this.content.events, sight.event)) delete sight.event;
    floor.shots = floor.shots.filter(({ monster, skill }) => this.#has(monsters, monster) && this.#isActive(skill));
    for (const pack of floor.packs) {
      if (pack.item !== null && !this.#has(items, pack.item)) pack.item = null;
      for (const foe of pack.foes) {
        if (!this.#has(monsters, foe.kind)) Object.assign(foe, { kind: this.#standIn(foe.kind), wounds: 0 });
      }
    }
  }

  /** The first of the weakest, so that a change of data never kills anyone. */
  #standIn(kind: string): string {
    const monster = best([...this.content.monsters.values()], ({ minLevel }) => -minLevel);
    return must(monster, `a monster in place of ${kind}`).id;
  }

  #hasOption({ event = "" }: Choice, option: string): boolean {
    const { events } = this.content;
    return this.#has(events, event) && must(events.get(event)).options.some(({ id }) => id === option);
  }

  #isActive(skill: string): boolean {
    return this.#has(this.content.skills, skill) && this.content.skills.get(skill)?.kind !== "passive";
  }

  #known(table: ById<unknown>, ids: readonly string[]): string[] {
    return ids.filter((id) => this.#has(table, id));
  }

  #has(table: ById<unknown>, id: string): boolean {
    if (!table.has(id)) this.removed.add(id);
    return table.has(id);
  }
}

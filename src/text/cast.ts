import type { Fighter, GameEvent, View } from "../core/index.js";
import { kindName, type Voice } from "./voice.js";

type Member = Pick<Fighter, "id" | "kind" | "troop">;

export const isHero = (id: string): boolean => id.startsWith("h");

/** Who is who. It follows events, so it can name foes whose battle has already left the view. */
export class Cast {
  /** Counts even a pair, for a sentence that their names would make too long. */
  terse = false;
  private heroes: readonly Member[] = [];
  private foes: readonly Member[] = [];
  /** Everyone's name, worked out when the first is asked for. */
  private names: Map<string, string> | null = null;

  /** Where the views disagree on the foes, the first one with a battle is believed. */
  constructor(
    private readonly say: Voice,
    views: readonly (View | null)[],
  ) {
    for (const view of views.toReversed()) {
      if (view && view.party.length > this.heroes.length) this.heroes = view.party;
      this.foes = (view?.battle ?? view?.pausedBattle)?.foes ?? this.foes;
    }
  }

  follow(event: GameEvent): void {
    const { type } = event;
    if (type === "battle-start") this.foes = event.foes;
    else if (type === "summon")
      this.foes = [...this.foes.filter(({ id }) => id !== event.foe.id && !event.replaces.includes(id)), event.foe];
    else return;
    this.names = null;
  }

  /** "Slime", or "Slime A" when two are alike. */
  name(id: string): string {
    return (this.names ??= rollCall(this.say, this.heroes, this.foes)).get(id) ?? this.say.t.plain(id);
  }

  get partySize(): number {
    return this.heroes.length;
  }

  member(id: string): Member | undefined {
    return (isHero(id) ? this.heroes : this.foes).find((unit) => unit.id === id);
  }

  /** Units of one side, by name while that stays short. */
  group(ids: readonly string[]): string {
    const { t } = this.say;
    const count = ids.length;
    if (count <= (this.terse ? 1 : 2)) return t.list(ids.map((id) => this.name(id)));
    if (!ids.every(isHero)) return t("terms.unit.foes", { count });
    return count > 2 && count === this.heroes.length
      ? t("terms.unit.all", { count })
      : t("terms.unit.heroes", { count });
  }
}

function rollCall(say: Voice, heroes: readonly Member[], foes: readonly Member[]): Map<string, string> {
  const bare = (table: "heroes" | "monsters", side: readonly Member[]): string[] =>
    side.map((unit) => kindName(say, table, unit));
  const heroNames = bare("heroes", heroes);
  const foeNames = bare("monsters", foes);
  const names = new Map<string, string>();
  const call = (side: readonly Member[], bareNames: string[], mirrors: string[]): void =>
    side.forEach((unit, index) => {
      const own = bareNames[index] as string;
      const name = mirrors.includes(own) ? say.t("terms.unit.enemy", { name: own }) : own;
      const twins = side.filter((_, other) => bareNames[other] === own);
      if (twins.length === 1) return void names.set(unit.id, name);
      const earlier = twins.filter((twin) => serial(twin) < serial(unit)).length;
      names.set(unit.id, `${name} ${earlier < 26 ? String.fromCharCode("A".charCodeAt(0) + earlier) : earlier + 1}`);
    });
  call(heroes, heroNames, []);
  call(foes, foeNames, heroNames);
  return names;
}

function serial(unit: Member): number {
  return Number(unit.id.slice(1));
}

export function unitNames(say: Voice, ...views: (View | null)[]): (id: string) => string {
  const cast = new Cast(say, views);
  return (id) => cast.name(id);
}

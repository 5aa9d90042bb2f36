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

  /** Where the views disagree on the foes, the first one with a battle is believed. */
  constructor(
    private readonly say: Voice,
    views: readonly (View | null)[],
  ) {
    for (const view of views.toReversed()) {
      if (view && view.party.length > this.heroes.length) this.heroes = view.party;
      if (view?.battle) this.foes = view.battle.foes;
    }
  }

  follow(event: GameEvent): void {
    if (event.type === "battle-start") this.foes = event.foes;
    if (event.type === "summon") this.foes = [...this.foes.filter((foe) => foe.id !== event.foe.id), event.foe];
  }

  /** "Slime", or "Slime A" when two are alike. */
  name(id: string): string {
    const { t } = this.say;
    const side = isHero(id) ? this.heroes : this.foes;
    const unit = side.find((member) => member.id === id);
    if (!unit) return t.plain(id);
    const bare = this.bareName(unit);
    const mirrored = !isHero(id) && this.heroes.some((hero) => this.bareName(hero) === bare);
    const name = mirrored ? t("terms.unit.enemy", { name: bare }) : bare;
    const twins = side.filter((member) => this.bareName(member) === bare);
    if (twins.length === 1) return name;
    const earlier = twins.filter((twin) => serial(twin) < serial(unit)).length;
    return `${name} ${earlier < 26 ? String.fromCharCode("A".charCodeAt(0) + earlier) : earlier + 1}`;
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

  private bareName(unit: Member): string {
    return kindName(this.say, isHero(unit.id) ? "heroes" : "monsters", unit);
  }
}

function serial(unit: Member): number {
  return Number(unit.id.slice(1));
}

export function unitNames(say: Voice, ...views: (View | null)[]): (id: string) => string {
  const cast = new Cast(say, views);
  return (id) => cast.name(id);
}

import { checkMonster, describeMistake } from "../content/index.js";
import type { Content, Monster } from "../core/index.js";
import { must } from "../lib/index.js";
import type { Voice } from "../text/index.js";
import { idealLines, LINE_NAMES } from "./balance.js";
import { type FieldName, fieldOf } from "./fields.js";

/** A monster in the making, which is valid at every step. Each field is either answered or left to `suggest`. */
export class Design {
  private fitted = false;

  /** A `blank` design has only placeholders, so what can follow from earlier answers is worked out. */
  constructor(
    private readonly say: Voice,
    public monster: Monster,
    private blank: boolean,
  ) {}

  static blank(say: Voice): Design {
    return new Design(say, placeholder(say.content), true);
  }

  startFrom(monster: Monster): void {
    this.monster = monster;
    this.blank = false;
  }

  suggest(name: FieldName): string {
    const { content } = this.say;
    if (this.blank && !this.fitted && LINE_NAMES.some((line) => line === name)) {
      const monster = { ...this.monster, stats: usualStats(content, this.monster) };
      this.monster = { ...monster, ...idealLines(content, monster) };
      this.fitted = true;
    }
    const field = fieldOf(name);
    return (this.blank && field.derive?.(this.monster, content)) || field.show(this.monster);
  }

  /** Returns what is wrong with the answer, and then changes nothing. */
  answer(name: FieldName, text: string): string | null {
    const { t, content } = this.say;
    const fields = fieldOf(name).read(text.trim(), this.monster, this.say);
    if (!fields) return t("workshop.error.line", { text });
    const outcome = checkMonster(content, { ...this.monster, ...fields });
    if (!outcome.ok) return outcome.problems.map((problem) => describeMistake(t, problem)).join(" ");
    this.monster = must(outcome.value[0]);
    return null;
  }
}

/** Taking defaults from a middling monster keeps them in step with the game as it is tuned. */
function middling(monsters: Monster[], measure: (monster: Monster) => number | undefined): Monster | undefined {
  const ordinary = monsters.filter(({ rank = "normal", spawn }) => rank === "normal" && spawn);
  return ordinary.sort((a, b) => (measure(a) ?? 0) - (measure(b) ?? 0))[ordinary.length >> 1];
}

/** Strategy draws on intellect and not on the damage line, so a caster takes after the game's casters. */
function usualStats({ monsters, skills }: Content, monster: Monster): Monster["stats"] {
  const casts = (each: Monster): boolean => (each.skills ?? []).some((id) => skills.get(id)?.kind === "strategy");
  const alike = [...monsters.values()].filter((other) => casts(other) === casts(monster));
  const { cmd, int, spd } = middling(alike, ({ stats }) => stats?.spd?.base)?.stats ?? {};
  return { cmd, int, spd };
}

function placeholder({ monsters }: Content): Monster {
  const chance = middling([...monsters.values()], ({ spawn }) => spawn?.chance)?.spawn?.chance ?? 1;
  const line = { base: 1, perLevel: 0 };
  return {
    id: "monster",
    name: { en: "Monster" },
    glyph: "m",
    emoji: "👾",
    size: "medium",
    minLevel: 1,
    hp: line,
    damage: line,
    exp: line,
    speed: 1,
    behaviour: "chase",
    troop: "infantry",
    spawn: { chance },
  };
}

import { describeMistake } from "../../content/index.js";
import { checkMonster } from "../../content/reader/index.js";
import type { Content, Monster, StatLine } from "../../core/index.js";
import { must } from "../../lib/index.js";
import type { Voice } from "../../text/index.js";
import { idealLines, LINE_NAMES, type LineName } from "./balance.js";
import { type FieldName, fieldOf } from "./fields.js";
import { formatLine, middling } from "./lines.js";

/** A monster in the making, which is valid at every step. Each field is either answered or left to `suggest`. */
export class Design {
  private fitted?: Record<LineName, StatLine>;

  /** A `blank` design has only placeholders, so what can follow from earlier answers is worked out. */
  constructor(
    private readonly say: Voice,
    public monster: Monster,
    public blank: boolean,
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
    const line = LINE_NAMES.find((each) => each === name);
    if (this.blank && line) {
      this.fitted ??= idealLines(content, this.monster);
      return formatLine(this.fitted[line]);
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
    const monster = must(outcome.value[0]);
    this.monster = this.blank ? { ...monster, stats: usualStats(content, monster) } : monster;
    return null;
  }
}

/** Defaults come from the middle of these, which keeps them in step with the game as it is tuned. */
function ordinaryMonsters({ monsters }: Content): Monster[] {
  return [...monsters.values()].filter(({ rank = "normal", spawn }) => rank === "normal" && spawn);
}

/** Strategy draws on intellect and not on the damage line, so a caster takes after the game's casters. */
function usualStats(content: Content, monster: Monster): Monster["stats"] {
  const casts = (each: Monster): boolean =>
    (each.skills ?? []).some((id) => content.skills.get(id)?.kind === "strategy");
  const alike = ordinaryMonsters(content).filter((other) => casts(other) === casts(monster));
  const usual = (stat: "cmd" | "int" | "spd"): StatLine => {
    const lines = alike.flatMap(({ stats }) => stats?.[stat] ?? []);
    const part = (key: keyof StatLine): number => middling(lines, (line) => line[key])?.[key] ?? 0;
    return { base: part("base"), perLevel: part("perLevel") };
  };
  return { cmd: usual("cmd"), int: usual("int"), spd: usual("spd") };
}

function placeholder(content: Content): Monster {
  const chance = middling(ordinaryMonsters(content), ({ spawn }) => spawn?.chance ?? 0)?.spawn?.chance ?? 1;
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

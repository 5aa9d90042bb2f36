import { romanize } from "es-hangul";
import { findNamed, LIMITS } from "../../content/index.js";
import { BEHAVIOURS, type Content, type Monster, type Named, RANKS, SIZES, TROOPS } from "../../core/index.js";
import type { Voice } from "../../text/index.js";
import type { LineName } from "./balance.js";
import { formatLine, parseLine } from "./lines.js";

/** One thing about a monster, as a question and as a flag. What `read` returns is checked like a pack's entry. */
export interface Field {
  /** Its present value, written as an answer would be. */
  show(monster: Monster): string;
  /** The fields that an answer sets; null if it cannot be made out. */
  read(text: string, monster: Monster, say: Voice): Partial<Record<keyof Monster, unknown>> | null;
  /** Its value in a blank design, where that follows from earlier answers. */
  derive?(monster: Monster, content: Content): string;
  choices?(content: Content): readonly string[];
  /** Taken as a flag, but not asked. */
  extra?: true;
}

const NOTHING = ["none", "-", "없음", ""];
const EVERYWHERE = ["all", "모두", "전체"];

function numberIn(text: string): number | string {
  return /^-?\d*\.?\d+$/.test(text) ? Number(text) : text;
}

/** Names become ids. A word that matches nothing stays, for the checks to name and to suggest a fix for. */
function idsIn(text: string, table: ReadonlyMap<string, Named>): string[] | undefined {
  if (NOTHING.includes(text.toLowerCase())) return undefined;
  return text.split(",").flatMap((word) => findNamed(table.values(), word)?.id ?? (word.trim() || []));
}

function idFrom(name: string): string {
  const letters = romanize(name.normalize("NFC"))
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, "");
  const id = letters.replace(/^[^a-z]+/, "").replace(/[^a-z0-9]+/g, "-");
  return id.slice(0, LIMITS.idLength).replace(/-$/, "") || "monster";
}

/** Two kinds of foe with one letter would look alike on the map. */
function freeGlyph({ id }: Monster, { monsters }: Content): string {
  const taken = [...monsters.values()].filter((other) => other.id !== id).map(({ glyph }) => glyph);
  const letters = [...id.replace(/[^a-z]/g, "")].flatMap((letter) => [letter, letter.toUpperCase()]);
  return letters.find((letter) => !taken.includes(letter)) ?? id.charAt(0);
}

function word(key: "size" | "rank" | "behaviour" | "troop", words: readonly string[]): Field {
  return { show: (monster) => monster[key] ?? words[0] ?? "", read: (text) => ({ [key]: text }), choices: () => words };
}

function line(key: LineName): Field {
  return {
    show: (monster) => formatLine(monster[key]),
    read(text) {
      const value = parseLine(text);
      return value && { [key]: value };
    },
  };
}

/** In the order they are asked. The lines come last, so that the ones on offer can suit all the rest. */
export const FIELDS = {
  name: {
    show: ({ name }) => name.en,
    read: (en, { name }) => ({ name: en === name.en ? name : { en } }),
  },
  "name-ko": { show: ({ name }) => name.ko ?? "", read: (ko, { name }) => ({ name: { ...name, ko } }), extra: true },
  id: { show: ({ id }) => id, read: (id) => ({ id }), derive: ({ name }) => idFrom(name.en) },
  glyph: { show: ({ glyph }) => glyph, read: (glyph) => ({ glyph }), derive: freeGlyph },
  emoji: { show: ({ emoji }) => emoji, read: (emoji) => ({ emoji }) },
  line: { show: (monster) => monster.line?.en ?? "", read: (en) => ({ line: en || undefined }), extra: true },
  size: word("size", SIZES),
  rank: word("rank", RANKS),
  "min-level": { show: ({ minLevel }) => String(minLevel), read: (text) => ({ minLevel: numberIn(text) }) },
  speed: { show: ({ speed }) => String(speed), read: (text) => ({ speed: numberIn(text) }) },
  behaviour: word("behaviour", BEHAVIOURS),
  special: {
    show: ({ skills }) => skills?.join(",") || "none",
    read: (text, _, { content }) => ({ skills: idsIn(text, content.skills) }),
  },
  troop: word("troop", TROOPS),
  elements: {
    show: ({ elements }) => elements?.join(",") || "none",
    read: (text, _, { content }) => ({ elements: idsIn(text, content.elements) }),
    choices: ({ elements }) => [...elements.keys()],
    extra: true,
  },
  "spawn-chance": {
    show: ({ spawn }) => String(spawn?.chance ?? 0),
    read: (text, { spawn }) => ({ spawn: { ...spawn, chance: numberIn(text.replace(/\s*%$/, "")) } }),
  },
  zones: {
    show: ({ spawn }) => spawn?.zones?.join(",") ?? "all",
    read(text, { spawn }, { content }) {
      const zones = EVERYWHERE.includes(text.toLowerCase()) ? undefined : (idsIn(text, content.dungeons) ?? []);
      return { spawn: { chance: spawn?.chance ?? 0, zones } };
    },
    choices: ({ dungeons }) => [...dungeons.keys(), "all"],
  },
  hp: line("hp"),
  damage: line("damage"),
  exp: line("exp"),
} satisfies Record<string, Field>;

export type FieldName = keyof typeof FIELDS;
export const FIELD_NAMES = Object.keys(FIELDS) as FieldName[];

export function fieldOf(name: FieldName): Field {
  return FIELDS[name];
}

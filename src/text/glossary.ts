// Every word and symbol of the rules, and the name of everything in the data. A new word needs only `word.ID`, its
// spellings with the title first, and `means.ID`, in data/text/*/glossary.json.

import { type Content, MARK } from "../core/index.js";
import { getOrCreate, highestFirst } from "../lib/index.js";
import { AREAS } from "./catalogue/areas.js";
import type { Translator } from "./catalogue/index.js";
import { describeRelic, describeTalent, describeWager } from "./describe/bets.js";
import {
  describeElement,
  describeItem,
  describeModifier,
  describeSkill,
  describeStatus,
  describeSynergy,
  describeTrap,
} from "./describe/content.js";
import { type Description, note } from "./describe/description.js";
import { describeFeat } from "./describe/road.js";
import { EXPLAINED_STATS, explainStat } from "./describe/stats.js";
import { describeMonster } from "./describe/units.js";
import { nameOf, type Voice } from "./voice.js";

export interface Term {
  /** A `word` of the rules, an `element`, a `symbol`, or the `name` of an item, a skill or the like. */
  sort: "word" | "element" | "symbol" | "name";
  /** The title first. */
  spellings: string[];
  describe(): Description;
}

type IdsAfter<Prefix extends string, Key = keyof typeof AREAS.glossary.en> = Key extends `${Prefix}${infer Id}`
  ? Id
  : never;

const SYMBOLS: Record<IdsAfter<"sign.">, string> = {
  party: MARK.party,
  gate: MARK.gate,
  food: MARK.food,
  gear: MARK.gear,
  supply: MARK.supply,
  gold: MARK.gold,
  shot: MARK.shot,
  "spent-trap": MARK.spentTrap,
  stop: "○",
  skull: "☠",
  warning: "⚠",
  attack: "†",
  skill: "✦",
  block: "■",
  "wind-up": "≈",
  counter: "«",
  item: "✚",
  flee: "»",
  advantage: "▲",
  disadvantage: "▼",
  star: "★",
  "idle-relic": "☆",
  closed: "✗",
  dot: "●",
  accessory: "◆",
  upgrade: "↑",
};

const NAMED = [
  ["relics", describeRelic],
  ["items", describeItem],
  ["skills", describeSkill],
  ["talents", describeTalent],
  ["synergies", describeSynergy],
  ["modifiers", describeModifier],
  ["traps", describeTrap],
  ["feats", describeFeat],
  ["wagers", (say: Voice, id: string) => describeWager(say, { id })],
] as const;

/** The numbers that the meanings quote. */
function numbersOf({ rules }: Content): Record<string, number> {
  const { risks, battle, troops, elements, belly, loot } = rules;
  return {
    ...Object.fromEntries(
      Object.entries(risks).flatMap(([risk, { chance, factor }]) => [
        [`${risk}Chance`, chance],
        [`${risk}Factor`, factor],
      ]),
    ),
    ...rules.packs.danger,
    ...elements,
    safeStatuses: battle.statuses.safeChance,
    focus: battle.focus,
    corridor: battle.corridorFront,
    turns: battle.turnLimit,
    swing: battle.orderJitter,
    getUp: battle.getUpHp,
    lastStand: battle.lastStandBelow,
    jeer: battle.jeer.percentPerTurn,
    retreat: battle.retreat.belly,
    advantage: troops.advantage,
    disadvantage: troops.disadvantage,
    infantry: troops.infantryDefence,
    charge: troops.charge.factor,
    through: troops.charge.through,
    meter: rules.crowd.meter,
    purseMax: rules.crowd.purseMax,
    relics: rules.relics.held,
    relicOffers: rules.loot.offers,
    sell: loot.sellPercent,
    bag: loot.bagSize,
    belly: belly.max,
    starve: belly.starveDamage,
    catchUp: rules.experience.catchUp.percentPerLevel,
    catchUpMost: rules.experience.catchUp.maxPercent,
    wakeRadius: rules.packs.wakeRadius,
    wakeTurns: rules.packs.wakeTurns,
    search: rules.floor.searchRadius,
  };
}

/** One word of the rules, where its spelling alone would leave the sense in doubt. */
export function describeWord({ t, content }: Voice, id: IdsAfter<"word.">): Description {
  const [title = ""] = t(`glossary.word.${id}`).split(", ");
  return note(title, [t(`glossary.means.${id}`, numbersOf(content))]);
}

/** What a relic's emblem stands for, if it has one. */
export function describeEmblem(say: Voice, relic: string): Description[] {
  const build = say.content.relics.get(relic)?.build;
  return build ? [describeWord(say, `emblem-${build}`)] : [];
}

function listTerms(say: Voice): Term[] {
  const { t, content } = say;
  const plain = (sort: Term["sort"], spellings: string[], kind: string, meaning: () => string): Term => ({
    sort,
    spellings,
    describe: () => ({ title: spellings[0] ?? "", kind, facts: [meaning()], flavour: null }),
  });
  const words = Object.keys(AREAS.glossary.en).flatMap((key) =>
    key.startsWith("word.") ? (key.slice("word.".length) as IdsAfter<"word.">) : [],
  );
  return [
    ...EXPLAINED_STATS.map((stat) =>
      plain("word", [t(`terms.stat.${stat}`)], t("glossary.kind.stat"), () => explainStat(say, stat)),
    ),
    ...words.map((id): Term => ({
      sort: "word",
      spellings: t(`glossary.word.${id}`).split(", "),
      describe: () => describeWord(say, id),
    })),
    ...[...content.statuses.keys()].map((id): Term => ({
      sort: "word",
      spellings: [nameOf(say, "statuses", id)],
      describe: () => describeStatus(say, id),
    })),
    ...[...content.elements.keys()].map((id): Term => ({
      sort: "element",
      spellings: [nameOf(say, "elements", id)],
      describe: () => describeElement(say, id),
    })),
    ...(Object.keys(SYMBOLS) as (keyof typeof SYMBOLS)[]).map((id) =>
      plain("symbol", [SYMBOLS[id]], "", () => t(`glossary.sign.${id}`)),
    ),
    ...[...content.monsters.keys()].map((id): Term => ({
      sort: "name",
      spellings: [nameOf(say, "monsters", id)],
      describe: () => {
        const about = describeMonster(say, id);
        return { ...about, facts: about.facts.toSpliced(1, 0, t("glossary.monster")) };
      },
    })),
    ...NAMED.flatMap(([table, describe]) =>
      [...content[table].keys()].map((id): Term => ({
        sort: "name",
        spellings: [nameOf(say, table, id)],
        describe: () => describe(say, id),
      })),
    ),
  ];
}

interface Index {
  terms: Term[];
  /** By lower-case spelling. One spelling may have several meanings. */
  meanings: Map<string, Term[]>;
  pattern: RegExp;
}

const indexes = new WeakMap<Content, Map<Translator, Index>>();

function indexOf(say: Voice): Index {
  const byLanguage = getOrCreate(indexes, say.content, () => new Map<Translator, Index>());
  return getOrCreate(byLanguage, say.t, () => {
    const terms = listTerms(say);
    const meanings = new Map<string, Term[]>();
    for (const term of terms)
      for (const spelling of term.spellings) getOrCreate(meanings, spelling.toLowerCase(), () => []).push(term);
    const longestFirst = [...meanings.keys()].filter(Boolean).sort((a, b) => b.length - a.length);
    return { terms, meanings, pattern: patternOf(longestFirst) };
  });
}

/** What must stand before and after a spelling for it to count. English may add a plural, and Korean a particle or an ending. */
function boundsOf(spelling: string): string | undefined {
  if (/^[가-힣]$/.test(spelling)) return "(?<![가-힣])%(?=[이은을의에도만과으마]|(?![가-힣]))";
  if (/^[가-힣]/.test(spelling)) return "(?<![가-힣])%";
  if (/^\w./.test(spelling)) return "(?<![a-z])%(?=s?(?![a-z]))";
  if (spelling === SYMBOLS.upgrade) return "%(?![↓→])";
  if (spelling === MARK.supply) return "(?<!\\S)%";
  // The other marks of the map are also punctuation, and the floor's own look explains them where they lie.
  return /^[ -?A-~]$/.test(spelling) ? undefined : "%";
}

/** Spellings share their bounds, since testing those for each of hundreds takes a key press too long. */
function patternOf(spellings: readonly string[]): RegExp {
  const groups = new Map<string, string[]>();
  for (const spelling of spellings) {
    const bounds = boundsOf(spelling);
    if (bounds) getOrCreate(groups, bounds, () => []).push(spelling.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  }
  return new RegExp(
    [...groups].map(([bounds, all]) => bounds.replace("%", () => `(?:${all.join("|")})`)).join("|"),
    "gi",
  );
}

export function glossary(say: Voice): readonly Term[] {
  return indexOf(say).terms;
}

/** What a word, a symbol or a name means: nothing if it is unknown, and several things for a few. */
export function explainWord(say: Voice, word: string): Description[] {
  const { meanings } = indexOf(say);
  const spelling = word.trim().normalize().toLowerCase().replace(/\s+/g, " ");
  const spellings = [spelling, spelling.replace(/s$/, ""), spelling.replaceAll("-", " ")];
  const terms = spellings.map((each) => meanings.get(each)).find(Boolean) ?? [];
  return withoutRepeats(terms.map((term) => term.describe()));
}

/** A talent has the name of the skill that it teaches, and would tell all of that skill again. */
function withoutRepeats(meanings: readonly Description[]): Description[] {
  return meanings.flatMap((meaning, index) => {
    const told = meanings.slice(0, index).flatMap(({ facts }) => facts);
    const facts = meaning.facts.filter((fact) => !told.includes(fact));
    return index > 0 && facts.length === 0 ? [] : { ...meaning, facts };
  });
}

/** Each stretch of a text that `explainWord` knows, by its index in the string. */
export function findTerms(say: Voice, text: string): { index: number; word: string }[] {
  const { pattern, meanings } = indexOf(say);
  // Traps fire, but only Fire is an element.
  const isMeant = (word: string): boolean =>
    meanings.get(word.toLowerCase())?.some(({ sort, spellings }) => sort !== "element" || spellings[0] === word) ??
    true;
  return [...text.matchAll(pattern)].flatMap(({ index, 0: word }) => (isMeant(word) ? { index, word } : []));
}

/** The words of the rules and the elements that some facts use, each once, the elements first. */
export function wordsUsedIn(say: Voice, facts: readonly string[]): Description[] {
  const { meanings } = indexOf(say);
  const terms = facts.flatMap((fact) =>
    findTerms(say, fact).flatMap(({ index, word }) => {
      const senses = meanings.get(word.toLowerCase()) ?? [];
      // "Attack +17" is the stat, which is listed first, and not the action.
      const isStat = /^ [+-]\d/.test(fact.slice(index + word.length));
      const words = senses.filter(({ sort }) => sort === "word").slice(0, isStat ? 1 : undefined);
      const elements = senses.filter(({ sort }) => sort === "element");
      // Normal is also a risk and Poison a status. As an element, it stands alone after a comma.
      return elements.length > 0 && (words.length === 0 || fact.endsWith(`, ${word}`)) ? elements : words;
    }),
  );
  return highestFirst([...new Set(terms)], ({ sort }) => Number(sort === "element")).map((term) => term.describe());
}

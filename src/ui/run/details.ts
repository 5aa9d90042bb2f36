import { GEAR_SLOTS, type HeroView } from "../../core/index.js";
import {
  describeItem,
  describeModifier,
  describeStatus,
  describeTalent,
  describeUnit,
  type Description,
  EXPLAINED_STATS,
  explainStat,
  joinFacts,
  note,
  synergiesWith,
  synergyLine,
  tallied,
  unitNames,
  type Voice,
  wordsUsedIn,
} from "../../text/index.js";
import { type Session, showDescription } from "../scene/index.js";

/** All that there is to know about a hero, in the party or on offer. */
export function showHero({ ui, say, run }: Session, hero: HeroView): void {
  const name = run.view.party.includes(hero) ? unitNames(say, run.view)(hero.id) : undefined;
  const about = describeUnit(say, hero, name);
  const synergies = name ? [] : synergiesWith(say, run.view, hero).map((each) => synergyLine(say, each));
  showDescription(
    ui,
    { ...about, facts: [...synergies, ...about.facts] },
    ...hero.statuses.map((status) => describeStatus(say, status.id, status)),
    ...GEAR_SLOTS.flatMap((slot) => hero.gear[slot] ?? []).map((id) => describeItem(say, id)),
    ...hero.talents.filter((id) => say.content.talents.get(id)?.effects).map((id) => describeTalent(say, id)),
    ...tallied(hero.modifiers).map(([id, count]) => {
      const about = describeModifier(say, id);
      return count > 1 ? { ...about, title: say.t("terms.stack", { name: about.title, count }) } : about;
    }),
    glossary(say, EXPLAINED_STATS),
  );
}

/** Gear comes with what it would take the place of. */
export function showItem(session: Session, id: string): void {
  const { say, run } = session;
  const { party } = run.view;
  const slot = say.content.items.get(id)?.slot;
  const rivals = new Set(party.flatMap(({ gear }) => (slot && gear[slot] !== id && gear[slot]) || []));
  const worn = [...rivals].map((rival) => {
    const wearers = party.filter(({ gear }) => slot && gear[slot] === rival);
    const heroes = say.t.list(wearers.map((hero) => unitNames(say, run.view)(hero.id)));
    return { ...describeItem(say, rival), kind: say.t("bag.worn-by", { heroes }) };
  });
  showExplained(session, describeItem(say, id), ...worn);
}

/** A page about something, with the meaning of each word of the rules that it uses. */
export function showExplained({ ui, say }: Session, about: Description, ...related: Description[]): void {
  showDescription(ui, about, ...related, ...wordsOf(say, about.facts));
}

/** One section, or none if the facts use no word of the rules. */
export function wordsOf(say: Voice, facts: readonly string[]): Description[] {
  const words = wordsUsedIn(say, facts).map(
    ({ title, kind, facts: meaning }) => `${title}${kind && ` (${kind})`}: ${joinFacts(meaning)}`,
  );
  return words.length > 0 ? [note(say.t("help.tab.words"), words)] : [];
}

function glossary(say: Voice, stats: readonly (typeof EXPLAINED_STATS)[number][]): Description {
  const facts = stats.map((stat) => `${say.t(`terms.stat.${stat}`)}: ${explainStat(say, stat)}`);
  return note(say.t("bag.stats"), facts);
}

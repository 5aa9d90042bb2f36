import { entry, GEAR_SLOTS, type HeroView, STATS } from "../../core/index.js";
import {
  describeItem,
  describeModifier,
  describeStatus,
  describeTalent,
  describeUnit,
  type Description,
  EXPLAINED_STATS,
  explainStat,
  tallied,
  unitNames,
  type Voice,
} from "../../text/index.js";
import { type Session, showDescription } from "../scene/index.js";

/** All that there is to know about a hero, in the party or on offer. */
export function showHero({ ui, say, run }: Session, hero: HeroView): void {
  const name = run.view.party.includes(hero) ? unitNames(say, run.view)(hero.id) : undefined;
  showDescription(
    ui,
    describeUnit(say, hero, name),
    ...hero.statuses.map(({ id }) => describeStatus(say, id)),
    ...GEAR_SLOTS.flatMap((slot) => hero.gear[slot] ?? []).map((id) => describeItem(say, id)),
    ...hero.talents.filter((id) => say.content.talents.get(id)?.effects).map((id) => describeTalent(say, id)),
    ...tallied(hero.modifiers).map(([id, count]) => {
      const about = describeModifier(say, id);
      return count > 1 ? { ...about, title: say.t("terms.stack", { name: about.title, count }) } : about;
    }),
    glossary(say, EXPLAINED_STATS),
  );
}

/** An item, and what each stat that it changes is good for. */
export function showItem({ ui, say }: Session, id: string): void {
  const labels = STATS.filter((stat) => entry(say.content.items, id).stats?.[stat]).map((stat) =>
    say.t(`terms.stat.${stat}`),
  );
  const stats = EXPLAINED_STATS.filter((stat) => labels.includes(say.t(`terms.stat.${stat}`)));
  showDescription(ui, describeItem(say, id), ...(stats.length > 0 ? [glossary(say, stats)] : []));
}

function glossary(say: Voice, stats: readonly (typeof EXPLAINED_STATS)[number][]): Description {
  const facts = stats.map((stat) => `${say.t(`terms.stat.${stat}`)}: ${explainStat(say, stat)}`);
  return { title: say.t("bag.stats"), kind: "", facts, flavour: null };
}

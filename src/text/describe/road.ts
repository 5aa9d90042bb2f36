// Words for what lies between the battles: events, the route, bosses, ranks and feats.

import {
  ELITE_DANGERS,
  type EliteDanger,
  isAgainst,
  type RouteStop,
  type StageKind,
  typicalAt,
  type View,
} from "../../core/index.js";
import { must } from "../../lib/index.js";
import { nameOf, packName, spanText, type Voice } from "../voice.js";
import { describeSkill, entry, summary } from "./content.js";
import { type Description, note, present } from "./description.js";
import { isEstimable, skillsInPlay } from "./units.js";

export function describeEvent(say: Voice, id: string): Description {
  const text = say.content.events.get(id)?.text;
  return entry(say, "events", id, say.t("road.event"), text ? [say.t.words(text)] : []);
}

/** How a boss bends the party's bet. */
export function describeBoss(say: Voice, id: string): Description {
  const bends = (say.content.monsters.get(id)?.skills ?? []).filter((skill) => isAgainst(say.content, skill));
  const facts = bends.map((skill) => summary(describeSkill(say, skill)));
  return entry(say, "monsters", id, say.t("road.boss"), facts);
}

/** What each passive skill among some foes does. */
export function traitsOf(say: Voice, foes: readonly string[]): string[] {
  const { monsters, skills } = say.content;
  const ids = new Set(foes.flatMap((foe) => monsters.get(foe)?.skills ?? []));
  return skillsInPlay(say, [...ids], foes.length === 1)
    .filter((id) => skills.get(id)?.kind === "passive")
    .map((id) => summary(describeSkill(say, id)));
}

/** The foes that a wager is laid against, and their traits. */
export function describeBout(say: Voice, { route }: View, foes: readonly string[]): Description {
  const against = say.t("about.wager.foes", { foes: packName(say, foes, foes.length) });
  const hp = route.find(({ status }) => status === "here")?.hp;
  const title = hp === undefined ? against : say.t("road.bout-hp", { against, hp });
  return note(title, traitsOf(say, foes));
}

/** A number, since a pack's words for danger stand for another scale. */
function gradeOf(danger: EliteDanger): number {
  return ELITE_DANGERS.indexOf(danger) + 1;
}

/** An Elite's danger is graded for the typical party of its floor. */
export function eliteDanger(say: Voice, view: View, floor: number, danger: EliteDanger): string {
  const dungeon = must(say.content.dungeons.get(view.dungeon));
  const { heroes, level } = typicalAt({ dungeon, number: view.stage - view.floor + floor });
  return say.t("road.danger", { grade: gradeOf(danger), heroes, level });
}

/** What an Elite means for the real party: its likely cost, or failing that the party to set beside the typical one. */
export function eliteCost(say: Voice, view: View, threat: number): string {
  if (isEstimable(say, view)) return say.t(threat < 100 ? "road.cost" : "road.cost.all", { threat });
  const levels = view.party.map((hero) => hero.level);
  return say.t("road.party", { count: levels.length, levels: spanText(say, Math.min(...levels), Math.max(...levels)) });
}

/** The kinds of stage that follow the one behind a gate. */
export function stagesAfter({ t }: Voice, { route }: View, gate: StageKind): string | null {
  const ways = (stop: RouteStop | undefined): RouteStop[] => stop?.next.map((at) => must(route[at])) ?? [];
  const next = ways(ways(route.find(({ status }) => status === "here")).find(({ kind }) => kind === gate));
  const kinds = next.map(({ kind }) => t(`terms.stage.${kind}`));
  return kinds.length > 0 ? t("road.after", { kinds: t.list(kinds, "or") }) : null;
}

/** "Shop", or "Net Mistress: hard, for a relic". */
export function stopLabel(say: Voice, { kind, foes, danger, prize }: RouteStop): string {
  const { t } = say;
  const foe = foes?.[0] === undefined ? t(`terms.stage.${kind}`) : nameOf(say, "monsters", foes[0]);
  if (!danger || !prize) return foe;
  return t("road.elite", { foe, grade: gradeOf(danger), prize: t(`road.prize.${prize}`) });
}

/** Every rule of a rank, its own first. */
export function describeRank({ t, content }: Voice, rank: number): Description {
  const rules = [...content.ranks.values()].slice(0, rank).reverse();
  const facts = rules.map(({ name, text }) => `${t.words(name)}: ${t.words(text)}`);
  return note(t("road.rank", { rank }), facts);
}

export function describeFeat(say: Voice, id: string): Description {
  const { t } = say;
  const { text, opens } = say.content.feats.get(id) ?? {};
  const facts = present([
    text && t.words(text),
    opens?.hero && t("road.feat.hero", { name: nameOf(say, "heroes", opens.hero) }),
    opens?.relic && t("road.feat.relic", { name: nameOf(say, "relics", opens.relic) }),
  ]);
  return entry(say, "feats", id, t("road.feat"), facts);
}

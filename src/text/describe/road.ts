// Words for what lies between the battles: events, the route, bosses, ranks and feats.

import { isAgainst, type Odds, type OfferView, type RouteStop, type Stake } from "../../core/index.js";
import { nameOf, packName, signed, type Voice } from "../voice.js";
import { describeRelic } from "./bets.js";
import { describeItem, describeModifier, describeSkill, entry, joinFacts, summary } from "./content.js";
import { type Description, present } from "./description.js";
import { skillsInPlay } from "./units.js";

/** A thing that is gained is named with what it does, since the stakes must be known before the choice. */
export function stakeText(say: Voice, stake: Stake): string {
  const { t } = say;
  const gain = (
    { title, facts }: Description,
    as: "road.stake.gain" | "road.stake.modifier" = "road.stake.gain",
  ): string => t(as, { name: title, facts: joinFacts(facts).replace(/\.$/, "") });
  switch (stake.type) {
    case "gold":
      return t("road.stake.gold", { gold: signed(stake.gold) });
    case "hp":
      return t("road.stake.hp", { percent: signed(stake.percent) });
    case "belly":
      return t("road.stake.belly", { belly: signed(stake.belly) });
    case "item":
      return gain(describeItem(say, stake.item));
    case "relic":
      return gain(describeRelic(say, stake.relic));
    case "modifier":
      return gain(describeModifier(say, stake.modifier), "road.stake.modifier");
    case "lose-relic":
      return t("road.stake.lose-relic", { name: nameOf(say, "relics", stake.relic) });
    case "hero":
      return t("road.stake.hero", { name: nameOf(say, "heroes", stake.hero) });
    case "pick":
      return t(`road.stake.pick.${stake.of}`);
    case "sequel":
      return t("road.stake.sequel");
    case "reveal":
      return t("road.stake.reveal");
  }
}

/** A line for what is staked, and one for each way that it can fall. */
export function oddsLines(say: Voice, { chance, always, win, lose }: Odds): string[] {
  const { t } = say;
  const list = (stakes: Stake[]): string =>
    stakes.map((stake) => stakeText(say, stake)).join(", ") || t("road.stake.nothing");
  if (chance === 100) return [t("road.odds.sure", { stakes: list([...always, ...win]) })];
  return present([
    always.length > 0 && t("road.odds.first", { stakes: list(always) }),
    t("road.odds.chance", { chance, stakes: list(win) }),
    t("road.odds.chance", { chance: 100 - chance, stakes: list(lose) }),
  ]);
}

export function describeEvent(say: Voice, id: string): Description {
  const text = say.content.events.get(id)?.text;
  return entry(say, "events", id, say.t("road.event"), text ? [say.t.words(text)] : []);
}

export function describeOption(say: Voice, event: string | null, { id, odds }: OfferView): Description {
  const option = say.content.events.get(event ?? "")?.options.find((each) => each.id === id);
  const title = option ? say.t.words(option.text) : say.t.plain(id);
  return { title, kind: "", facts: odds ? oddsLines(say, odds) : [], flavour: null };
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
export function describeBout(say: Voice, foes: readonly string[]): Description {
  const title = say.t("about.wager.foes", { foes: packName(say, foes, foes.length) });
  return { title, kind: "", facts: traitsOf(say, foes), flavour: null };
}

/** "Shop", or "Net Mistress: hard, for a relic". */
export function stopLabel(say: Voice, { kind, foes, danger, prize }: RouteStop): string {
  const { t } = say;
  const foe = foes?.[0] === undefined ? t(`terms.stage.${kind}`) : nameOf(say, "monsters", foes[0]);
  if (!danger || !prize) return foe;
  return t("road.elite", { foe, danger: t(`terms.danger.${danger}`), prize: t(`road.prize.${prize}`) });
}

/** Every rule of a rank, its own first. */
export function describeRank({ t, content }: Voice, rank: number): Description {
  const rules = [...content.ranks.values()].slice(0, rank).reverse();
  const facts = rules.map(({ name, text }) => `${t.words(name)}: ${t.words(text)}`);
  return { title: t("road.rank", { rank }), kind: "", facts, flavour: null };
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

// What an event's options would do to this party.

import { type HeroView, type OfferView, percentOf, sequelsOf, type Stake, type View } from "../../core/index.js";
import { clamp } from "../../lib/index.js";
import { nameOf, signed, spanText, type Voice } from "../voice.js";
import { describeRelic } from "./bets.js";
import { describeItem, describeModifier, describeSynergy, joinFacts, summary } from "./content.js";
import { type Description, note, present } from "./description.js";
import { synergiesWith } from "./units.js";

/** The party partway through an option, since a cost that is paid first changes what a later stake does. */
interface Condition {
  party: Pick<HeroView, "hp" | "maxHp" | "statuses">[];
  belly: number;
}

function hpChange({ content }: Voice, { hp, maxHp, statuses }: Condition["party"][number], percent: number): number {
  const amount = percentOf(maxHp, Math.abs(percent));
  if (percent < 0) return -clamp(hp - 1, 0, amount);
  const isBarred = statuses.some(({ id }) =>
    content.statuses.get(id)?.effects?.some((effect) => effect.type === "forbid" && effect.what === "heal"),
  );
  return hp === 0 || isBarred ? 0 : Math.min(amount, maxHp - hp);
}

function hpText(say: Voice, now: Condition, percent: number): string {
  const { party } = now;
  if (percent > 0 && party.every(({ hp, maxHp }) => hp === maxHp)) return say.t("road.stake.heal-unhurt");
  const amounts = party.map((hero) => Math.abs(hpChange(say, hero, percent)));
  now.party = party.map((hero) => ({ ...hero, hp: hero.hp + hpChange(say, hero, percent) }));
  const hp = spanText(say, Math.min(...amounts), Math.max(...amounts));
  return say.t(`road.stake.${percent < 0 ? "hurt" : "heal"}${party.length > 1 ? "-each" : ""}`, { hp });
}

function bellyText({ t, content }: Voice, now: Condition, change: number): string {
  const { max } = content.rules.belly;
  const [belly, room, after] = [signed(change), max - now.belly, now.belly + change];
  now.belly = clamp(after, 0, max);
  if (after > max) return t("road.stake.belly-spills", { belly, room });
  return t(after < 0 ? "road.stake.belly-eats" : "road.stake.belly", { belly });
}

function recruitText(say: Voice, view: View, kind: string): string {
  const joins = say.t("road.stake.hero", { name: nameOf(say, "heroes", kind) });
  const troop = say.content.heroes.get(kind)?.troop;
  const made = troop ? synergiesWith(say, view, { kind, troop }).filter(({ have, need }) => have >= need) : [];
  const synergy = made.map(({ id }) => summary(describeSynergy(say, id))).join("; ");
  return synergy ? say.t("about.synergy.joins", { joins, synergy }) : joins;
}

/** Moves `now` past the stake. A thing that is gained is named with what it does, since that must be known beforehand. */
function stakeText(say: Voice, view: View, now: Condition, stake: Stake): string {
  const { t } = say;
  const gain = (as: "item" | "relic" | "modifier", { title, facts }: Description): string =>
    t(`road.stake.${as}`, { name: title, facts: joinFacts(facts).replace(/\.$/, "") });
  switch (stake.type) {
    case "gold":
      return t("road.stake.gold", { gold: signed(stake.gold) });
    case "hp":
      return hpText(say, now, stake.percent);
    case "belly":
      return bellyText(say, now, stake.belly);
    case "item":
      return gain("item", describeItem(say, stake.item));
    case "relic":
      return gain("relic", describeRelic(say, stake.relic));
    case "modifier":
      return gain("modifier", describeModifier(say, stake.modifier));
    case "lose-relic":
      return t("road.stake.lose-relic", { name: nameOf(say, "relics", stake.relic) });
    case "hero":
      return recruitText(say, view, stake.hero);
    case "pick":
      return t(`road.stake.pick.${stake.of}`);
    case "sequel":
      return t("road.stake.sequel");
    case "reveal":
      return t("road.stake.reveal");
  }
}

/** A line for what is staked, and one for each way that it can fall. */
function oddsLines(say: Voice, view: View, { chance, always, win, lose }: NonNullable<OfferView["odds"]>): string[] {
  const { t } = say;
  const list = (now: Condition, stakes: Stake[]): string =>
    stakes.map((stake) => stakeText(say, view, now, stake)).join(", ") || t("road.stake.nothing");
  const now: Condition = { party: view.party, belly: view.belly };
  if (chance === 100) return [t("road.odds.sure", { stakes: list(now, [...always, ...win]) })];
  return present([
    always.length > 0 && t("road.odds.first", { stakes: list(now, always) }),
    t("road.odds.chance", { chance, stakes: list({ ...now }, win) }),
    t("road.odds.chance", { chance: 100 - chance, stakes: list({ ...now }, lose) }),
  ]);
}

export function describeOption(say: Voice, view: View, { id, odds }: OfferView): Description {
  const option = say.content.events.get(view.event ?? "")?.options.find((each) => each.id === id);
  const title = option ? say.t.words(option.text) : say.t.plain(id);
  return note(title, odds ? oddsLines(say, view, odds) : []);
}

/** Where the events that an option unlocks can be met, if it unlocks any. */
export function describeSequel(say: Voice, { event }: View, { kind, id, odds }: OfferView): Description[] {
  if (kind !== "event" || event === null) return [];
  const { t, content } = say;
  const results = odds?.chance === 100 ? [true] : [true, false];
  const sequels = results.flatMap((won) => sequelsOf(content, { event, option: id, won }));
  const facts = sequels.flatMap(({ zones, needs }) => {
    const places = zones?.map((zone) => nameOf(say, "dungeons", zone));
    return present([
      places ? t("road.sequel.where", { places: t.list(places, "or") }) : t("road.sequel.anywhere"),
      needs?.relic && t("road.sequel.needs", { relic: nameOf(say, "relics", needs.relic) }),
    ]);
  });
  if (facts.length === 0) return [];
  return [note(t("road.sequel"), [...new Set(facts), t("road.sequel.free")])];
}

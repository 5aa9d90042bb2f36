import { entry, foodValue, GEAR_SLOTS, type HeroView, type Item, sellPrice, totalsWith } from "../../core/index.js";
import { best } from "../../lib/index.js";
import {
  compareTotals,
  describeItem,
  describeModifier,
  describeOffer,
  describeStatus,
  describeSynergy,
  describeUnit,
  nameOf,
  stageLabel,
  summary,
  unitNames,
} from "../../text/index.js";
import { unitState } from "./briefing.js";
import { pick } from "./questions.js";
import type { Table, Verb } from "./table.js";
import { findNamed, numbered, sentence } from "./words.js";

/** One entry for each kind of item carried. */
function carried(table: Table): { n: number; id: string; name: string }[] {
  const ids = table.view.bag.map(({ id }) => id);
  table.bagOrder = [...new Set([...table.bagOrder, ...ids])];
  return table.bagOrder
    .map((id, index) => ({ n: index + 1, id, name: nameOf(table.talk, "items", id) }))
    .filter(({ id }) => ids.includes(id));
}

/** What wearing it would change for a hero. */
function fit({ talk, view }: Table, { id, slot }: Item, hero: HeroView): string {
  const { t, content } = talk;
  const who = unitNames(talk, view)(hero.id);
  if (!slot) return who;
  const worn = hero.gear[slot];
  const changes = compareTotals(talk, hero.totals, totalsWith(content, hero, slot, id)).map(({ text }) => text);
  const effect = changes.length > 0 ? changes.join(", ") : t("line.fit.same");
  return worn ? t("line.fit.replacing", { who, worn: nameOf(talk, "items", worn), effect }) : `${who}: ${effect}`;
}

function examine(table: Table, id: string): void {
  const item = table.talk.content.items.get(id);
  table.describe(describeItem(table.talk, id));
  if (item?.slot) table.talk.say(...table.view.party.map((hero) => sentence(fit(table, item, hero))));
}

function bag(table: Table, words: string[]): void {
  const { talk, view } = table;
  const { t, content } = talk;
  if (words.length === 0) table.bagOrder = [];
  const items = carried(table);
  const chosen = findNamed(items, words);
  if (chosen) return examine(table, chosen.id);
  if (words.length > 0) return talk.say(t("refusal.not-in-bag"));
  const list = items.map(({ id, name }) => {
    const count = view.bag.filter((item) => item.id === id).length;
    const text = summary({ ...describeItem(talk, id), title: count > 1 ? t("terms.stack", { name, count }) : name });
    return { name: view.choice === "shop" ? t("line.bag.worth", { text, price: sellPrice(content, id) }) : text };
  });
  talk.say(t("line.bag.title", { count: view.bag.length, size: content.rules.loot.bagSize }), ...numbered(list));
}

function party(table: Table, words: string[]): void {
  const { talk, view } = table;
  const { t } = talk;
  const named = findNamed(table.heroes, words);
  const hero = view.party.find(({ id }) => id === named?.id);
  if (hero) {
    table.describe(describeUnit(talk, hero, named?.name));
    const modifiers = hero.modifiers.map((id) => sentence(summary(describeModifier(talk, id))));
    return talk.say(t("line.party.exp", { exp: hero.exp, needed: hero.expToLevel }), ...modifiers);
  }
  talk.say(
    t("line.party.title", { place: stageLabel(talk, view), belly: view.belly, gold: view.gold }),
    ...numbered(view.party.map((each) => ({ name: unitState(talk, view, each) }))),
    ...view.synergies.map((id) => sentence(summary(describeSynergy(talk, id)))),
  );
}

/** The longest start of the words that names an item, and the hero that the rest name. */
function itemAndHero(table: Table, words: string[]): { item: Item; hero: string | undefined } | null {
  for (let length = words.length; length > 0; length--) {
    const item = table.talk.content.items.get(findNamed(carried(table), words.slice(0, length))?.id ?? "");
    if (!item) continue;
    const hero = findNamed(table.heroes, words.slice(length))?.id;
    if (hero || length === words.length) return { item, hero };
    table.talk.say(table.talk.t("refusal.no-such-hero"));
    return null;
  }
  table.talk.say(table.talk.t(words.length > 0 ? "refusal.not-in-bag" : "line.bag.which"));
  return null;
}

async function equip(table: Table, words: string[]): Promise<void> {
  const { talk, view } = table;
  const found = itemAndHero(table, words);
  if (!found) return;
  const { item } = found;
  const fits = view.party.map((hero) => ({ id: hero.id, name: fit(table, item, hero) }));
  const obvious = found.hero ?? (fits.length === 1 || !item.slot || view.battle ? fits[0]?.id : undefined);
  const hero = obvious ?? (await pick(talk, talk.t("line.equip.who"), fits))?.id;
  if (hero) table.send({ type: "equip", item: item.id, hero });
  else talk.say(talk.t("line.never-mind"));
}

function itemVerb(type: "use" | "sell" | "drop"): Verb {
  return (table, words) => {
    const found = itemAndHero(table, words);
    if (!found) return;
    const item = found.item.id;
    table.send(type === "use" && found.hero ? { type, item, hero: found.hero } : { type, item });
  };
}

function eat(table: Table, words: string[]): unknown {
  const { talk } = table;
  if (words.length > 0) return itemVerb("use")(table, words);
  const meals = carried(table)
    .map(({ id }) => entry(talk.content.items, id))
    .filter((item) => foodValue(item) > 0);
  const smallest = best(meals, (item) => -foodValue(item));
  return smallest ? table.send({ type: "use", item: smallest.id }) : talk.say(talk.t("line.eat.nothing"));
}

function unequip(table: Table, [word, ...rest]: string[]): unknown {
  const slot = GEAR_SLOTS.find((each) => each === word);
  const hero = findNamed(table.heroes, rest);
  return slot && hero ? table.send({ type: "unequip", slot, hero: hero.id }) : false;
}

function place(table: Table, words: string[]): unknown {
  const hero = findNamed(table.heroes, words.slice(0, -1));
  const slot = words.at(-1) ?? "";
  return hero && /^\d$/.test(slot) ? table.send({ type: "place", hero: hero.id, slot: Number(slot) }) : false;
}

/** The last resort of `look`: a hero, something carried, or a status. */
function look(table: Table, words: string[]): void {
  const { talk } = table;
  const byName = !/^\d+$/.test(words.join(" "));
  const item = byName && findNamed(carried(table), words);
  const statuses = [...talk.content.statuses.values()].map(({ id, name }) => ({ id, name: talk.t.words(name) }));
  const status = byName && findNamed(statuses, words);
  if (byName && findNamed(table.heroes, words)) party(table, words);
  else if (item) examine(table, item.id);
  else if (status) table.describe(describeStatus(talk, status.id));
  else talk.say(talk.t("line.look.unknown"));
}

export const PARTY_VERBS: Record<string, Verb> = {
  party,
  bag,
  equip,
  unequip,
  place,
  eat,
  look,
  use: itemVerb("use"),
  sell: itemVerb("sell"),
  drop: itemVerb("drop"),
};

function lookAtOffers(table: Table, words: string[]): unknown {
  const { talk, view, briefing } = table;
  if (words.length === 0) {
    briefing.forget();
    return talk.say(...briefing.news());
  }
  const offer = findNamed(
    view.choices.map((each) => ({ ...each, name: describeOffer(talk, each).title })),
    words,
  );
  if (!offer) return false;
  return offer.kind === "item" ? examine(table, offer.id) : table.describe(describeOffer(talk, offer));
}

export const CHOICE_VERBS: Record<string, Verb> = { "": lookAtOffers, look: lookAtOffers };

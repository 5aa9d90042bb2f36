import { entry, foodValue, GEAR_SLOTS, type HeroView, type Item, sellPrice, totalsWith } from "../../core/index.js";
import { best } from "../../lib/index.js";
import {
  commas,
  compareTotals,
  describeBets,
  describeItem,
  describeModifier,
  describeOffer,
  explainWord,
  glossary,
  describeSynergy,
  describeTalent,
  describeUnit,
  levelProgress,
  nameOf,
  stageLabel,
  summary,
  unitNames,
} from "../../text/index.js";
import { describeChoice, gearTraits } from "../offers.js";
import { bestUpgrade, isSheltered } from "../upgrades.js";
import { unitState } from "./briefing.js";
import type { LineRun, Verb } from "./line-run.js";
import { confirm, pick } from "./questions.js";
import { findNamed, numbered, sentence } from "./words.js";

/** One entry for each kind of item carried. */
function carried(game: LineRun): { n: number; id: string; name: string }[] {
  const ids = game.view.bag.map(({ id }) => id);
  game.bagOrder = [...new Set([...game.bagOrder, ...ids])];
  return game.bagOrder
    .map((id, index) => ({ n: index + 1, id, name: nameOf(game.io, "items", id) }))
    .filter(({ id }) => ids.includes(id));
}

/** What wearing it would change for a hero. */
function fit({ io, view }: LineRun, { id, slot }: Item, hero: HeroView): string {
  const { t, content } = io;
  const who = unitNames(io, view)(hero.id);
  if (!slot) return who;
  const worn = hero.gear[slot];
  const changes = compareTotals(io, hero.totals, totalsWith(content, hero, slot, id)).map(({ text }) => text);
  const isIdle = (slot === "shield" || slot === "armor") && isSheltered(view, hero);
  const traits = gearTraits(io, hero, slot, id);
  const told = (kind: "skill" | "effect"): string[] => traits.filter(({ of }) => of === kind).map(({ text }) => text);
  const effect = commas(
    ...told("skill"),
    changes.length > 0 ? changes.join(", ") : t("line.fit.same"),
    ...told("effect"),
    isIdle && t("line.fit.sheltered"),
  );
  return worn ? t("line.fit.replacing", { who, worn: nameOf(io, "items", worn), effect }) : `${who}: ${effect}`;
}

function examine(game: LineRun, id: string): void {
  const item = game.io.content.items.get(id);
  game.describe(describeItem(game.io, id));
  if (item?.slot) game.io.say(...game.view.party.map((hero) => sentence(fit(game, item, hero))));
}

function bag(game: LineRun, words: string[]): void {
  const { io, view } = game;
  const { t, content } = io;
  if (words.length === 0) game.bagOrder = [];
  const items = carried(game);
  const chosen = findNamed(items, words);
  if (chosen) return examine(game, chosen.id);
  if (words.length > 0) return io.say(t("refusal.not-in-bag"));
  const list = items.map(({ id, name }) => {
    const count = view.bag.filter((item) => item.id === id).length;
    const text = summary({ ...describeItem(io, id), title: count > 1 ? t("terms.stack", { name, count }) : name });
    return { name: view.choice === "shop" ? t("line.bag.worth", { text, price: sellPrice(content, id) }) : text };
  });
  io.say(t("line.bag.title", { count: view.bag.length, size: content.rules.loot.bagSize }), ...numbered(list));
}

function party(game: LineRun, words: string[]): void {
  const { io, view } = game;
  const { t } = io;
  const named = findNamed(game.heroes, words);
  const hero = view.party.find(({ id }) => id === named?.id);
  if (hero) {
    game.describe(describeUnit(io, hero, named?.name));
    const gains = [
      ...hero.talents.map((id) => describeTalent(io, id)),
      ...hero.modifiers.map((id) => describeModifier(io, id)),
    ];
    const modifiers = gains.map((gain) => sentence(summary(gain)));
    return io.say(...modifiers);
  }
  io.say(
    t("line.party.title", { place: stageLabel(io, view), belly: view.belly, gold: view.gold }),
    ...numbered(
      view.party.map((each) => ({ name: `${sentence(unitState(io, view, each))} ${levelProgress(io, each)}` })),
    ),
    ...view.synergies.map((id) => sentence(summary(describeSynergy(io, id)))),
  );
}

/** The longest start of the words that names an item, and the hero that the rest name. */
function itemAndHero(game: LineRun, words: string[]): { item: Item; hero: string | undefined } | null {
  for (let length = words.length; length > 0; length--) {
    const item = game.io.content.items.get(findNamed(carried(game), words.slice(0, length))?.id ?? "");
    if (!item) continue;
    const hero = findNamed(game.heroes, words.slice(length))?.id;
    if (hero || length === words.length) return { item, hero };
    game.io.say(game.io.t("refusal.no-such-hero"));
    return null;
  }
  game.io.say(game.io.t(words.length > 0 ? "refusal.not-in-bag" : "line.bag.which"));
  return null;
}

/** Offers the best of the unworn gear, as the same key does on screen. */
async function offerUpgrade(game: LineRun): Promise<void> {
  const { io, view } = game;
  const upgrade = bestUpgrade(io.content, view);
  if (view.battle || !upgrade) return io.say(io.t(view.battle ? "bag.not-in-battle" : "bag.no-upgrade"));
  const { item, hero } = upgrade;
  io.say(sentence(summary(describeItem(io, item))), sentence(fit(game, entry(io.content.items, item), hero)));
  if (await confirm(io, io.t("line.equip.ask"))) game.send({ type: "equip", item, hero: hero.id });
  else io.say(io.t("line.never-mind"));
}

async function equip(game: LineRun, words: string[]): Promise<void> {
  const { io, view } = game;
  if (words.length === 0) return offerUpgrade(game);
  const found = itemAndHero(game, words);
  if (!found) return;
  const { item } = found;
  const fits = view.party.map((hero) => ({ id: hero.id, name: fit(game, item, hero) }));
  const obvious = found.hero ?? (fits.length === 1 || !item.slot || view.battle ? fits[0]?.id : undefined);
  const hero = obvious ?? (await pick(io, io.t("line.equip.who"), fits))?.id;
  if (hero) game.send({ type: "equip", item: item.id, hero });
  else io.say(io.t("line.never-mind"));
}

function itemVerb(type: "use" | "sell" | "drop"): Verb {
  return (game, words) => {
    const found = itemAndHero(game, words);
    if (!found) return;
    const item = found.item.id;
    game.send(type === "use" && found.hero ? { type, item, hero: found.hero } : { type, item });
  };
}

/** The smallest meal, and it asks before wasting half of that. */
async function eat(game: LineRun, words: string[]): Promise<unknown> {
  const { io } = game;
  if (words.length > 0) return itemVerb("use")(game, words);
  const meals = carried(game)
    .map(({ id }) => entry(io.content.items, id))
    .filter((item) => foodValue(item) > 0);
  const smallest = best(meals, (item) => -foodValue(item));
  if (!smallest) return io.say(io.t("line.eat.nothing"));
  const { belly } = game.view;
  const room = io.content.rules.belly.max - belly;
  const isWasteful = room > 0 && room * 2 < Math.min(foodValue(smallest), io.content.rules.belly.max);
  const question = io.t("line.eat.waste", { belly, item: nameOf(io, "items", smallest.id) });
  if (isWasteful && !(await confirm(io, question))) return io.say(io.t("line.never-mind"));
  return game.send({ type: "use", item: smallest.id });
}

function unequip(game: LineRun, [word, ...rest]: string[]): unknown {
  const slot = GEAR_SLOTS.find((each) => each === word);
  const hero = findNamed(game.heroes, rest);
  return slot && hero ? game.send({ type: "unequip", slot, hero: hero.id }) : false;
}

function place(game: LineRun, words: string[]): unknown {
  const hero = findNamed(game.heroes, words.slice(0, -1));
  const slot = words.at(-1) ?? "";
  return hero && /^\d$/.test(slot) ? game.send({ type: "place", hero: hero.id, slot: Number(slot) }) : false;
}

/** The last resort of `look`: a hero, something carried, or a word of the rules. */
function look(game: LineRun, words: string[]): void {
  const { io } = game;
  const name = words.join(" ");
  const byName = !/^\d+$/.test(name);
  const item = byName && findNamed(carried(game), words);
  const terms = glossary(io).map(({ spellings: [title = ""] }) => ({ name: title }));
  const term = explainWord(io, name).length > 0 ? name : byName && findNamed(terms, words)?.name;
  if (byName && findNamed(game.heroes, words)) party(game, words);
  else if (item) examine(game, item.id);
  else if (term) game.describe(...explainWord(io, term));
  else io.say(io.t("line.look.unknown"));
}

function relics({ io, view }: LineRun): void {
  io.say(...describeBets(io, view).map((each) => sentence(summary(each))));
}

/** A relic goes by its name alone, since the numbers are the bag's. */
function sell(game: LineRun, words: string[]): unknown {
  const held = game.view.relics.map(({ id }) => ({ id, name: nameOf(game.io, "relics", id) }));
  const relic = !/^\d+$/.test(words.join("")) && !findNamed(carried(game), words) && findNamed(held, words);
  return relic ? game.send({ type: "sell", item: relic.id }) : itemVerb("sell")(game, words);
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
  sell,
  relics,
  drop: itemVerb("drop"),
};

function lookAtOffers(game: LineRun, words: string[]): unknown {
  const { io, view, briefing } = game;
  if (words.length === 0) {
    briefing.forget();
    return io.say(...briefing.news());
  }
  const offer = findNamed(
    view.choices.map((each) => ({ ...each, name: describeOffer(io, each, view).title })),
    words,
  );
  if (!offer) return false;
  return offer.kind === "item" ? examine(game, offer.id) : game.describe(describeChoice(io, offer, view));
}

export const CHOICE_VERBS: Record<string, Verb> = { "": lookAtOffers, look: lookAtOffers };

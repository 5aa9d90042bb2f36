// What a card says of its offer, and of what that would change for this party.

import {
  entry,
  type HeroView,
  makeupOf,
  type OfferView,
  openRisks,
  type Risk,
  RISKS,
  type Sprite,
  STAGE_KINDS,
} from "../../../core/index.js";
import { must, sum } from "../../../lib/index.js";
import {
  describeEmblem,
  describeWord,
  type Description,
  nameOf,
  present,
  synergiesWith,
  unitNames,
  type Voice,
  withoutBrackets,
} from "../../../text/index.js";
import type { Color, Line, Span } from "../../app/index.js";
import { relicSprite, spriteOf, unitSprite } from "../../art/index.js";
import type { Session } from "../../scene/index.js";
import { describeChoice } from "../../offers.js";
import { upgradeWith } from "../../upgrades.js";
import { changeSpans, gearChanges, itemLabel, itemSprite, relicLabel } from "../items.js";
import { healingOf, totalsAfter } from "./preview.js";
import { oddsColors } from "./stake-colors.js";

export interface Card {
  title: Line;
  /** What sort of thing it is, in a word or two. */
  kind: Span | null;
  /** They stand in for a kind that is too long for the border, the fullest first. */
  shorterKinds?: Span[];
  /** Of its border. */
  color?: Color | undefined;
  picture: Sprite | undefined;
  /** It faces the party. */
  isFoe?: boolean;
  facts: Line[];
  /** What it would change for this party. */
  gain: Line | null;
  flavour: string | null;
}

const GATE_COLORS: Partial<Record<string, Color>> = {
  elite: "orange",
  shop: "gold",
  rest: "green",
  camp: "green",
  event: "purple",
  boss: "red",
};

export function cardOf(session: Session, offer: OfferView): Card {
  const { say, run } = session;
  const about = describeChoice(say, offer, run.view);
  const { title, kind, facts, flavour } = about;
  return {
    title,
    kind: kind ? { text: kind, style: "dim" } : null,
    picture: undefined,
    facts,
    gain: null,
    flavour,
    ...particulars(session, offer, about),
  };
}

function particulars(session: Session, offer: OfferView, about: Description): Partial<Card> {
  const { say, run } = session;
  const { t, content } = say;
  const { view } = run;
  const icon = (id: string): Sprite | undefined => spriteOf(content, id);
  const names = unitNames(say, view);
  switch (offer.kind) {
    case "gate": {
      const gate = STAGE_KINDS.find((kind) => kind === offer.id) ?? "battle";
      const foe = content.monsters.get(offer.foes?.[0] ?? "");
      return {
        title: { text: t(`terms.stage.${gate}`), style: { fg: GATE_COLORS[gate] ?? "strong", bold: true } },
        picture: foe ? unitSprite(content, { kind: foe.id, troop: foe.troop }) : icon(`gate-${gate}`),
        color: GATE_COLORS[gate],
        isFoe: foe !== undefined,
        // The last fact is the same for every gate of its kind.
        ...(foe && { facts: about.facts.slice(0, -1).map(withoutBrackets), flavour: about.facts.at(-1) ?? null }),
      };
    }
    case "item": {
      const { rarity = "common", slot } = content.items.get(offer.id) ?? {};
      return {
        title: itemLabel(say, offer.id),
        kind: { text: slot ? `${t(`terms.rarity.${rarity}`)} ${t(`terms.slot.${slot}`)}` : about.kind, style: rarity },
        shorterKinds: [{ text: t(`terms.rarity.${rarity}`), style: rarity }],
        color: rarity === "common" ? undefined : rarity,
        picture: itemSprite(content, offer.id),
        gain: slot ? gearGain(session, offer.id) : null,
      };
    }
    case "relic": {
      const { build, rarity = "common" } = content.relics.get(offer.id) ?? {};
      const kin = view.relics.filter(({ id }) => build && id !== offer.id && content.relics.get(id)?.build === build);
      const gain =
        clashOf(session, offer.id) ?? (kin.length > 0 ? good(t("choice.gain.emblem", { count: kin.length })) : null);
      const grade = t(`terms.rarity.${rarity}`);
      const meaning = (): Description[] => [...describeEmblem(say, offer.id), describeWord(say, "rarity")];
      const kinds = present([build && `${grade}, ${t(`about.emblem.${build}`)}`, grade]);
      return {
        title: relicLabel(say, offer.id),
        // The small print of a status would leave no room for the picture. The details have it.
        facts: about.facts.map((fact, at) => (at > 0 ? withoutBrackets(fact) : fact)),
        shorterKinds: kinds.map((text) => ({ text, style: "dim", meaning })),
        color: rarity === "common" ? undefined : rarity,
        picture: relicSprite(content, offer.id),
        gain,
      };
    }
    case "hero": {
      if (!offer.hero) return {};
      return {
        title: { text: nameOf(say, "heroes", offer.id), style: { fg: "hero", bold: true } },
        picture: unitSprite(content, offer.hero),
        kind: { text: t(`terms.troop.${offer.hero.troop}`), style: "dim" },
        facts: heroFacts(say, offer.hero),
        gain: synergyGain(session, offer.hero),
      };
    }
    case "talent": {
      const learner = view.party.find(({ id }) => id === offer.learner);
      return learner ? { picture: unitSprite(content, learner), kind: { text: names(learner.id), style: "hero" } } : {};
    }
    case "modifier": {
      const leader = must(view.party[0]);
      const after = totalsAfter(say, leader, offer.id);
      const changes = changeSpans(say, leader.totals, after);
      const kind = { text: t("choice.whole-party"), style: "dim" } as const;
      return {
        picture: icon(`modifier-${offer.id}`) ?? icon(view.choice === "shop" ? "icon-smith" : "icon-boon"),
        kind,
        gain: changes.length > 0 ? changesFor(names(leader.id), changes) : null,
      };
    }
    case "heal": {
      const hp = sum(view.party, (hero) => healingOf(hero, offer.heal ?? 0));
      const gain =
        hp > 0 ? good(t("choice.gain.heal", { hp })) : ({ text: t("choice.gain.unhurt"), style: "dim" } as const);
      return { picture: icon("icon-heal"), gain };
    }
    case "reroll":
      return { picture: icon("icon-reroll") };
    case "wager":
      return {
        picture: icon(`wager-${offer.id}`) ?? icon("icon-wager"),
        facts: about.facts.slice(0, -1),
        gain: { text: about.facts.at(-1) ?? "", style: "gold" },
      };
    case "event": {
      const colors = oddsColors(content, offer);
      return { facts: about.facts.map((text, at) => ({ text, style: colors[at] })) };
    }
    default:
      return {};
  }
}

/** Every synergy that a recruit would make, or else the one that it would bring nearest. */
function synergyGain({ say, run }: Session, recruit: HeroView): Span | null {
  const { t } = say;
  const all = synergiesWith(say, run.view, recruit).map((each) => ({
    ...each,
    name: nameOf(say, "synergies", each.id),
  }));
  const made = all.filter(({ have, need }) => have >= need).map(({ name }) => name);
  if (made.length > 0) return good(t("choice.gain.synergy", { name: t.list(made) }));
  return all[0] ? { text: t("choice.gain.nearer", all[0]), style: "dim" } : null;
}

function good(text: string): Span {
  return { text, style: "good" };
}

/** Warns that a relic would take away the risk that a held one is made for, or is itself made for one that is gone. */
function clashOf({ say, run: { view } }: Session, id: string): Span | null {
  const { t, content } = say;
  const hero = makeupOf(must(view.party[0]));
  if (hero.relics.includes(id)) return null;
  const relics = [...hero.relics, id];
  const [before, after] = [openRisks(content, hero), openRisks(content, { ...hero, relics })];
  // A relic's first effect is its point. The later ones may be its price.
  const riskOf = (relic: string): Risk | undefined => {
    const [effect] = entry(content.relics, relic).effects;
    return effect && "when" in effect ? effect.when?.risk : undefined;
  };
  const clashes = RISKS.filter((risk) => !after.includes(risk)).flatMap((risk) => {
    const idle = (before.includes(risk) ? relics : [id]).filter((relic) => riskOf(relic) === risk);
    const names = t.list(idle.map((relic) => nameOf(say, "relics", relic)));
    return idle.length > 0 ? t("choice.gain.clash", { risk: t(`terms.risk.${risk}`), relics: names }) : [];
  });
  return clashes.length > 0 ? { text: `⚠ ${clashes.join("; ")}`, style: "warning" } : null;
}

function gearGain({ say, run }: Session, id: string): Line {
  const hero = upgradeWith(run.content, run.view, id)?.hero;
  if (!hero) return { text: say.t("choice.gain.none"), style: "dim" };
  const changes = gearChanges(say, hero, id);
  // The card already tells of an effect that it gives, so that is repeated only where it is the whole gain.
  const figures = changes.filter(({ of, style }) => of !== "effect" || style !== "good");
  const hasGain = figures.some(({ style }) => style === "good");
  return changesFor(`↑ ${unitNames(say, run.view)(hero.id)}`, hasGain ? figures : changes);
}

function changesFor(who: string, changes: readonly Span[]): Line {
  return [{ text: `${who}:`, style: "hero" }, ...changes.flatMap((change, at) => [at > 0 ? ", " : " ", change])];
}

function heroFacts({ t }: Voice, hero: HeroView): Line[] {
  const stat = (name: "attack" | "strategyPower" | "defence" | "spd"): Span[] => [
    { text: `${t(`terms.stat.${name}`)} `, style: "dim" },
    { text: String(Math.round(hero.totals[name])) },
  ];
  const power = stat(hero.troop === "strategist" ? "strategyPower" : "attack");
  return [
    [{ text: `${t("run.hp")} `, style: "dim" }, `${hero.maxHp} `, ...power],
    [...stat("defence"), " ", ...stat("spd")],
  ];
}

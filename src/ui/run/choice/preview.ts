// What an offer would do for each hero, in full.

import {
  bestBet,
  entry,
  type HeroView,
  makeupOf,
  type OfferView,
  type PlainBet,
  plainBet,
  relicRefund,
  RISKS,
  rowOf,
  STAGE_KINDS,
  type Standing,
  type Totals,
  totalsWith,
  type View,
} from "../../../core/index.js";
import { must } from "../../../lib/index.js";
import {
  compareTotals,
  describeBout,
  describeSkill,
  describeSynergy,
  nameOf,
  note,
  summary,
  unitConditions,
  unitNames,
  type Voice,
} from "../../../text/index.js";
import { type Canvas, type Line, padEnd, padStart, type Span, spansOf, widthOf } from "../../app/index.js";
import { meant, type Session } from "../../scene/index.js";
import { drawRule, type Lines, linesAt, type Pager } from "../../widgets/index.js";
import { changeSpans, comparisonOf } from "../items.js";
import { titled } from "../prose.js";
import { drawRoute, routeRows } from "../route/chart.js";
import { heroRows, vitalsOf } from "../roster.js";

export interface Preview {
  title: Line;
  lines: Lines;
  /** Draws a chart in the place that `lines` keep for it. */
  chart?: (canvas: Canvas) => void;
}

/** Under a rule with its title. */
export function drawPreview(canvas: Canvas, pager: Pager, { title, lines, chart }: Preview): void {
  const fits = widthOf(title) <= canvas.width - 4;
  drawRule(canvas, 0, fits ? title : undefined);
  const inside = canvas.region(1, 1, canvas.width - 2);
  if (chart) chart(inside);
  else pager.draw(inside, (width) => [...(fits ? [] : [headingOf({ title, lines })]), ...linesAt(lines, width)]);
}

/** Its title, for where it is part of a longer text. */
export function headingOf({ title }: Preview): Line {
  return spansOf(title).map(({ text }) => ({ text, style: "title" }));
}

/** Without an offer, how the party stands. */
export function previewOf(session: Session, offer?: OfferView): Preview {
  const { say, run } = session;
  const { t, content } = say;
  const { relics, choices, choice, limits } = run.view;
  if (offer?.hero) return { title: t("bag.skills"), lines: recruitNotes(session, offer.hero) };
  if (choice === "gates" && run.view.route.some(({ status }) => status === "open")) {
    const gate = STAGE_KINDS.find((kind) => kind === offer?.id);
    const lines = (width: number): string[] => new Array<string>(routeRows(width, session)).fill("");
    return { title: t("road.route"), lines, chart: (canvas) => drawRoute(canvas, session, gate) };
  }
  const foes = choice === "wager" && choices[0]?.foes;
  if (foes) {
    const { title, facts } = describeBout(say, foes);
    const against: Line[] = [{ text: title, style: "foe" }, ...facts];
    return { title: t("choice.bout"), lines: (width) => [...against, ...linesAt(partyPreview(session).lines, width)] };
  }
  const held = relics.map(({ id }) => id);
  switch (offer?.kind) {
    case "relic":
      if (held.includes(offer.id))
        return oddsPreview(
          session,
          held.filter((id) => id !== offer.id),
          relicRefund(content, offer.id),
        );
      return oddsPreview(
        session,
        [...held, offer.id],
        -(offer.price ?? 0),
        held.length >= limits.relics ? t("choice.odds.full") : undefined,
      );
    case "talent": {
      const { hero: kind, replaces } = entry(content.talents, offer.id);
      const skills = replaces ? [replaces] : (run.view.party.find((hero) => hero.kind === kind)?.skills ?? []);
      return {
        title: t(replaces ? "choice.talent.old" : "choice.talent.has", { hero: nameOf(say, "heroes", kind) }),
        lines: skills.map((skill) => titled(describeSkill(say, skill))),
      };
    }
    case "heal":
      return partyPreview(session, (hero) => [healing(say, hero, offer.heal ?? 0)]);
    case "modifier":
      return { title: t("choice.for-each"), lines: heroRows(session, (hero) => training(say, hero, offer.id)) };
    case "item":
      if (!content.items.get(offer.id)?.slot) return partyPreview(session);
      return {
        title: t("choice.against-worn"),
        lines: heroRows(session, (hero, width) => comparisonOf(session, hero, offer.id, width)),
      };
    default:
      return partyPreview(session);
  }
}

export function partyPreview(session: Session, note?: (hero: HeroView) => Span[]): Preview {
  const { say } = session;
  const ailments = (hero: HeroView): Span[] =>
    (hero.hp === 0 ? [say.t("run.fallen")] : unitConditions(say, hero)).map((text) => ({ text, style: "warning" }));
  const lines = heroRows(session, (hero, width) => {
    const notes = (note ?? ailments)(hero);
    return [vitalsOf(say, hero, note ? width - 17 : width), ...notes];
  });
  return { title: say.t("run.party"), lines };
}

export function healingOf({ hp, maxHp }: HeroView, percent: number): number {
  return Math.min(maxHp - hp, Math.floor((maxHp * percent) / 100));
}

function healing({ t }: Voice, hero: HeroView, percent: number): Span {
  const gain = healingOf(hero, percent);
  return gain > 0
    ? { text: t("choice.heals", { gain, hp: hero.hp + gain }), style: "good" }
    : { text: t("choice.unhurt"), style: "dim" };
}

export function totalsAfter({ content }: Voice, hero: HeroView, modifier: string): Readonly<Totals> {
  return totalsWith(content, { ...hero, modifiers: [...hero.modifiers, modifier] }, "weapon", hero.gear.weapon ?? null);
}

function training(say: Voice, hero: HeroView, modifier: string): Span[] {
  const after = totalsAfter(say, hero, modifier);
  const [only, ...others] = compareTotals(say, hero.totals, after);
  if (!only) return [{ text: say.t("choice.same-totals"), style: "dim" }];
  return others.length > 0
    ? changeSpans(say, hero.totals, after)
    : [{ text: only.text, style: only.change > 0 ? "good" : "bad" }];
}

/** Those that a recruit would make or bring nearer. */
export function synergiesWith({ say, run }: Session, recruit: HeroView): { id: string; have: number; need: number }[] {
  const party = [...run.view.party, recruit];
  return [...say.content.synergies.values()].flatMap(({ id, troop, count = 1, heroes }) => {
    const belongs = (hero: HeroView): boolean => (heroes ? heroes.includes(hero.kind ?? "") : hero.troop === troop);
    const [have, need] = [party.filter(belongs).length, heroes?.length ?? count];
    return belongs(recruit) && have >= 2 ? [{ id, have: Math.min(have, need), need }] : [];
  });
}

function recruitNotes(session: Session, recruit: HeroView): Line[] {
  const { say } = session;
  const synergies = synergiesWith(session, recruit).map(({ id, have, need }): Line => ({
    text: say.t("choice.synergy", { have, need, synergy: summary(describeSynergy(say, id)) }),
    style: have >= need ? "good" : "dim",
  }));
  return [...recruit.skills.map((id) => titled(describeSkill(say, id))), ...synergies];
}

/** The first hero's attack at each risk, now and with these relics, and with a new one at its best. `gold` is what the deal pays or costs. */
export function oddsPreview(
  { say, run: { view } }: Session,
  relics: readonly string[],
  gold: number,
  warning?: string,
): Preview {
  const { t, content } = say;
  const hero = must(view.party[0]);
  const after = standingOf(say, { ...view, gold: Math.max(0, view.gold + gold) }, relics);
  const states = [
    [hero.relics, standingOf(say, view, hero.relics)],
    [relics, after],
  ] as const;
  const offered = relics.find((id) => !hero.relics.includes(id));
  const odds = (bet: PlainBet): string => `${padStart(`${bet.chance}%`, 4)} ×${Number(bet.factor.toFixed(2))}`;
  const rows = RISKS.map((risk): Span[] => {
    const [now = "", then] = states.map(([held, standing]) => {
      const bet = plainBet(content, { ...makeupOf(hero), relics: held }, risk, standing);
      return bet ? odds(bet) : t("choice.odds.gone");
    });
    const name: Span = { text: padEnd(t(`terms.risk.${risk}`), 7), style: risk };
    return now === then
      ? [name, { text: now }]
      : [name, { text: padEnd(now, 11) }, { text: `→ ${then}`, style: { fg: "gold", bold: true } }];
  });
  const tops = RISKS.map((risk) => {
    const top = offered && bestBet(content, { ...makeupOf(hero), relics }, risk, after, offered);
    return top ? t("choice.odds.best", { odds: odds(top) }) : "";
  });
  const hasTops = tops.some(Boolean);
  const notes: Span[] = [
    ...(hasTops ? [] : [{ text: t("choice.odds.note"), style: "dim" } as const]),
    ...(warning ? [{ text: warning, style: "warning" } as const] : []),
  ];
  const topSpan = (text: string): Span =>
    meant({ text, style: "good" }, () => [note(t("choice.odds.best.title"), [t("choice.odds.best.means")])]);
  const withTops = hasTops
    ? beside(
        rows,
        tops.map((text) => (text ? topSpan(text) : { text })),
      )
    : rows;
  const topsBelow = RISKS.flatMap((risk, y): Line[] =>
    tops[y] ? [[{ text: padEnd(t(`terms.risk.${risk}`), 7), style: "good" }, topSpan(tops[y])]] : [],
  );
  const layouts: Line[][] = [beside(withTops, notes), [...withTops, ...notes]];
  return {
    title: t("choice.odds", { hero: unitNames(say, view)(hero.id) }),
    lines: (width) =>
      layouts.find((lines) => lines.every((line) => widthOf(line) <= width)) ?? [...rows, ...topsBelow, ...notes],
  };
}

/** Of the first hero, if the party held these relics. */
function standingOf({ content }: Voice, view: View, held: readonly string[]): Standing {
  const { party, gold, belly, relics, limits } = view;
  const { slot, hp, maxHp } = must(party[0]);
  const gauges = {
    gold,
    belly,
    hunger: content.rules.belly.max - belly,
    fallen: party.filter((hero) => hero.hp === 0).length,
    room: Math.max(0, limits.relics - held.length),
  };
  return { row: rowOf(slot), hpShare: (100 * hp) / maxHp, gauges, relics };
}

/** The rows with another column. */
function beside(rows: Span[][], column: Span[]): Span[][] {
  const x = Math.max(...rows.map(widthOf)) + 3;
  return rows.map((row, y) => (column[y] ? [...row, { text: " ".repeat(x - widthOf(row)) }, column[y]] : row));
}

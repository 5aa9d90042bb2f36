// What an offer would do for each hero, in full.

import {
  entry,
  type HeroView,
  type OfferView,
  relicRefund,
  STAGE_KINDS,
  type Totals,
  totalsWith,
} from "../../../core/index.js";
import {
  compareTotals,
  describeBout,
  describeSkill,
  nameOf,
  synergiesWith,
  synergyLine,
  unitConditions,
  type Voice,
} from "../../../text/index.js";
import { type Canvas, type Line, type Span, spansOf, widthOf } from "../../app/index.js";
import type { Session } from "../../scene/index.js";
import { drawRule, type Lines, linesAt, type Pager } from "../../widgets/index.js";
import { changeSpans, comparisonOf } from "../items.js";
import { titled } from "../prose.js";
import { drawRoute, routeRows } from "../route/chart.js";
import { heroRows, vitalsOf } from "../roster.js";
import { oddsPreview } from "./odds.js";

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
    const { title, facts } = describeBout(say, session.run.view, foes);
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

/** Synergies come first, since a narrow window has no room for all the skills. */
function recruitNotes({ say, run }: Session, recruit: HeroView): Line[] {
  const synergies = synergiesWith(say, run.view, recruit).map((each): Line => ({
    text: synergyLine(say, each),
    style: each.have >= each.need ? "good" : "dim",
  }));
  return [...synergies, ...recruit.skills.map((id) => titled(describeSkill(say, id)))];
}

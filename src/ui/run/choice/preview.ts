import { entry, type HeroView, makeupOf, type OfferView, plainBet, RISKS, totalsWith } from "../../../core/index.js";
import { must } from "../../../lib/index.js";
import {
  compareTotals,
  describeSkill,
  describeSynergy,
  nameOf,
  packName,
  summary,
  unitNames,
  type Voice,
} from "../../../text/index.js";
import type { Canvas, Line } from "../../app/index.js";
import { padEnd, padStart, type Span } from "../../canvas/index.js";
import type { Session } from "../../scene/index.js";
import { drawRoster, drawVitals } from "../hud.js";
import { changeSpans, drawComparison } from "../items.js";
import { drawFitted, titled } from "../prose.js";

/** What an offer would do for each hero; without one, how the party stands. */
export function drawPreview(
  canvas: Canvas,
  session: Session,
  offer?: Pick<OfferView, "kind" | "id" | "hero" | "heal">,
): void {
  const { say } = session;
  const { t } = say;
  if (offer?.hero) return drawRecruit(canvas, session, offer.hero);
  const { relics, choices, limits } = session.run.view;
  const foes = choices[0]?.foes;
  if (foes) return drawRoster(canvas, session, t("about.wager.foes", { foes: packName(say, foes, 4) }));
  if (offer?.kind === "relic" && relics.length < limits.relics && canvas.height >= 2 + RISKS.length)
    return drawOdds(canvas, session, [...relics.map(({ id }) => id), offer.id]);
  if (offer?.kind === "talent") return drawTalent(canvas, session, offer.id);
  if (offer?.kind === "item" && say.content.items.get(offer.id)?.slot) {
    return drawRoster(canvas, session, t("choice.against-worn"), (hero, row) =>
      drawComparison(row, say, hero, offer.id),
    );
  }
  if (offer?.kind !== "heal" && offer?.kind !== "modifier") return drawRoster(canvas, session, t("run.party"));
  drawRoster(canvas, session, t("run.party"), (hero, row) => {
    const gain = offer.kind === "heal" ? healing(say, hero, offer.heal ?? 0) : training(say, hero, offer.id);
    row.region(drawVitals(row, say, hero), 0).line(0, gain, "good");
  });
}

function healing({ t }: Voice, { hp, maxHp }: HeroView, percent: number): Line {
  const gain = Math.min(maxHp - hp, Math.floor((maxHp * percent) / 100));
  return gain > 0 ? t("choice.heals", { gain, hp: hp + gain }) : { text: t("choice.unhurt"), style: "dim" };
}

function training(say: Voice, hero: HeroView, modifier: string): Line {
  const trained = { ...hero, modifiers: [...hero.modifiers, modifier] };
  const after = totalsWith(say.content, trained, "weapon", hero.gear.weapon ?? null);
  const changes = compareTotals(say, hero.totals, after);
  return changes.length === 1 ? changes.map(({ text }) => text) : changeSpans(say, hero.totals, after);
}

/** A recruit's skills, and the synergies that it would make or bring nearer. */
function recruitNotes({ say, run }: Session, recruit: HeroView): Line[] {
  const party = [...run.view.party, recruit];
  const synergies = [...say.content.synergies.values()].flatMap(({ id, troop, count = 1, heroes }): Line[] => {
    const belongs = (hero: HeroView): boolean => (heroes ? heroes.includes(hero.kind ?? "") : hero.troop === troop);
    const [have, need] = [party.filter(belongs).length, heroes?.length ?? count];
    if (!belongs(recruit) || have < 2) return [];
    const text = say.t("choice.synergy", {
      have: Math.min(have, need),
      need,
      synergy: summary(describeSynergy(say, id)),
    });
    return [{ text, style: have >= need ? "good" : "dim" }];
  });
  const skills = recruit.skills.map((id) => titled(describeSkill(say, id)));
  return [...skills, ...synergies];
}

function drawRecruit(canvas: Canvas, session: Session, recruit: HeroView): void {
  const inside = canvas.box({ title: session.say.t("bag.skills") }).region(1, 0, canvas.width - 4);
  drawFitted(inside, recruitNotes(session, recruit));
}

/** The first hero's odds at each risk, now and with these relics. */
export function drawOdds(canvas: Canvas, { say, run: { view } }: Session, relics: readonly string[]): void {
  const { t, content } = say;
  const hero = must(view.party[0]);
  const title = t("choice.odds", { hero: unitNames(say, view)(hero.id) });
  const inside = canvas.box({ title, footer: t("choice.odds.note") });
  RISKS.forEach((risk, y) => {
    const [now, then] = [hero.relics, relics].map((held) => {
      const bet = plainBet(content, { ...makeupOf(hero), relics: held }, risk);
      return bet ? `${padStart(`${bet.chance}%`, 4)} ×${Number(bet.factor.toFixed(2))}` : t("choice.odds.gone");
    });
    const change: Span[] = now === then ? [] : [{ text: `→ ${then}`, style: { fg: "gold", bold: true } }];
    inside.text(1, y, [{ text: padEnd(t(`terms.risk.${risk}`), 8), style: risk }, padEnd(now ?? "", 13), ...change]);
  });
}

/** The skill that a talent would replace, or else all that its hero has. */
function drawTalent(canvas: Canvas, { say, run }: Session, id: string): void {
  const { hero: kind, replaces } = entry(say.content.talents, id);
  const skills = replaces ? [replaces] : (run.view.party.find((hero) => hero.kind === kind)?.skills ?? []);
  const title = `${nameOf(say, "heroes", kind)}: ${say.t("bag.skills")}`;
  drawFitted(
    canvas.box({ title }).region(1, 0, canvas.width - 4),
    skills.map((skill) => titled(describeSkill(say, skill))),
  );
}

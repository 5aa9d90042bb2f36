// What a relic would do to the first hero's attack.

import {
  bestBet,
  makeupOf,
  type PlainBet,
  plainBet,
  type Risk,
  RISKS,
  rowOf,
  type Standing,
  type View,
} from "../../../core/index.js";
import { must } from "../../../lib/index.js";
import { describeAssumption, type Description, note, present, unitNames, type Voice } from "../../../text/index.js";
import { type Line, padEnd, padStart, type Span, widthOf, wrap } from "../../app/index.js";
import { meant, type Session, span } from "../../scene/index.js";
import type { Preview } from "./preview.js";

const COLUMN_GAP = 3;

interface Odds {
  risk: Risk;
  now: PlainBet | null;
  then: PlainBet | null;
  top: PlainBet | null;
  /** What `top` rests on. */
  assumes: string[];
}

/** `gold` is what the deal pays or costs. */
function oddsWith({ say, run: { view } }: Session, relics: readonly string[], gold: number): Odds[] {
  const { content } = say;
  const hero = makeupOf(must(view.party[0]));
  const after = standingOf(say, { ...view, gold: Math.max(0, view.gold + gold) }, relics);
  const offered = relics.find((id) => !hero.relics.includes(id));
  return RISKS.map((risk) => {
    const top = offered ? bestBet(content, { ...hero, relics }, risk, after, offered) : null;
    return {
      risk,
      now: plainBet(content, hero, risk, standingOf(say, view, hero.relics)),
      then: plainBet(content, { ...hero, relics }, risk, after),
      top,
      assumes: top?.assumes.map((each) => describeAssumption(say, each)) ?? [],
    };
  });
}

const figuresOf = ({ chance, factor }: PlainBet): { chance: number; factor: number } => ({
  chance,
  factor: Number(factor.toFixed(2)),
});

function assumptionsOf(odds: readonly Odds[]): string[] {
  return [...new Set(odds.flatMap(({ assumes }) => assumes))];
}

function describeTops({ t }: Voice, odds: readonly Odds[]): Description[] {
  const tops = odds.flatMap(({ risk, top }) =>
    top ? t("choice.odds.row", { risk: t(`terms.risk.${risk}`), ...figuresOf(top) }) : [],
  );
  const assumes = t("choice.odds.best.assumes", { what: assumptionsOf(odds).join("; ") });
  return tops.length > 0 ? [note(t("choice.odds.best.title"), [...tops, assumes, t("choice.odds.best.means")])] : [];
}

/** The attack at its best with a relic that is on offer, and what that assumes; nothing if it gets no better. */
export function describeBest(session: Session, relic: string, price = 0): Description[] {
  const held = session.run.view.relics.map(({ id }) => id);
  return held.includes(relic) ? [] : describeTops(session.say, oddsWith(session, [...held, relic], -price));
}

/** Each risk now, with these relics, and with a new one at its best. `gold` is what the deal pays or costs. */
export function oddsPreview(session: Session, relics: readonly string[], gold: number, warning?: string): Preview {
  const { say, run } = session;
  const { t } = say;
  const title = t("choice.odds", { hero: unitNames(say, run.view)(must(run.view.party[0]).id) });
  const all = oddsWith(session, relics, gold);
  const brief = (bet: PlainBet | null): string =>
    bet ? `${padStart(`${bet.chance}%`, 4)} ×${figuresOf(bet).factor}` : t("choice.odds.gone");
  const nameOf = (risk: Risk): string => padEnd(t(`terms.risk.${risk}`), 7);
  const rows = all.map(({ risk, now, then }): Span[] => {
    const [before, after] = [now, then].map((bet) => {
      const name = t(`terms.risk.${risk}`);
      return bet ? t("choice.odds.row", { risk: name, ...figuresOf(bet) }) : t("choice.odds.closed", { risk: name });
    }) as [string, string];
    const meaning = (): Description[] => [
      note(title, present([before, after !== before && t("choice.odds.then", { odds: after }), t("choice.odds.note")])),
    ];
    const figures: Span[] =
      before === after
        ? [{ text: brief(now) }]
        : [{ text: padEnd(brief(now), 11) }, { text: `→ ${brief(then)}`, style: { fg: "gold", bold: true } }];
    return [span(nameOf(risk), risk), ...figures.map((each) => meant(each, meaning))];
  });
  const tops = all.map((odds): Span[] =>
    odds.top
      ? [meant(span(t("choice.odds.best", { odds: brief(odds.top) }), "good"), () => describeTops(say, [odds]))]
      : [],
  );
  const hasTops = tops.some((top) => top.length > 0);
  const remark = hasTops ? t("choice.odds.best.note", { what: assumptionsOf(all).join("; ") }) : t("choice.odds.note");
  const notes = [...(warning ? [span(warning, "warning")] : []), span(remark, "dim")];
  const table = hasTops ? beside(rows, tops) : rows;
  const tableWidth = Math.max(...table.map(widthOf));
  const topsBelow = all.flatMap(({ risk, top }, y): Line[] =>
    top ? [[span(nameOf(risk), "good"), ...must(tops[y])]] : [],
  );
  const lines = (width: number): Line[] => {
    if (tableWidth > width) return [...rows, ...topsBelow, ...notes];
    const room = width - tableWidth - COLUMN_GAP;
    const column = room > 0 ? notes.flatMap((each) => wrap(each, room)) : [];
    return room > 0 && column.length <= table.length ? beside(table, column) : [...table, ...notes];
  };
  return { title, lines };
}

/** Of the first hero, if the party held these relics. */
function standingOf({ content }: Voice, view: View, held: readonly string[]): Standing {
  const { party, gold, belly, relics, limits, favour } = view;
  const { slot, hp, maxHp } = must(party[0]);
  const full = content.rules.belly.max;
  const room = Math.max(0, limits.relics - held.length);
  const gauges = { gold, belly, hunger: full - belly, fallen: party.filter((hero) => hero.hp === 0).length, room };
  // Someone has to stand, to strike the blow.
  const most = { belly: full, hunger: full, favour: favour.max, fallen: party.length - 1, room };
  return { row: rowOf(slot), hpShare: (100 * hp) / maxHp, gauges, most, isAlone: party.length === 1, relics };
}

/** The rows with another column. */
function beside(rows: Span[][], column: Span[][]): Span[][] {
  const x = Math.max(...rows.map(widthOf)) + COLUMN_GAP;
  return rows.map((row, y) =>
    column[y]?.length ? [...row, { text: " ".repeat(x - widthOf(row)) }, ...column[y]] : row,
  );
}

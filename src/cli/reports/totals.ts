import { type Cause, type Dungeon, RISKS, stageAt, stageCount, TROOPS } from "../../core/index.js";
import { sum } from "../../lib/index.js";
import type { Voice } from "../../text/index.js";
import { causeKey, type SeriesTotals, winInterval } from "../../tools/sim/index.js";
import { bar, columns, percent, thousands } from "./layout.js";

const CAUSES_SHOWN = 8;

/** What `sim` and `battle` both give as JSON. */
export function totalsJson(totals: SeriesTotals): object {
  return {
    wins: totals.wins,
    winRate: totals.wins / totals.count,
    winInterval: winInterval(totals.wins, totals.count),
    stalled: totals.stalled,
    deaths: Object.fromEntries(totals.deaths.map(({ cause, count }) => [causeKey(cause), count])),
    riskMix: totals.riskMix,
    rolls: totals.rolls,
  };
}

export function winLines({ t }: Voice, { wins, count, stalled }: SeriesTotals): string[] {
  const [low, high] = winInterval(wins, count);
  const rates = { rate: percent(wins / count, 1), low: percent(low, 1), high: percent(high, 1) };
  const won = t("sim.wins", { wins: thousands(wins), count: thousands(count), ...rates });
  return stalled > 0 ? [won, t("sim.stalled", { stalled })] : [won];
}

export function riskLine({ t }: Voice, { riskMix }: SeriesTotals): string {
  return t("sim.risks", {
    mix: RISKS.map((risk) => `${t(`terms.risk.${risk}`)} ${percent(riskMix[risk])}`).join(", "),
  });
}

export function causeLines(say: Voice, { deaths }: SeriesTotals): string[] {
  if (deaths.length === 0) return [];
  const rows = deaths.slice(0, CAUSES_SHOWN).map(({ cause, count }) => ({ name: causeName(say, cause), count }));
  const others = sum(deaths.slice(CAUSES_SHOWN), ({ count }) => count);
  if (others > 0) rows.push({ name: say.t("sim.cause.others"), count: others });
  const all = sum(rows, ({ count }) => count);
  const cells = rows.map(({ name, count }) => [name, thousands(count), percent(count / all)]);
  return ["", say.t("sim.causes"), ...columns(cells, "lrr")];
}

function causeName({ t, content }: Voice, { kind, id }: Cause): string {
  const table = kind === "status" ? content.statuses : kind === "trap" ? content.traps : content.monsters;
  const name = table.get(id ?? "")?.name;
  const troop = TROOPS.find((each) => each === id);
  return t(`sim.cause.${kind}`, { name: name ? t.words(name) : troop ? t(`terms.troop.${troop}`) : "?" });
}

/** A column of bars for each round, side by side, so that a whole ladder fits on one screen. */
export function survivalLines(
  { t, content }: Voice,
  totals: SeriesTotals,
  start: string,
  firstStage: number,
): string[] {
  const rounds = new Map<Dungeon, string[][]>();
  for (const [index, alive] of totals.survivors(stageCount(content, start)).entries()) {
    if (index + 1 < firstStage) continue;
    const { dungeon } = stageAt(content, start, index + 1);
    const share = alive / totals.count;
    const cells = [String(index + 1), `${bar(t, share, 16)} ${percent(share).padStart(4)}`];
    rounds.set(dungeon, [...(rounds.get(dungeon) ?? []), cells]);
  }
  const charts = [...rounds].map(([{ name }, rows]) => [t.words(name), ...columns(rows, "rl", "")]);
  const height = Math.max(...charts.map((chart) => chart.length));
  const rows = Array.from({ length: height }, (_, row) => charts.map((chart) => chart[row] ?? ""));
  return ["", t("sim.survival"), ...columns(rows, "l".repeat(charts.length), "")];
}

/** `counts` says how many battles ended in each turn. */
export function turnLines({ t }: Voice, counts: ReadonlyMap<number, number>, trials: number): string[] {
  const most = Math.max(...counts.values());
  const rows = [...counts]
    .sort(([a], [b]) => a - b)
    .map(([turn, count]) => [turn, bar(t, count / most, 24), percent(count / trials, 1)]);
  return ["", t("sim.battle.turns"), ...columns(rows, "rlr")];
}

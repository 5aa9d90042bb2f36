import type { Monster } from "../../core/index.js";
import { nameOf, type Translator, type Voice } from "../../text/index.js";
import {
  type BalanceReport,
  type Band,
  formatLine,
  isInBand,
  type LevelReport,
  LINE_NAMES,
  type Measure,
  MEASURE_OF,
} from "../../tools/workshop/index.js";
import { columns, wrapped } from "./layout.js";

const MEASURES = Object.values(MEASURE_OF);

function bandText([low, high]: Band): string {
  return Number.isFinite(low) ? `${low}-${high}` : "";
}

function levelTable(t: Translator, levels: readonly LevelReport[]): string[] {
  const measured = (row: LevelReport, measure: Measure): string[] => {
    const verdict = row.verdicts[measure];
    return [row[measure]?.toFixed(1) ?? "-", verdict ? t(`workshop.verdict.${verdict}`) : ""];
  };
  const head = [
    ...(["level", ...LINE_NAMES] as const).map((key) => t(`workshop.column.${key}`)),
    ...MEASURES.flatMap((measure) => [t(`workshop.column.${measure}`), ""]),
    t("workshop.column.peers"),
  ];
  const rows = levels.map((row) => [
    row.level,
    ...LINE_NAMES.map((line) => row[line]),
    ...MEASURES.flatMap((measure) => measured(row, measure)),
    bandText(row.bands.killsPerLevel),
  ]);
  return columns([head, ...rows], "rrrrrlrlrll", "");
}

export function balanceLines(say: Voice, monster: Monster, report: BalanceReport): string[] {
  const { t, content } = say;
  const { levels, suggestion, trials, dungeon } = report;
  const { actionsToKill = [0, 0], hitPercent = [0, 0] } = levels[0]?.bands ?? {};
  const yardstick = {
    rank: t(`terms.rank.${report.rank}`),
    actions: bandText(actionsToKill),
    hit: bandText(hitPercent),
  };
  const { difficulty = 1 } = content.dungeons.get(dungeon) ?? {};
  const notes = [
    t("workshop.balance.method", { name: t.words(monster.name), trials }),
    ...(difficulty === 1
      ? []
      : [t("workshop.balance.difficulty", { dungeon: nameOf(say, "dungeons", dungeon), difficulty })]),
    t("workshop.balance.yardstick", yardstick),
  ];
  const measured = [...wrapped(notes.join(" ")), "", ...levelTable(t, levels), ""];
  if (!suggestion) {
    return [...measured, t(isInBand(levels) ? "workshop.balance.in-band" : "workshop.balance.no-better")];
  }
  const changes = LINE_NAMES.flatMap((line) => {
    const better = suggestion.lines[line];
    return better ? [[t(`workshop.column.${line}`), formatLine(monster[line]), "->", formatLine(better)]] : [];
  });
  return [
    ...measured,
    t(isInBand(suggestion.levels) ? "workshop.balance.suggest" : "workshop.balance.closer"),
    ...columns(changes, "llll"),
    "",
    ...levelTable(t, suggestion.levels),
  ];
}

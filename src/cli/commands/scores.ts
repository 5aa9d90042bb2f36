import { existsSync } from "node:fs";
import type { Command } from "commander";
import { openContent } from "../../node/index.js";
import { bestFirst, type Player, type Score } from "../../session/index.js";
import { describeCause, nameOf, type Translator, type Voice } from "../../text/index.js";
import { addSharedFlags, type SharedFlags, wholeNumber } from "../flags.js";
import { addExamples } from "../help.js";
import { packOf, warnOfNotices, withPlayer } from "../open.js";
import { print, printJson } from "../output.js";
import { columns } from "../reports/layout.js";

interface ScoresFlags extends SharedFlags {
  top?: number;
  daily?: true;
}

const ROWS_SHOWN = 20;

export function define(command: Command, t: Translator): void {
  command
    .option("--top <n>", t("scores.flag.top", { rows: ROWS_SHOWN }), wholeNumber(t, "--top", 1))
    .option("--daily", t("scores.flag.daily"));
  addSharedFlags(command, t, "json", "data", "save-dir", "ascii");
  addExamples(command, t, [
    ["colosseum scores", t("scores.example.best")],
    ["colosseum scores --data my-pack", t("scores.example.pack")],
  ]);
  command.action(async (flags: ScoresFlags) => {
    // A pack's scores outlast its folder.
    const content = await openContent(flags.data !== undefined && existsSync(flags.data) ? flags.data : undefined);
    await withPlayer(flags, t, (player) => list(player, flags, t), { content });
  });
}

async function list(player: Player, flags: ScoresFlags, t: Translator): Promise<void> {
  const all = (await player.allScores()).filter(({ daily }) => daily || !flags.daily);
  const own = packOf(flags)?.name ?? null;
  const scores = bestFirst(all, own);
  // With nothing under that name it is a slip, which loading the pack explains.
  if (scores.length === 0) await openContent(flags.data);
  warnOfNotices(player, t);
  if (flags.json) return printJson(scores.slice(0, flags.top));
  const others = [...new Set(all.flatMap(({ pack }) => (pack === own ? [] : (pack ?? []))))];
  print(
    ...table({ t, content: player.content }, scores, flags.top ?? ROWS_SHOWN),
    ...others.map((pack) => t("scores.other-pack", { runs: bestFirst(all, pack).length, pack })),
  );
}

function table(say: Voice, scores: Score[], rows: number): string[] {
  const { t } = say;
  if (scores.length === 0) return [t("scores.none")];
  const headings = (["points", "hero", "stage", "date", "seed", "end"] as const).map((name) =>
    t(`scores.column.${name}`),
  );
  const lines = scores
    .slice(0, rows)
    .map((score, index) => [
      index + 1,
      score.points,
      score.hero === null ? "-" : nameOf(say, "heroes", score.hero),
      score.stage,
      score.endedAt.slice(0, 10),
      score.daily ? t("scores.daily") : t.plain(score.seed),
      howItEnded(say, score),
    ]);
  const wins = scores.filter(({ outcome }) => outcome === "won").length;
  return [
    ...columns([["#", ...headings], ...lines], "rrlrlll", ""),
    "",
    t("scores.totals", { runs: scores.length, wins }),
  ];
}

function howItEnded(say: Voice, { outcome, cause, clears, dungeon }: Score): string {
  if (outcome === "lost") return describeCause(say, cause);
  if (outcome === "abandoned") return say.t("scores.abandoned");
  return say.t("scores.won", { dungeon: nameOf(say, "dungeons", clears.at(-1) ?? dungeon) });
}

import type { Command } from "commander";
import { asciiJson } from "../../lib/index.js";
import { TABLE_ROWS } from "../../server/index.js";
import { nameOf } from "../../text/index.js";
import { wholeNumber } from "../flags.js";
import { columns } from "../reports/layout.js";
import { addSwitches, type Remote } from "./flags.js";

const ROWS_SHOWN = 20;
const COLUMNS = ["points", "player", "who", "stage", "outcome", "date"] as const;

export function defineScores(program: Command, { t, session, world }: Remote): void {
  const command = program
    .command("scores")
    .description(t("server.command.scores"))
    .option("--top <n>", t("server.flag.top", { most: TABLE_ROWS }), wholeNumber(t, "--top", 1), ROWS_SHOWN)
    .option("--daily", t("server.flag.daily"));
  addSwitches(command, t, "json").action(async ({ top, daily, json }: { top: number; daily?: true; json?: true }) => {
    const scores = (await world.scores(daily ? "today" : "all")).slice(0, top);
    if (json) return session.print(asciiJson(scores));
    if (scores.length === 0) return session.print(t("menu.scores.none"));
    const rows = scores.map(({ points, name, hero, stage, outcome, endedAt, rank }, index) => [
      index + 1,
      points,
      t.plain(name),
      hero === null ? "-" : nameOf({ t, content: world.content }, "heroes", hero),
      stage,
      t(`menu.scores.${outcome}`),
      endedAt.slice(0, 10),
      rank > 0 ? t("road.rank", { rank }) : "",
    ]);
    session.print(...columns([["#", ...COLUMNS.map((name) => t(`menu.scores.${name}`))], ...rows], "rrllrlll", ""));
  });
}

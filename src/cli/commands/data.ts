import type { Command } from "commander";
import { ContentError, describeMistake, TABLES } from "../../content/index.js";
import type { Content } from "../../core/index.js";
import { loadContent, surveyPack } from "../../node/data/index.js";
import type { Translator } from "../../text/index.js";
import { badUsage } from "../failure.js";
import { addSharedFlags, type SharedFlags, someText } from "../flags.js";
import { addExamples } from "../help.js";
import { print, printJson } from "../output.js";
import { columns } from "../reports/layout.js";

export function define(command: Command, t: Translator): void {
  command.helpCommand(false);
  const check = command.command("check").description(t("workshop.data.check"));
  check.argument("[dir]", t("workshop.data.dir"), someText(t, "dir"));
  addSharedFlags(check, t, "json", "data");
  check.action((dir: string | undefined, flags: SharedFlags) => {
    if (dir !== undefined && flags.data !== undefined && dir !== flags.data) {
      throw badUsage(t("cli.error.conflict", { flag: "--data", other: dir }));
    }
    checkData(dir ?? flags.data, flags, t);
  });
  for (const each of [command, check]) {
    addExamples(each, t, [["colosseum data check my-pack", t("workshop.data.example")]]);
  }
}

function loadOrReport(pack: string | undefined, flags: SharedFlags, t: Translator): Content {
  try {
    return loadContent({ pack });
  } catch (error) {
    if (flags.json && error instanceof ContentError) {
      const problems = error.problems.map((problem) => {
        const { file, line, column, field, code, nearest } = problem;
        return { file, line, column, field, code, nearest, message: describeMistake(t, problem) };
      });
      printJson({ ok: false, problems, unlisted: error.unlisted });
    }
    throw error;
  }
}

function checkData(pack: string | undefined, flags: SharedFlags, t: Translator): void {
  const content = loadOrReport(pack, flags, t);
  const survey = pack === undefined ? null : surveyPack(pack, content);
  if (flags.json) {
    const counts = Object.fromEntries(TABLES.map((table) => [table, content[table].size]));
    return printJson({ ok: true, id: content.id, counts, pack: survey, problems: [], unlisted: 0 });
  }
  if (!survey) {
    const rows = TABLES.map((table) => [content[table].size, table]);
    return print(t("workshop.data.sound", { id: content.id }), ...columns(rows, "rl"));
  }
  const rows = survey.changes.map(({ part, id, added }) => [
    t(added ? "workshop.data.adds" : "workshop.data.changes"),
    part,
    id,
  ]);
  print(
    t("workshop.data.pack-sound", { pack: pack ?? "", id: content.id }),
    ...(rows.length > 0 ? columns(rows, "lll") : [t("workshop.data.nothing")]),
    ...survey.unread.map((file) => t("workshop.data.unread", { file })),
  );
}

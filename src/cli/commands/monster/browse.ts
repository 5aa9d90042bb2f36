import { type Command, Option } from "commander";
import { findNamed, LIMITS } from "../../../content/index.js";
import type { Monster } from "../../../core/index.js";
import { must } from "../../../lib/index.js";
import { loadContent, plannedMonsters } from "../../../node/data/index.js";
import type { Translator, Voice } from "../../../text/index.js";
import { specialLines, specialsOf, withMonster } from "../../../tools/workshop/index.js";
import { addSharedFlags, type SharedFlags, wholeNumber } from "../../flags.js";
import { addExamples } from "../../help.js";
import { print, printJson } from "../../output.js";
import { monsterCard, monsterJson, monsterTable } from "../../reports/monster.js";
import { idFor } from "../../series-flags.js";

/** A monster of the game, or else a planned one, with content that holds it either way. */
export function lookUp(t: Translator, pack: string | undefined, word: string): { say: Voice; monster: Monster } {
  const content = loadContent({ pack });
  const monster =
    findNamed(content.monsters.values(), word) ??
    findNamed(plannedMonsters(content), word) ??
    must(content.monsters.get(idFor(t, content, "monsters", word)));
  return { say: { t, content: withMonster(content, monster) }, monster };
}

export function defineList(command: Command, t: Translator): void {
  command
    .addOption(new Option("--current", t("workshop.flag.current")).conflicts(["planned", "specials"]))
    .addOption(new Option("--planned", t("workshop.flag.planned")).conflicts("specials"))
    .option("--specials", t("workshop.flag.specials"));
  addSharedFlags(command, t, "json", "data");
  addExamples(command, t, [["colosseum monster list --planned", t("workshop.example.planned")]]);
  command.action((flags: SharedFlags & { planned?: true; specials?: true }) => {
    const game = loadContent({ pack: flags.data });
    if (flags.specials) {
      if (flags.json) return printJson(specialsOf(game).map((id) => game.skills.get(id)));
      return print(...specialLines({ t, content: game }));
    }
    const monsters = flags.planned
      ? plannedMonsters(game).filter(({ id }) => !game.monsters.has(id))
      : [...game.monsters.values()];
    const content = monsters.reduce(withMonster, game);
    if (flags.json) return printJson(monsters.map((monster) => monsterJson(content, monster)));
    print(
      ...monsterTable({ t, content }, monsters),
      "",
      t(flags.planned ? "workshop.list.planned" : "workshop.list.current"),
    );
  });
}

export function defineShow(command: Command, t: Translator): void {
  command
    .argument("<id>", t("workshop.flag.monster"))
    .option("--level <n>", t("workshop.flag.level"), wholeNumber(t, "--level", 1, LIMITS.level));
  addSharedFlags(command, t, "json", "data", "ascii");
  addExamples(command, t, [["colosseum monster show slime --level 10", t("workshop.example.show")]]);
  command.action((word: string, flags: SharedFlags & { level?: number }) => {
    const { say, monster } = lookUp(t, flags.data, word);
    if (flags.json) printJson(monsterJson(say.content, monster, flags.level));
    else print(...monsterCard(say, monster, flags.level));
  });
}

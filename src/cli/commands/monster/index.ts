import type { Command } from "commander";
import type { Translator } from "../../../text/index.js";
import { addExamples } from "../../help.js";
import { defineAdd } from "./add.js";
import { defineBalance } from "./balance.js";
import { defineList, defineShow } from "./browse.js";

export function define(command: Command, t: Translator): void {
  command.helpCommand(false);
  defineList(command.command("list").description(t("workshop.list.summary")), t);
  defineShow(command.command("show").description(t("workshop.show.summary")), t);
  defineAdd(command.command("add").description(t("workshop.add.summary")), t);
  defineBalance(command.command("balance").description(t("workshop.balance.summary")), t);
  addExamples(command, t, [
    ["colosseum monster add", t("workshop.example.ask")],
    ["colosseum monster show slime --level 10", t("workshop.example.show")],
  ]);
}

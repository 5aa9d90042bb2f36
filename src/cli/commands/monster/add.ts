import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { findNamed } from "../../../content/index.js";
import type { Content, Monster } from "../../../core/index.js";
import { loadContent, plannedMonsters, readMonsters, writeMonsters } from "../../../node/data/index.js";
import type { Translator, Voice } from "../../../text/index.js";
import {
  Design,
  FIELD_NAMES,
  type FieldName,
  fieldOf,
  interview,
  type Interviewer,
} from "../../../tools/workshop/index.js";
import { badUsage, Failure } from "../../failure.js";
import { addSharedFlags, type SharedFlags, someText, withSuggestion } from "../../flags.js";
import { addExamples } from "../../help.js";
import { announce } from "./announce.js";
import { converse } from "./ask.js";
import { checkPackFolder, USUAL_PACK } from "./pack.js";

interface AddFlags extends SharedFlags {
  from?: string;
  custom?: true;
  force?: true;
  yes?: true;
}

type Answers = Partial<Record<FieldName, string>>;

/** Other spellings that people reach for. */
const ALIASES: Partial<Record<FieldName, string>> = { behaviour: "behavior", "spawn-chance": "spawn" };

export function defineAdd(command: Command, t: Translator): void {
  const answers: Answers = {};
  command
    .argument("[name]", t("workshop.flag.planned-name"))
    .addOption(new Option("--custom", t("workshop.flag.custom")).conflicts("from"))
    .option("--from <file>", t("workshop.flag.from"), someText(t, "--from"))
    .option("-y, --yes", t("workshop.flag.yes"))
    .option("--force", t("workshop.flag.force"));
  for (const name of FIELD_NAMES) {
    const note = (text: string): string => (answers[name] = text);
    command.option(`--${name} <value>`, t(`workshop.about.${name}`), note);
    if (ALIASES[name]) command.addOption(new Option(`--${ALIASES[name]} <value>`).argParser(note).hideHelp());
  }
  addSharedFlags(command, t, "json", "data");
  addExamples(command, t, [
    ["colosseum monster add", t("workshop.example.ask")],
    ['colosseum monster add --name "Grave Moth" --min-level 3 --speed 1.5', t("workshop.example.flags")],
    ["colosseum monster add --from moth.json --data my-pack", t("workshop.example.from")],
  ]);
  command.action((name: string | undefined, flags: AddFlags) => add(name, answers, flags, t));
}

async function add(name: string | undefined, answers: Answers, flags: AddFlags, t: Translator): Promise<void> {
  const pack = flags.data ?? USUAL_PACK;
  checkPackFolder(t, pack);
  const game = loadContent();
  const say = { t, content: existsSync(pack) ? loadContent({ pack }) : game };
  const vetId = (id: string): string | null => {
    if (game.monsters.has(id)) return t("workshop.error.id-in-game", { id });
    return say.content.monsters.has(id) && !flags.force ? t("workshop.error.id-in-pack", { id, pack }) : null;
  };
  const monsters =
    flags.from === undefined
      ? [await designOne(say, name, answers, flags, vetId)]
      : fromFile(say, flags.from, name, answers, vetId);
  const file = writeMonsters(pack, monsters, "whole");
  announce({ t, content: loadContent({ pack }) }, monsters, { pack, file, before: say.content, json: flags.json });
}

function fromFile(
  say: Voice,
  file: string,
  name: string | undefined,
  answers: Answers,
  vetId: Interviewer["vetId"],
): Monster[] {
  const { t, content } = say;
  if (name !== undefined) throw badUsage(t("cli.error.conflict", { flag: "--from", other: `"${name}"` }));
  const monsters = readMonsters(content, file);
  const [only] = monsters;
  if (!only) throw new Failure(t("workshop.error.no-monsters", { file }));
  if (monsters.length === 1) return [answered(new Design(say, only, false), answers, vetId)];
  if (Object.keys(answers).length > 0) throw badUsage(t("workshop.error.several", { file }));
  refuseClashes(monsters, vetId);
  return monsters;
}

async function designOne(
  say: Voice,
  name: string | undefined,
  given: Answers,
  flags: AddFlags,
  vetId: Interviewer["vetId"],
): Promise<Monster> {
  const { t, content } = say;
  const planned = flags.custom ? [] : plannedMonsters(content);
  const plan = name === undefined || flags.custom ? undefined : planFor(t, content, planned, name);
  const design = plan ? new Design(say, plan, false) : Design.blank(say);
  const answers = plan ? given : { name: name ?? given.id, ...given };
  const named = plan !== undefined || answers.name !== undefined;
  // A script that names a design has said all it means to; a person at a terminal may want to change it.
  const asks = !flags.yes && Object.keys(given).length === 0 && (process.stdin.isTTY || !named);
  if (!asks) {
    if (!named) throw badUsage(t("workshop.error.no-name"));
    return answered(design, answers, vetId);
  }
  const objection = answers.name === undefined ? null : design.answer("name", answers.name);
  if (objection !== null) throw badUsage(objection);
  await converse(t, (io) => interview(say, design, { ...io, vetId }, { named, planned }));
  return design.monster;
}

function planFor(t: Translator, content: Content, planned: readonly Monster[], name: string): Monster {
  const plan = findNamed(planned, name);
  if (plan) return plan;
  const present = findNamed(content.monsters.values(), name);
  if (present) throw new Failure(t("workshop.error.already-there", { name, id: present.id }));
  const names = planned.map((each) => t.words(each.name));
  const problem = withSuggestion(
    t,
    t("workshop.error.not-planned", { name }),
    name,
    planned.flatMap((each) => Object.values(each.name)),
  );
  throw badUsage(`${problem}\n${t("workshop.error.planned-are", { names: t.list(names) })}`);
}

/** Every flag at fault is named at once. */
function answered(design: Design, answers: Answers, vetId: Interviewer["vetId"]): Monster {
  const objections: string[] = [];
  for (const name of FIELD_NAMES) {
    // Fitting a line takes a moment, which is not spent on a monster that will be refused.
    const fills = objections.length === 0 && !fieldOf(name).extra;
    const text = answers[name] ?? (fills && design.blank ? design.suggest(name) : undefined);
    const objection = text === undefined ? null : design.answer(name, text);
    if (objection !== null) objections.push(`--${name}: ${objection}`);
    if (name === "id" && objections.length === 0) refuseClashes([design.monster], vetId);
  }
  if (objections.length > 0) throw badUsage(objections.join("\n"));
  return design.monster;
}

function refuseClashes(monsters: readonly Monster[], vetId: Interviewer["vetId"]): void {
  const clashes = monsters.flatMap(({ id }) => vetId(id) ?? []);
  if (clashes.length > 0) throw new Failure(clashes.join("\n"));
}

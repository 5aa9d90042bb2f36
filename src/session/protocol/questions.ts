// `help` and `look`: lines of a script that ask about the game, and change nothing.

import { findNamed, NAMED_TABLES } from "../../content/index.js";
import type { View } from "../../core/index.js";
import { nearest } from "../../lib/index.js";
import {
  describeMonster,
  describeOffer,
  describeUnit,
  describeView,
  type Description,
  descriptionLines,
  explainWord,
  glossary,
  nameOf,
  unitNames,
  type Voice,
} from "../../text/index.js";
import { usageOf, VERBS } from "./commands.js";
import { shortened } from "./refusals.js";
import type { CommandOutcome, ReplyError } from "./reply.js";

/** Null if the line is no question. */
export function answerQuestion(say: Voice, view: View, line: string): CommandOutcome | null {
  const [verb, ...words] = (line.split("#", 1)[0] ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  if (verb !== "help" && verb !== "look") return null;
  const word = words.join(" ");
  const answer = (text: string[]): CommandOutcome => ({ command: null, events: [], text });
  if (word === "") return answer(verb === "help" ? say.t("script.help").split("\n") : describeView(say, view));
  const usages = VERBS.filter((each) => each === word).map(usageOf);
  const text = [...usages, ...(inView(say, view, word) ?? meaningsOf(say, word)).flatMap(descriptionLines)];
  return text.length > 0 ? answer(text) : { error: unknownWord(say, word) };
}

/** A unit by its id, or an offer by its number. */
function inView(say: Voice, view: View, word: string): Description[] | undefined {
  const foes = (view.battle ?? view.pausedBattle)?.foes ?? [];
  const unit = [...view.party, ...foes].find(({ id }) => id === word);
  const offer = view.choices.find(({ n }) => String(n) === word);
  if (unit) return [describeUnit(say, unit, unitNames(say, view)(unit.id), foes)];
  return offer && [describeOffer(say, offer, view)];
}

/** What a word of the rules means, or what goes by that name or id. */
export function meaningsOf(say: Voice, word: string): Description[] {
  const meanings = explainWord(say, word);
  if (meanings.length > 0) return meanings;
  const monster = findNamed(say.content.monsters.values(), word);
  if (monster) return [describeMonster(say, monster.id)];
  const table = NAMED_TABLES.find((name) => say.content[name].has(word));
  return table ? explainWord(say, nameOf(say, table, word)) : [];
}

export function unknownWord(say: Voice, word: string): ReplyError {
  const { t } = say;
  const suggestion = nearest(word, [...VERBS, ...glossary(say).flatMap(({ spellings }) => spellings)]);
  const message = t("script.unknown-word", { word: shortened(word) });
  return suggestion === undefined
    ? { code: "unknown-word", message }
    : { code: "unknown-word", message: `${message} ${t("cli.error.did-you-mean", { guess: suggestion })}`, suggestion };
}

import type { Command, RefusalCode, View } from "../../core/index.js";
import { nearest } from "../../lib/index.js";
import { describeRefusal, type Translator } from "../../text/index.js";
import type { Run } from "../model.js";
import { type Mistake, VERBS } from "./commands.js";
import type { ReplyError } from "./reply.js";

const LONGEST_QUOTE = 40;

export function mistakeError(t: Translator, mistake: Mistake): ReplyError {
  const { code } = mistake;
  if (code === "missing-argument") return { code, message: t("script.missing-argument", mistake) };
  const word = shortened(mistake.word);
  if (code === "extra-argument") return { code, message: t("script.extra-argument", { word, usage: mistake.usage }) };
  if (code === "unknown-command") {
    return withWayOut(t, code, t("script.unknown-command", { word }), mistake.suggestion, VERBS);
  }
  const { label, choices, suggestion } = mistake;
  if (!choices) return { code, message: t("script.not-a-number", { word, label }) };
  return withWayOut(t, code, t("script.bad-argument", { word, label }), suggestion, choices);
}

export function refusalError(t: Translator, run: Run, code: RefusalCode, command?: Command): ReplyError {
  const message = describeRefusal({ t, content: run.content }, code, run.view, command);
  const [word, known] = command ? wordAtFault(run.view, code, command) : [];
  if (word === undefined || !known?.length || known.includes(word)) return { code, message };
  // Unit ids are all a slip apart, so the nearest of them would be a blind guess.
  const guess = /^[hf]\d+$/.test(word) ? undefined : nearest(word, known);
  return withWayOut(t, code, message, guess, [...new Set(known)]);
}

/** The word that the rules did not know, and those they would have. */
function wordAtFault(view: View, code: RefusalCode, command: Command): [string?, string[]?] {
  const { item, skill, hero, target } = command as Partial<Record<"item" | "skill" | "hero" | "target", string>>;
  const options = view.battle?.options.map((option) => option.command) ?? [];
  switch (code) {
    case "not-in-bag":
      return [item, view.bag.map(({ id }) => id)];
    case "no-such-skill":
      return [skill, options.flatMap((option) => (option.type === "skill" ? option.skill : []))];
    case "no-such-hero":
      return [hero, view.party.map(({ id }) => id)];
    case "no-such-target": {
      const alike = options.filter((option) => (option.type === "skill" ? option.skill === skill : !skill));
      return [target, alike.flatMap((option) => (option.type === "defend" ? [] : (option.target ?? [])))];
    }
    default:
      return [];
  }
}

function withWayOut(
  t: Translator,
  code: ReplyError["code"],
  problem: string,
  suggestion: string | undefined,
  choices: readonly string[],
): ReplyError {
  return suggestion === undefined
    ? { code, message: `${problem} ${t("script.choices", { choices: t.list(choices, "or") })}` }
    : { code, message: `${problem} ${t("cli.error.did-you-mean", { guess: suggestion })}`, suggestion };
}

export function shortened(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
}

// The library's way in to the rules, for callers whose arguments no compiler has checked.

import * as core from "../../core/index.js";
import { isObject } from "../../lib/index.js";
import { createTranslator, describeRefusal } from "../../text/index.js";
import { commandMistake, type Mistake } from "./commands.js";
import { mistakeError } from "./refusals.js";

export type CheckedResult =
  | { ok: true; events: core.GameEvent[] }
  /** `message` is for people, in English; its wording may change. */
  | { ok: false; code: core.RefusalCode | Mistake["code"]; message: string };

/** Changes the state in place, or changes nothing and says why. */
export function checkedApply(content: core.Content, state: core.RunState, command: core.Command): CheckedResult {
  const t = createTranslator();
  const wrong = wrongArgument(content, state, command);
  if (wrong) return { ok: false, code: "bad-argument", message: t(`script.apply.${wrong}`) };
  const mistake = commandMistake(command);
  if (mistake) return { ok: false, code: mistake.code, message: mistakeError(t, mistake).message };
  const result = core.apply(content, state, command);
  return result.ok ? result : { ...result, message: describeRefusal({ t, content }, result.code) };
}

function wrongArgument(
  content: unknown,
  state: unknown,
  command: unknown,
): "content" | "state" | "command" | "auto" | null {
  if (!isObject(content) || !(content.heroes instanceof Map)) return "content";
  if (!isObject(state) || !isObject(state.dice) || !Array.isArray(state.party)) return "state";
  if (!isObject(command) || typeof command.type !== "string") return "command";
  return command.type === "auto" ? "auto" : null;
}

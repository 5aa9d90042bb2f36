import type { Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { View } from "../../core/index.js";
import { drained, must } from "../../lib/index.js";
import {
  answerQuestion,
  type CommandOutcome,
  Compactor,
  formatCommand,
  mistakeError,
  parseCommand,
  type Parsed,
  refusalError,
  replyTo,
  type Run,
  shortened,
} from "../../session/index.js";
import { describeView, narrate, type Translator } from "../../text/index.js";
import { readLines, SCRIPT_LIMITS, ScriptError, type ScriptLine, type Source } from "./lines.js";

export interface ScriptOptions {
  run: Run;
  input: Source;
  output: Writable;
  json: boolean;
  /** Shortens the JSON. */
  compact?: boolean;
  t: Translator;
  maxCommands?: number;
  /** Awaited before each reply, so that a command is saved before its result is shown. */
  beforeReply?: () => Promise<void>;
}

/** Replies at the start and to each command, until the input ends or the output closes. Throws `ScriptError`. */
export async function runScript(options: ScriptOptions): Promise<void> {
  const { run, input, output, t, maxCommands = SCRIPT_LIMITS.commands } = options;
  const compactor = options.compact ? new Compactor() : undefined;
  const reply = (outcome: CommandOutcome, before: View | null, line?: ScriptLine): Promise<void> =>
    write(output, options.json ? asJson(options, outcome, compactor) : asText(options, outcome, before, line));

  const [opening] = run.history;
  await options.beforeReply?.();
  await reply({ command: null, events: opening && run.history.length === 1 ? opening.events : [] }, null);
  let count = 0;
  for await (const line of readLines(input)) {
    if (!output.writable) return;
    const parsed = line.text === null ? "too-long" : parseCommand(line.text);
    if (parsed === null) continue;
    if (++count > maxCommands) throw new ScriptError("too-many-commands", maxCommands);
    const before = run.view;
    const outcome = answerQuestion({ t, content: run.content }, before, line.text ?? "") ?? obey(t, run, parsed);
    await options.beforeReply?.();
    await reply(outcome, before, line);
  }
}

export function explainScriptError(t: Translator, { code, limit }: ScriptError): string {
  return t(`script.${code}`, { limit });
}

function obey(t: Translator, run: Run, parsed: Parsed | "too-long"): CommandOutcome {
  if (parsed === "too-long") {
    return {
      error: { code: "line-too-long", message: t("script.line-too-long", { limit: SCRIPT_LIMITS.lineLength }) },
    };
  }
  if (!parsed.ok) return { error: mistakeError(t, parsed.mistake) };
  const { order } = parsed;
  const result = run.send(order);
  if (result.ok) return must(run.history.at(-1));
  return { error: refusalError(t, run, result.code, order.type === "auto" ? undefined : order) };
}

function asJson({ run, t }: ScriptOptions, outcome: CommandOutcome, compactor?: Compactor): string {
  const reply = replyTo(t, outcome, run);
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  // JSON itself lets through the controls that a terminal obeys and the separators that Python splits lines at.
  return `${JSON.stringify(compactor?.next(reply) ?? reply).replace(t.ascii ? /[\x7f-\uffff]/g : /[\x7f-\x9f\u2028\u2029]/g, escape)}\n`;
}

function asText({ run, t }: ScriptOptions, outcome: CommandOutcome, before: View | null, line?: ScriptLine): string {
  const say = { t, content: run.content };
  const typed = t.plain(shortened(line?.text?.replace("#", "").trim() ?? "..."));
  if ("error" in outcome) {
    return `\n> ${typed}\n${t("script.refused", { line: line?.number ?? 0, message: outcome.error.message })}\n`;
  }
  if (outcome.text) return `\n> ${typed}\n${outcome.text.join("\n")}\n`;
  const done = outcome.command && formatCommand(outcome.command);
  const heading = done
    ? ["", /^auto$/i.test(typed) ? `> auto: ${done}` : `> ${done}`]
    : [t("script.seed", { seed: run.info.seed })];
  const story = narrate(say, outcome.events, before, run.view).map(({ text }) => text);
  return `${[...heading, ...story, ...describeView(say, run.view)].join("\n")}\n`;
}

/** Waits for a slow reader, and lets others who share the process have a turn. */
async function write(output: Writable, text: string): Promise<void> {
  if (output.write(text) || !output.writable) return setImmediate();
  await drained(output);
}

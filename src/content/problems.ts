import english from "../../data/text/en/problem.json" with { type: "json" };
import { printable } from "../lib/index.js";
import { LIMITS } from "./limits.js";

export type ProblemCode = keyof typeof english;
export type ProblemParams = Readonly<Record<string, string | number>>;

/** One mistake in a file. */
export interface Problem {
  file: string;
  /** From 1; null where the mistake is the file as a whole. */
  line: number | null;
  column: number | null;
  /** Such as `slime.hp.base` or `foes[0].monster`; empty where there is none. */
  field: string;
  code: ProblemCode;
  params: ProblemParams;
  /** The valid word closest to what was written. */
  nearest: string | null;
  /** What is wanted there, as JSON with its blanks in angle brackets. */
  shape?: string;
}

/** Everything wrong with what was read, and how many more mistakes went unlisted. */
export interface Faults {
  problems: Problem[];
  unlisted: number;
}

export type Outcome<T> = { ok: true; value: T } | ({ ok: false } & Faults);

export type Translate = (key: `problem.${ProblemCode}`, params: ProblemParams) => string;

/** For callers that have no translator. */
const inEnglish: Translate = (key, params) =>
  english[key.slice("problem.".length) as ProblemCode].replace(/\{(\w+)\}/g, (_, name: string) => String(params[name]));

export function describeMistake(t: Translate, { code, params, nearest, shape }: Problem): string {
  // With a likely fix at hand, the list of every field is noise.
  const mistake = t(
    code === "unknown-field" && nearest !== null ? "problem.misspelt-field" : `problem.${code}`,
    params,
  );
  if (shape !== undefined) return printable(t("problem.wanted", { mistake, shape }));
  return printable(nearest === null ? mistake : t("problem.did-you-mean", { mistake, nearest }));
}

export function describeFaults(t: Translate, { problems, unlisted }: Faults): string[] {
  const lines = problems.map((problem) => {
    const place = [problem.file, problem.line, problem.column].filter((part) => part !== null).join(":");
    return printable([place, problem.field, describeMistake(t, problem)].filter(Boolean).join(": "));
  });
  return unlisted > 0 ? [...lines, t("problem.and-more", { count: unlisted, limit: LIMITS.problems })] : lines;
}

/** A data file, a pack or a scenario cannot be used. */
export class ContentError extends Error implements Faults {
  override readonly name = "ContentError";
  readonly problems: Problem[];
  readonly unlisted: number;

  constructor(faults: Faults) {
    super(describeFaults(inEnglish, faults).join("\n"));
    this.problems = faults.problems;
    this.unlisted = faults.unlisted;
  }

  /** One line for each mistake. */
  describe(t: Translate): string[] {
    return describeFaults(t, this);
  }
}

export function valueOf<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new ContentError(outcome);
  return outcome.value;
}

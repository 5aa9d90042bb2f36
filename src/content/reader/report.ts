import { nearest } from "../../lib/index.js";
import { LIMITS } from "../limits.js";
import type { Outcome, Problem, ProblemCode, ProblemParams } from "../problems.js";

export type Path = readonly (string | number)[];

/** A mistake in a value, before it is known where in which file that stands. */
export interface Finding {
  path: Path;
  code: ProblemCode;
  params?: ProblemParams;
  shape?: string;
  /** What was written, and what could have been. */
  slip?: { word: string; among: Iterable<string> };
}

export type Place = Pick<Problem, "file" | "line" | "column">;

export function wholeFile(file: string): Place {
  return { file, line: null, column: null };
}

/** Gathers mistakes, so that one attempt shows them all. */
export class Report {
  private readonly problems: Problem[] = [];
  private unlisted = 0;

  get clean(): boolean {
    return this.problems.length === 0;
  }

  add(place: Place, { path = [], code, params = {}, slip, shape }: Omit<Finding, "path"> & { path?: Path }): void {
    if (this.problems.length >= LIMITS.problems) this.unlisted++;
    else {
      const guess = slip && nearest(slip.word, slip.among);
      this.problems.push({
        ...place,
        field: fieldName(path),
        code,
        params,
        nearest: guess ?? null,
        ...(shape && { shape }),
      });
    }
  }

  /** `value` is asked for only if nothing was wrong. */
  outcome<T>(value: () => T): Outcome<T> {
    if (this.clean) return { ok: true, value: value() };
    const files = this.problems.map(({ file }) => file);
    const problems = this.problems.toSorted(
      (a, b) =>
        files.indexOf(a.file) - files.indexOf(b.file) ||
        (a.line ?? 0) - (b.line ?? 0) ||
        (a.column ?? 0) - (b.column ?? 0),
    );
    return { ok: false, problems, unlisted: this.unlisted };
  }
}

function fieldName(path: Path): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${escaped(step)}`));
  return steps.join("").replace(/^\./, "");
}

const LONGEST_QUOTE = 48;

/** Short, and with whatever is invisible spelled out. */
function escaped(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
  return short.replace(
    /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu,
    (char) => `\\u${(char.codePointAt(0) ?? 0).toString(16).padStart(4, "0")}`,
  );
}

/** A value as a message shows it. */
export function quote(value: unknown): string {
  if (typeof value === "string") return `"${escaped(value)}"`;
  if (Array.isArray(value)) return "[...]";
  return typeof value === "object" && value !== null ? "{...}" : String(value);
}

import { type Input, LIMITS, type ProblemCode, type Report, wholeFile } from "../../content/index.js";
import { errorCode } from "../../lib/index.js";
import { readAtMost } from "../read-at-most.js";

const CAUSES: Readonly<Record<string, ProblemCode>> = {
  ENOENT: "not-found",
  EISDIR: "not-a-file",
  ENOTDIR: "not-a-folder",
  EACCES: "no-permission",
};

export function reportUnreadable(report: Report, file: string, error: unknown): void {
  const reason = errorCode(error) || String(error);
  report.add(wholeFile(file), { code: CAUSES[reason] ?? "unreadable", params: { reason } });
}

/** Reads one byte past the limit and no more, so that an endless source is refused as quickly as a large one. */
export function inputFrom(report: Report, file: string): Input {
  try {
    return { file, source: readAtMost(file, LIMITS.fileBytes + 1) };
  } catch (error) {
    reportUnreadable(report, file, error);
    return { file, source: null };
  }
}

import { LIMITS } from "../limits.js";
import type { ProblemCode } from "../problems.js";
import { readAtMost } from "../read-at-most.js";
import { type Report, wholeFile } from "./report.js";

const CAUSES: Readonly<Record<string, ProblemCode>> = {
  ENOENT: "not-found",
  EISDIR: "not-a-file",
  ENOTDIR: "not-a-folder",
  EACCES: "no-permission",
};

export function reportUnreadable(report: Report, file: string, error: unknown): void {
  const reason = (error as NodeJS.ErrnoException).code ?? String(error);
  report.add(wholeFile(file), { code: CAUSES[reason] ?? "unreadable", params: { reason } });
}

/** Reads one byte past the limit and no more, so that an endless source is refused as quickly as a large one. */
export function readBytes(report: Report, file: string): Uint8Array | null {
  try {
    return readAtMost(file, LIMITS.fileBytes + 1);
  } catch (error) {
    reportUnreadable(report, file, error);
    return null;
  }
}

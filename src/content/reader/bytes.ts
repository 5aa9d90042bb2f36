import { closeSync, openSync, readSync } from "node:fs";
import { LIMITS } from "../limits.js";
import type { ProblemCode } from "../problems.js";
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
    const handle = openSync(file, "r");
    try {
      const bytes = Buffer.allocUnsafe(LIMITS.fileBytes + 1);
      let length = 0;
      for (let got = -1; got !== 0 && length < bytes.length; length += got) {
        got = readSync(handle, bytes, length, bytes.length - length, null);
      }
      return bytes.subarray(0, length);
    } finally {
      closeSync(handle);
    }
  } catch (error) {
    reportUnreadable(report, file, error);
    return null;
  }
}

import { type Document, reasonOf } from "../../storage/index.js";
import { ServeError } from "../errors.js";
import type { Log } from "../log.js";

/** Reads one of the server's own files, from its spare copy if need be. One that must be left alone stops the start. */
export function load<T>(document: Document<T>, log: Log): T | null {
  document.load();
  const { refusal, damage } = document;
  if (refusal) throw new ServeError("stored", document.path, refusal.detail || refusal.code);
  if (damage) log(damage.code, { file: document.path });
  flush(document, log);
  return document.value;
}

export function keep<T>(document: Document<T>, value: T, log: Log): void {
  document.put(value, "lasting");
  flush(document, log);
}

/** A full disk stops nobody's game: the value holds in memory, and goes with the next write. */
export function flush<T>(document: Document<T>, log: Log): void {
  try {
    document.flush();
  } catch (error) {
    log("cannot-write", { file: document.path, error: reasonOf(error) });
  }
}

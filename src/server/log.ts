import { asciiJson } from "../lib/index.js";

export type Log = (event: string, fields?: Record<string, string | number | null | undefined>) => void;

/** One line of JSON for each event. Some values are a client's, and operators read logs on terminals too. */
export function jsonLog(write: (line: string) => void): Log {
  return (event, fields) => write(asciiJson({ time: new Date().toISOString(), event, ...fields }));
}

export function faultOf(error: unknown): string {
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}

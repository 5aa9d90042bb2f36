import { hash32, isObject } from "../../lib/index.js";
import type { Flaw } from "./model.js";

/** One kind of stored file. */
export interface Format<T> {
  name: string;
  /** The first turns version 1 into version 2, and so on; so the present version is their count plus one. */
  migrations: readonly ((old: never) => unknown)[];
  /** Made on first use, since most launches read few kinds of file. */
  schema(): { safeParse(value: unknown): { success: boolean; data?: T } };
}

/** A file's data as it was written, before any migration. */
export interface Versioned {
  version: number;
  data: unknown;
}

export type Decoded<T> = { kind: "good"; value: T } | { kind: "newer" } | { kind: "damaged"; flaw: Flaw };

export function versionOf(format: Format<unknown>): number {
  return format.migrations.length + 1;
}

export function encode<T>(format: Format<T>, value: T): string {
  const data = JSON.stringify(value);
  return `{"format":"${format.name}","version":${versionOf(format)},"checksum":${hash32(data)},"data":${data}}\n`;
}

/** `amend` may change the data while it is still in the version that wrote it. */
export function decode<T>(format: Format<T>, text: string, amend = ({ data }: Versioned): unknown => data): Decoded<T> {
  if (/^[\s\0]*$/.test(text)) return { kind: "damaged", flaw: "empty" };
  const file = parseJson(text);
  if (file === undefined) return { kind: "damaged", flaw: "not-json" };
  const version = isObject(file) && file.format === format.name ? file.version : undefined;
  if (!isObject(file) || !isVersion(version)) return { kind: "damaged", flaw: "wrong-format" };
  if (version > versionOf(format)) return { kind: "newer" };
  try {
    // The checksum is of the values, not the bytes, so that a change of layout or encoding is no damage.
    if (file.checksum !== hash32(JSON.stringify(file.data ?? null))) return { kind: "damaged", flaw: "checksum" };
    return upgrade(format, { version, data: amend({ version, data: file.data }) });
  } catch {
    return { kind: "damaged", flaw: "bad-contents" };
  }
}

export function upgrade<T>(format: Format<T>, { version, data }: Versioned): Decoded<T> {
  if (version > versionOf(format)) return { kind: "newer" };
  try {
    const value = format.migrations.slice(version - 1).reduce((old, migrate) => migrate(old as never), data);
    if (format.schema().safeParse(value).success) return { kind: "good", value: value as T };
  } catch {
    // A migration has met data of another shape.
  }
  return { kind: "damaged", flaw: "bad-contents" };
}

export function isVersion(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 1;
}

/** Undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One record of a file that only grows. The break comes first, so that a line torn by a full disk does not spoil the next. */
export function checkedLine(value: unknown): string {
  const json = JSON.stringify(value);
  return `\n[${hash32(json)},${json}]`;
}

/** Undefined for a line that is torn or damaged. */
export function readCheckedLine(line: string): unknown {
  const json = line.slice(line.indexOf(",") + 1, -1);
  return line.startsWith(`[${hash32(json)},`) ? parseJson(json) : undefined;
}

import { hash32 } from "../lib/index.js";
import type { Flaw } from "./model.js";
import { isObject, type Shape } from "./shape.js";

/** One kind of stored file. */
export interface Format<T> {
  name: string;
  /** The first turns version 1 into version 2, and so on; so the present version is their count plus one. */
  migrations: readonly ((old: unknown) => unknown)[];
  shape: Shape<T>;
  /** People may edit it, so it carries no checksum. */
  editable?: boolean;
}

export type Decoded<T> =
  { kind: "good"; value: T; migrated: boolean } | { kind: "newer" } | { kind: "damaged"; flaw: Flaw };

export function versionOf(format: Format<unknown>): number {
  return format.migrations.length + 1;
}

export function encode<T>(format: Format<T>, value: T): string {
  const head = { format: format.name, version: versionOf(format) };
  if (format.editable) return `${JSON.stringify({ ...head, data: value }, null, 2)}\n`;
  const data = JSON.stringify(value);
  return `{"format":"${head.format}","version":${head.version},"checksum":${hash32(data)},"data":${data}}\n`;
}

export function decode<T>(format: Format<T>, text: string): Decoded<T> {
  if (/^[\s\0]*$/.test(text)) return { kind: "damaged", flaw: "empty" };
  try {
    const file: unknown = JSON.parse(text);
    if (!isObject(file)) return { kind: "damaged", flaw: "wrong-format" };
    // The checksum is of the values, not the bytes, so that a change of layout or encoding is no damage.
    const intact = format.editable || file.checksum === hash32(JSON.stringify(file.data ?? null));
    return upgrade(format, file, intact ? file.data : undefined, intact ? "bad-contents" : "checksum");
  } catch {
    return { kind: "damaged", flaw: "not-json" };
  }
}

/** Brings `data` from the version that `head` states to the present one. */
export function upgrade<T>(
  format: Format<T>,
  head: Record<string, unknown>,
  data: unknown,
  flaw: Flaw = "bad-contents",
): Decoded<T> {
  const { version } = head;
  if (head.format !== format.name || typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    return { kind: "damaged", flaw: "wrong-format" };
  }
  if (version > versionOf(format)) return { kind: "newer" };
  try {
    const value = format.migrations.slice(version - 1).reduce((old, migrate) => migrate(old), data);
    return format.shape(value)
      ? { kind: "good", value, migrated: version < versionOf(format) }
      : { kind: "damaged", flaw };
  } catch {
    return { kind: "damaged", flaw };
  }
}

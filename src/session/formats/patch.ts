import { isObject } from "../../lib/index.js";

/**
 * The difference between two JSON values. A number, text, flag or null replaces the old value, and so does `[value]`;
 * `[]` removes it; an object patches its fields, or the elements of a list, which is cut to any `length` that it gives.
 * JSON Patch, with a path on every change, would be several times the size that a replay is promised to have.
 */
export type Patch = string | number | boolean | null | [] | [unknown] | { [key: string]: Patch };

type Fields = Record<string, unknown>;

/** Undefined if they are equal. The patch may share parts with `now`. */
export function diff(old: unknown, now: unknown): Patch | undefined {
  if (old === now) return undefined;
  if (now === undefined) return [];
  if (typeof now !== "object" || now === null) return now as Patch;
  if (typeof old !== "object" || old === null || Array.isArray(old) !== Array.isArray(now)) return [now];
  let patch: Record<string, Patch> | undefined;
  const compare = (key: string | number): void => {
    const change = diff((old as Fields)[key], (now as Fields)[key]);
    if (change !== undefined) (patch ??= {})[key] = change;
  };
  if (Array.isArray(old) && Array.isArray(now)) {
    if (old.length === 0 || now.length === 0) return old.length === now.length ? undefined : [now];
    now.forEach((_, index) => compare(index));
    if (now.length < old.length) (patch ??= {}).length = now.length;
  } else {
    for (const key in now) compare(key);
    for (const key in old) if (!(key in now)) compare(key);
  }
  return patch;
}

/** Leaves `old` as it is, and shares with it all that has not changed. Throws if the patch does not fit. */
export function applyPatch(old: unknown, patch: Patch | undefined): unknown {
  if (patch === undefined) return old;
  if (typeof patch !== "object" || patch === null) return patch;
  if (Array.isArray(patch)) return patch[0];
  if (Array.isArray(old)) {
    const list = old.slice(0, typeof patch.length === "number" ? patch.length : undefined);
    for (const key in patch) {
      if (key === "length") continue;
      if (!(Number(key) <= list.length)) throw new RangeError(`No element ${key} to patch`);
      list[Number(key)] = applyPatch(list[Number(key)], patch[key]);
    }
    return list;
  }
  if (!isObject(old) || Object.hasOwn(patch, "__proto__")) throw new TypeError("No fields to patch");
  const fields = { ...old };
  for (const key in patch) {
    fields[key] = applyPatch(old[key], patch[key]);
    if (fields[key] === undefined) Reflect.deleteProperty(fields, key);
  }
  return fields;
}

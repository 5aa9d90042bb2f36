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
  return Array.isArray(now) ? diffLists(old as unknown[], now) : diffFields(old as Fields, now as Fields);
}

function diffLists(old: readonly unknown[], now: readonly unknown[]): Patch | undefined {
  if (old.length === 0 || now.length === 0) return old.length === now.length ? undefined : [now];
  let patch: Record<string, Patch> | undefined;
  for (let index = 0; index < now.length; index++) {
    const change = diff(old[index], now[index]);
    if (change !== undefined) (patch ??= {})[index] = change;
  }
  if (now.length < old.length) (patch ??= {}).length = now.length;
  return patch;
}

function diffFields(old: Fields, now: Fields): Patch | undefined {
  let patch: Record<string, Patch> | undefined;
  let shared = 0;
  for (const key in now) {
    const before = old[key];
    if (before !== undefined) shared++;
    const change = before === now[key] ? undefined : diff(before, now[key]);
    if (change !== undefined) (patch ??= {})[key] = change;
  }
  if (shared < Object.keys(old).length)
    for (const key in old) if (old[key] !== undefined && !(key in now)) (patch ??= {})[key] = [];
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

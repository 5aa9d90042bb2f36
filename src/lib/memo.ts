import { isSameList } from "./lists.js";

interface Cache<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** What a Map or WeakMap has for a key, made first if it has nothing. */
export function getOrCreate<Key, Value>(table: Cache<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  let value = table.get(key);
  if (value === undefined) table.set(key, (value = make()));
  return value;
}

export type Memo<T> = (sources: readonly unknown[], make: () => T) => T;

/** Keeps the last result for as long as the things it was made from stay the same. */
export function memo<T>(): Memo<T> {
  let last: { sources: readonly unknown[]; value: T } | null = null;
  return (sources, make) => {
    if (last === null || !isSameList(last.sources, sources)) last = { sources, value: make() };
    return last.value;
  };
}

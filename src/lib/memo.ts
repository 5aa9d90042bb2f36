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

/** Makes a value when it is first asked for. */
export function lazy<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}

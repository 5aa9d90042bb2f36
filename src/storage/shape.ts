/** Checks of parsed JSON, small enough for the first screen, which cannot wait for a schema library to load. */
export type Shape<T> = (value: unknown) => value is T;

export const text: Shape<string> = (value) => typeof value === "string";
export const flag: Shape<boolean> = (value) => typeof value === "boolean";
export const number: Shape<number> = (value): value is number => Number.isFinite(value);

export function whole(min = 0, max = Number.MAX_SAFE_INTEGER): Shape<number> {
  return (value): value is number => Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

export function oneOf<const T>(choices: readonly T[]): Shape<T> {
  return (value): value is T => choices.includes(value as T);
}

export function orNull<T>(shape: Shape<T>): Shape<T | null> {
  return (value) => value === null || shape(value);
}

export function optional<T>(shape: Shape<T>): Shape<T | undefined> {
  return (value) => value === undefined || shape(value);
}

export function listOf<T>(shape: Shape<T>): Shape<T[]> {
  return (value) => Array.isArray(value) && value.every(shape);
}

export function mapOf<T>(shape: Shape<T>): Shape<Record<string, T>> {
  return (value): value is Record<string, T> => isObject(value) && Object.values(value).every(shape);
}

/** A shape for every field, so that a field added to the type cannot be forgotten here. */
export type Fields<T> = { [K in keyof Required<T>]: Shape<T[K]> };

export function object<T>(fields: Fields<T>): Shape<T> {
  const checks: [string, Shape<unknown>][] = Object.entries(fields);
  return (value): value is T => isObject(value) && checks.every(([name, shape]) => shape(value[name]));
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Unlike `structuredClone`, it gives objects the shapes that literals have, so code that reads both stays quick. */
export function copyOfJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

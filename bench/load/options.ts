import { availableParallelism, cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";

/** Flags that each take a whole number, with their defaults. It also makes a signal run the exit handlers. */
export function numberFlags<Name extends string>(defaults: Record<Name, number>): Record<Name, number> {
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(130));
  const options = Object.fromEntries(Object.keys(defaults).map((name) => [name, { type: "string" } as const]));
  const given = Object.entries(parseArgs({ options }).values).map(([name, text]) => {
    if (/^[1-9]\d*$/.test(String(text))) return [name, Number(text)];
    console.error(`--${name} takes a whole number above 0.`);
    return process.exit(2);
  });
  return { ...defaults, ...Object.fromEntries(given) };
}

export function describeMachine(): string {
  return `Node ${process.version}, ${cpus()[0]?.model}, ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)}`;
}

export const verdict = (isMet: boolean): string => (isMet ? "met" : "MISSED");

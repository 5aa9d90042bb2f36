import type { View } from "../../../core/index.js";
import type { ReadonlyRun } from "../../../session/index.js";

export type KnownGate = View["gates"][number];

/** The gate that the party last set off for on this floor. Read from the history, so it outlasts a fight or a save. */
export function headingOf({ history, view }: ReadonlyRun): KnownGate | undefined {
  const last = history.findLast(
    ({ command, events }) => command?.type === "gate" || events.some(({ type }) => type === "stage"),
  );
  const command = last?.events.some(({ type }) => type === "stage") ? undefined : last?.command;
  return command?.type === "gate" ? view.gates.find(({ n }) => n === command.n) : undefined;
}

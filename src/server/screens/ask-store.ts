import type { Ui } from "../../ui/index.js";
import { unlessAway } from "../world/index.js";

/** Waits for the work. If the store is away, the player is told so and `then` is not called. */
export function askStore<T>(ui: Ui, work: Promise<T>, then?: (result: T) => void): void {
  const done = work.then((result) => ({ result }));
  ui.wait(unlessAway(done, null), (outcome) =>
    outcome ? then?.(outcome.result) : ui.notify(ui.t("server.away"), "warning"),
  );
}

import type { Run, Score } from "../../session/index.js";
import type { Ui } from "../app/index.js";

/** Of a run that has ended: the one that is open, or one from a table of scores. A launch has no use for the screen. */
export function openReview(ui: Ui, run: Run | Score): void {
  const source = "info" in run ? (run.script ?? ui.player.replayOf(run.info)) : ui.player.replayOf(run);
  ui.wait(Promise.all([source, import("./screen.js")]), ([found, { ReviewScreen }]) =>
    found ? ui.push(new ReviewScreen(ui, found)) : ui.notify(ui.t("review.no-replay")),
  );
}

import type { Command, View } from "../../core/index.js";
import { best, distance } from "../../lib/index.js";
import type { Run } from "../../session/index.js";
import { Dialog, startRun, type Ui } from "../../ui/index.js";

/** Long enough to see the party cross the floor. */
const STRIDE_MS = 350;
const MOST_STRIDES = 30;

/** A newcomer's first screen, one tap from a fight. Until they take it, nothing of theirs is stored. */
export function welcome(ui: Ui, hasCookie: boolean): void {
  const { t } = ui;
  const fight = (): void => {
    startRun(ui, {});
    // Timers wait until the run has been opened.
    ui.after(2 * STRIDE_MS, () => ui.player.run && walkToFight(ui, ui.player.run, 0));
  };
  ui.push(
    new Dialog(ui, {
      title: t("server.welcome.title"),
      text: [t("web.pitch"), "", { text: t(hasCookie ? "web.kept.browser" : "web.kept.nowhere"), style: "dim" }],
      choices: [{ label: t("web.welcome.fight"), choose: fight }, { label: t("web.welcome.menu") }],
    }),
  );
}

/** It stops as soon as the player gives a command of their own. */
function walkToFight(ui: Ui, run: Run, strides: number): void {
  const { view, history } = run;
  const ownCommands = history.filter(({ command }) => command !== null).length - strides;
  if (ui.player.run !== run || view.mode !== "explore" || ownCommands > 0 || strides === MOST_STRIDES) return;
  if (run.send(strideFrom(view)).ok) ui.after(STRIDE_MS, () => walkToFight(ui, run, strides + 1));
}

function strideFrom({ packs, position }: View): Command {
  const nearest = position && best(packs, (pack) => -distance(pack, position));
  return nearest ? { type: "travel", x: nearest.x, y: nearest.y } : { type: "explore" };
}

import type { StageKind } from "../../core/index.js";
import { sum } from "../../lib/index.js";
import { gateLabel } from "../../text/index.js";
import type { Session } from "../scene/index.js";
import { Dialog } from "../widgets/index.js";

/** Under this percentage of the party's HP, a bout is not walked into unwarned. */
const LOW_HP = 70;

/** Goes on to a gate, asking first if the party is hurt and a fight with no way out lies behind it. */
export function approachGate({ ui, say, run }: Session, to: StageKind, go: (warned: boolean) => void): void {
  const { t } = say;
  const { party } = run.view;
  const percent = Math.floor((100 * sum(party, ({ hp }) => hp)) / sum(party, ({ maxHp }) => maxHp));
  if ((to !== "elite" && to !== "boss") || percent >= LOW_HP) return go(false);
  ui.push(
    new Dialog(ui, {
      title: gateLabel(say, { to }),
      text: [
        { text: t("run.bout.hurt", { percent }), style: "warning" },
        t("run.bout.no-retreat"),
        { text: t("run.bout.advice", { key: ui.keyLabel("inventory") }), style: "dim" },
      ],
      choices: [{ label: t("run.bout.wait") }, { label: t("run.bout.go"), choose: () => go(true) }],
      numbered: true,
      style: "warning",
    }),
  );
}

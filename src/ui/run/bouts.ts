import type { StageKind } from "../../core/index.js";
import { sum } from "../../lib/index.js";
import { gateLabel, isEstimable, present } from "../../text/index.js";
import { type Session, span } from "../scene/index.js";
import { Dialog } from "../widgets/index.js";

/** Under this percentage of the party's HP, a bout is not walked into unwarned. */
const LOW_HP = 70;

/** Goes on to a gate, asking first if the party is hurt or outmatched and a fight with no way out lies behind it. */
export function approachGate({ ui, say, run }: Session, to: StageKind, go: (warned: boolean) => void): void {
  const { t } = say;
  const { party, gates, choices } = run.view;
  const percent = Math.floor((100 * sum(party, ({ hp }) => hp)) / sum(party, ({ maxHp }) => maxHp));
  // Only an Elite's gate has a threat.
  const threat = [...gates, ...choices].find((each) => each.threat !== undefined)?.threat ?? 0;
  const warnings = present([
    (to === "elite" || to === "boss") && percent < LOW_HP && t("run.bout.hurt", { percent }),
    to === "elite" && threat >= 100 && isEstimable(say, run.view) && t("run.bout.outmatched"),
  ]);
  if (warnings.length === 0) return go(false);
  ui.push(
    new Dialog(ui, {
      title: gateLabel(say, { to }),
      text: [
        ...warnings.map((text) => span(text, "warning")),
        t("run.bout.no-retreat"),
        { text: t("run.bout.advice", { key: ui.keyLabel("inventory") }), style: "dim" },
      ],
      choices: [{ label: t("run.bout.wait") }, { label: t("run.bout.go"), choose: () => go(true) }],
      numbered: true,
      style: "warning",
    }),
  );
}

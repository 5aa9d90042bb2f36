// The numbers that an author's words leave to a name, such as Burn or Focus.

import { type Effect, STATUS, type Words } from "../../core/index.js";
import type { Voice } from "../voice.js";
import { commas, present } from "./description.js";
import { type Affliction, describeAmount, summarise, termsOf } from "./effects.js";

type Trigger = Extract<Effect, { type: "on" }>;

/** As `summarise`, for something of the party's, followed by those numbers. */
export function summariseInFull(say: Voice, thing: { text?: Words; effects: readonly Effect[] }): string[] {
  const triggers = thing.text ? thing.effects.filter((effect) => effect.type === "on") : [];
  const figures = triggers.flatMap((trigger) =>
    trigger.deeds.map((deed) =>
      deed.type === "focus"
        ? say.t("effect.figures.focus", { points: say.content.rules.battle.focus })
        : deed.type === "afflict" && statusFigures(say, deed, trigger),
    ),
  );
  return [...summarise(say, thing), ...new Set(present(figures))];
}

/** A status that comes with a hit follows the risk of that hit, as `atRisk` has it. */
function statusFigures(say: Voice, deed: Affliction, { hook, when }: Trigger): string {
  const { t } = say;
  const { safeChance, riskyTurns } = say.content.rules.battle.statuses;
  const { status, does, dose, turns } = termsOf(say, deed);
  const isStun = deed.status === STATUS.stun;
  const risk = hook === "hit" ? (when?.risk ?? "any") : "normal";
  const text = isStun
    ? t("effect.figures.stun")
    : commas(
        ...does,
        dose && t("effect.figures.dose", { amount: describeAmount(say, dose) }),
        t("effect.figures.turns", { turns: turns + (risk === "risky" ? riskyTurns : 0) }),
      );
  const risks = present([
    risk === "any" && !isStun && t("effect.figures.risky", { turns: turns + riskyTurns }),
    (risk === "any" || risk === "safe") && t("effect.figures.safe", { percent: safeChance }),
  ]).join("; ");
  return t("effect.figures.status", { status, detail: risks ? t("effect.figures.by-risk", { text, risks }) : text });
}

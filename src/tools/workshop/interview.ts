import { findNamed } from "../../content/index.js";
import type { Monster } from "../../core/index.js";
import type { Voice } from "../../text/index.js";
import type { Design } from "./design.js";
import { FIELD_NAMES, type FieldName, fieldOf } from "./fields.js";
import { specialLines } from "./specials.js";

export interface Interviewer {
  /** Throws if no answer will ever come. */
  ask(prompt: string): Promise<string>;
  tell(...lines: string[]): void;
  /** Says why an answer was no good. The question is then asked again, unless this throws. */
  object(reason: string): void;
  /** Why this id cannot be had, if it cannot. */
  vetId(id: string): string | null;
}

/** Asks for every field, offering a value that Enter accepts. A name among `planned` starts from that design. */
export async function interview(
  say: Voice,
  design: Design,
  io: Interviewer,
  { named, planned }: { named: boolean; planned: readonly Monster[] },
): Promise<void> {
  const { t } = say;
  io.tell(t("workshop.ask.intro"));
  for (const name of FIELD_NAMES) {
    if (fieldOf(name).extra || (name === "name" && named)) continue;
    const offered = name === "name" ? "" : design.suggest(name);
    const choices = fieldOf(name).choices?.(say.content).join(", ") ?? "";
    const prompt = t.plain(`${t(`workshop.field.${name}`, { choices })}${offered && ` [${offered}]`}: `);
    for (;;) {
      const answer = (await io.ask(prompt)).trim() || offered;
      if (answer === "?") {
        io.tell(...helpFor(say, name));
        continue;
      }
      const plan = name === "name" ? findNamed(planned, answer) : undefined;
      if (plan) {
        design.startFrom(plan);
        io.tell(t("workshop.ask.planned", { name: t.words(plan.name) }));
        break;
      }
      const objection = design.answer(name, answer) ?? (name === "id" ? io.vetId(design.monster.id) : null);
      if (objection === null) break;
      io.object(objection);
    }
  }
}

function helpFor(say: Voice, name: FieldName): string[] {
  return name === "special" ? specialLines(say) : [say.t(`workshop.about.${name}`)];
}

import type { Description } from "../../text/index.js";
import type { Line, Style, Ui } from "../app/index.js";
import { Dialog } from "../widgets/index.js";

export function headingOf({ title, kind }: Description, style: Style = "strong"): Line {
  return [
    { text: title, style },
    { text: kind && `  ${kind}`, style: "dim" },
  ];
}

/** All but the title. */
export function descriptionText({ kind, facts, flavour }: Description): Line[] {
  const aside = (text: string | null): Line[] => (text ? [{ text, style: "dim" }] : []);
  return [...aside(kind), ...facts, ...aside(flavour)];
}

/** Opens a page about something, and about whatever goes with it. */
export function showDescription(ui: Ui, main: Description, ...related: Description[]): void {
  const more = related.flatMap((each) => ["", headingOf(each), ...each.facts]);
  ui.push(new Dialog(ui, { title: main.title, text: [...descriptionText(main), ...more], width: 74 }));
}

import art from "../../../data/ui/title.json" with { type: "json" };
import { RISKS } from "../../core/index.js";
import { type Canvas, type Color, type Ui, widthOf } from "../app/index.js";

const LOGO_COLORS: readonly Color[] = ["title", "accent", "orange"];
const RULE = "─".repeat(12);

/** The game's name, and under it the game in one line: its three risks. */
export function drawTitle(canvas: Canvas, { t, ascii, content }: Ui): void {
  const { logo } = ascii ? art.ascii : art.unicode;
  logo.forEach((row, y) => canvas.line(y, row, LOGO_COLORS[y], "center"));
  const subtitle = { text: `   ${t("menu.subtitle")}   `, style: { fg: "strong", bold: true } } as const;
  canvas.line(logo.length, [RULE, subtitle, RULE], "border", "center");
  const risks = RISKS.map((risk) => {
    const { chance, factor } = content.rules.risks[risk];
    return { text: `  ${t(`terms.risk.${risk}`)} ${chance}% x${factor}  `, style: risk };
  });
  canvas.line(logo.length + 1, risks, "text", "center");
}

/** Lit from above, and standing on the bottom row. */
export function drawArena(canvas: Canvas, { ascii }: Ui): void {
  const { arena } = ascii ? art.ascii : art.unicode;
  const left = (canvas.width - Math.max(...arena.map((row) => widthOf(row)))) >> 1;
  arena.forEach((row, y) =>
    canvas.text(left, canvas.height - arena.length + y, row, y < arena.length / 2 ? "door" : "wall"),
  );
}

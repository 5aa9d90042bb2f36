import logos from "../../../data/ui/title.json" with { type: "json" };
import { RISKS } from "../../core/index.js";
import { type Canvas, type Color, type Line, type Ui, widthOf } from "../app/index.js";

const LOGO_COLORS: readonly Color[] = ["title", "accent", "orange"];
const LONGEST_RULE = 12;

/** The rows that `drawTitle` takes. */
export const TITLE_ROWS = 5;

/** The game's name, and under it the game in one line: its three risks. */
export function drawTitle(canvas: Canvas, { t, content }: Ui): void {
  const hasBlocks = canvas.glyphSet === "unicode" || canvas.glyphSet === "console";
  const logo = logos[hasBlocks ? "unicode" : "ascii"].find(([row = ""]) => widthOf(row) <= canvas.width);
  logo?.forEach((row, y) => canvas.line(y, row, LOGO_COLORS[y], "center"));
  const subtitle = { text: `   ${t("menu.subtitle")}   `, style: { fg: "strong", bold: true } } as const;
  const rule = "─".repeat(Math.min(LONGEST_RULE, (canvas.width - widthOf(subtitle) - 2) >> 1));
  canvas.line(3, [rule, subtitle, rule], "border", "center");
  const risks = (isFull: boolean): Line =>
    RISKS.map((risk) => {
      const { chance, factor } = content.rules.risks[risk];
      const odds = `${t(`terms.risk.${risk}`)} ${chance}%`;
      return { text: isFull ? `  ${odds} ×${factor}  ` : ` ${odds} `, style: risk };
    });
  canvas.line(4, risks(widthOf(risks(true)) <= canvas.width), "text", "center");
}

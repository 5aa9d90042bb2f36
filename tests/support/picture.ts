import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import themes from "../../data/ui/themes.json" with { type: "json" };
import { best } from "../../src/lib/index.js";
import type { Emulator } from "./emulator.js";

const CELL = { width: 10, height: 20 };
const MARGIN = 10;
const FONTS = "'DejaVu Sans Mono',Menlo,Consolas,D2Coding,'Noto Sans Mono CJK KR','NanumGothicCoding',monospace";
const BASIC =
  "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff";

/** Blocks and borders are drawn as shapes, as terminals draw them: a font leaves gaps. Each is [x, y, width, height, opacity]. */
const BLOCKS: Record<string, number[]> = {
  "█": [0, 0, 10, 20, 1],
  "▇": [0, 2.5, 10, 17.5, 1],
  "▓": [0, 0, 10, 20, 0.75],
  "▒": [0, 0, 10, 20, 0.5],
  "░": [0, 0, 10, 20, 0.3],
  "▀": [0, 0, 10, 10, 1],
  "▄": [0, 10, 10, 10, 1],
  "▌": [0, 0, 5, 20, 1],
  "▐": [5, 0, 5, 20, 1],
};
const STROKES = [
  "m0 10h10",
  "m5 0v20",
  "m5 20v-10h5",
  "m5 20v-10h-5",
  "m5 0v10h5",
  "m5 0v10h-5",
  "m5 0v20m0-10h5",
  "m5 0v20m0-10h-5",
];
const BORDERS = [
  { glyphs: "─│┌┐└┘├┤", weight: 1 },
  { glyphs: "─│╭╮╰╯", weight: 1 },
  { glyphs: "━┃┏┓┗┛", weight: 3 },
  { glyphs: "═║╔╗╚╝", weight: 4, double: true },
];

/** xterm's palette. */
export function hexOf(color: number) {
  if (color < 16) return `#${BASIC.split(" ")[color]}`;
  const cube = (step: number) => [0, 95, 135, 175, 215, 255][Math.floor((color - 16) / step) % 6]!;
  const levels = color >= 232 ? Array<number>(3).fill(8 + (color - 232) * 10) : [cube(36), cube(6), cube(1)];
  return `#${levels.map((level) => level.toString(16).padStart(2, "0")).join("")}`;
}

function drawGlyph(cell: ReturnType<Emulator["cell"]>, x: number, y: number, ink: string, paper: string) {
  const block = BLOCKS[cell.char];
  if (block) {
    const [left = 0, top = 0, width, height, opacity] = block;
    return `<rect x="${x + left}" y="${y + top}" width="${width}" height="${height}" fill="${ink}" opacity="${opacity}"/>`;
  }
  const border = BORDERS.find(({ glyphs }) => glyphs.includes(cell.char));
  if (border) {
    const path = `M${x} ${y}${STROKES[border.glyphs.indexOf(cell.char)]}`;
    const stroke = (color: string, weight: number) => `<path d="${path}" stroke="${color}" stroke-width="${weight}"/>`;
    return stroke(ink, border.weight) + (border.double ? stroke(paper, 2) : "");
  }
  const looks = [
    cell.bold && ' font-weight="bold"',
    cell.faint && ' opacity=".55"',
    cell.underline && ' text-decoration="underline"',
  ];
  const glyph = /[<>&]/.test(cell.char) ? `&#${cell.char.charCodeAt(0)};` : cell.char;
  return `<text x="${x + (CELL.width * cell.width) / 2}" y="${y + 15}" fill="${ink}"${looks.filter(Boolean).join("")}>${glyph}</text>`;
}

/** Of the themes' backgrounds, the one that the screen shows most. */
function pageOf(screen: Emulator) {
  const { cols, rows } = screen.xterm;
  const shown = Array.from({ length: cols * rows }, (_, at) => screen.cell(at % cols, Math.floor(at / cols)).bg);
  const count = (color: number) => shown.filter((each) => each === color).length;
  return best([-1, ...themes.dark.colors.background, ...themes.light.colors.background], count)!;
}

function drawScreen(screen: Emulator) {
  const { cols, rows } = screen.xterm;
  const colorOf = (color: number, own: number) => hexOf(color < 0 ? own : color);
  const page = colorOf(pageOf(screen), 0);
  const backs = [
    `<rect x="${-MARGIN}" y="${-MARGIN}" width="${cols * CELL.width + 2 * MARGIN}" height="${rows * CELL.height + 2 * MARGIN}" fill="${page}"/>`,
  ];
  const glyphs: string[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < cols; column++) {
      const cell = screen.cell(column, row);
      const [x, y] = [column * CELL.width, row * CELL.height];
      const colors = [colorOf(cell.fg, 7), cell.bg < 0 ? page : hexOf(cell.bg)];
      const [ink = "", paper = ""] = cell.inverse ? colors.reverse() : colors;
      if (paper !== page)
        backs.push(
          `<rect x="${x}" y="${y}" width="${CELL.width * cell.width}" height="${CELL.height}" fill="${paper}"/>`,
        );
      if (cell.char.trim()) glyphs.push(drawGlyph(cell, x, y, ink, paper));
    }
  }
  return backs.join("") + glyphs.join("");
}

/** Screens side by side, in rows no wider than this. */
const WIDEST = 1700;

export function svgOf(...screens: Emulator[]) {
  let [x, y, width, height] = [0, 0, 0, 0];
  const placed = screens.map((screen) => {
    const [across, down] = [screen.xterm.cols * CELL.width + 2 * MARGIN, screen.xterm.rows * CELL.height + 2 * MARGIN];
    if (x > 0 && x + across > WIDEST) [x, y] = [0, height + MARGIN];
    const group = `<g transform="translate(${x + MARGIN} ${y + MARGIN})">${drawScreen(screen)}</g>`;
    [width, height] = [Math.max(width, x + across), Math.max(height, y + down)];
    x += across + MARGIN;
    return group;
  });
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" fill="none" ` +
    `font-family="${FONTS}" font-size="16" text-anchor="middle" shape-rendering="crispEdges">${placed.join("\n")}</svg>\n`
  );
}

export const pngOf = (svg: string) => execFileSync("rsvg-convert", { input: svg, maxBuffer: 1 << 26 });

/** Writes an .svg or a .png of one screen or several. */
export function savePicture(file: string, ...screens: Emulator[]) {
  const svg = svgOf(...screens);
  writeFileSync(file, file.endsWith(".png") ? pngOf(svg) : svg);
}

import { WebglAddon } from "@xterm/addon-webgl";
import { Terminal } from "@xterm/xterm";

const FONTS = "Mono, Hangul, HangulRare, monospace";
/** The font's cell, in ems. */
const CELL = { width: 0.602, height: 1.164 };
const FONT_STEP = 0.25;
const LARGEST_FONT = 22;
const SMALLEST_FONT = 6;

type Grid = [columns: number, rows: number];

/** The game's smallest windows: upright, and on its side. */
const LEAST: Grid[] = [
  [40, 30],
  [64, 16],
];
/** The grid to aim for, and the font below which it is not worth having. */
const AIMS = { touch: { grid: [80, 24], font: 16 }, desk: { grid: [120, 36], font: 14 } } as const;

export async function openScreen(box: HTMLElement): Promise<Terminal> {
  // The cell is measured once, so the font must be there first. Without it the system's is used.
  await Promise.allSettled(["", "bold"].map((weight) => document.fonts.load(`${weight} 16px Mono`)));
  Terminal.strings.promptLabel = box.dataset.label ?? "";
  addNonceToStyles();
  const terminal = new Terminal({
    fontFamily: FONTS,
    scrollback: 0,
    drawBoldTextInBrightColors: false,
    cursorStyle: "underline",
    cursorInactiveStyle: "underline",
    theme: { background: "#121212" },
  });
  terminal.open(box);
  try {
    // It draws boxes and blocks itself, so that they meet exactly. Disposing of it brings back plain text.
    const webgl = new WebglAddon();
    webgl.onContextLoss(() => webgl.dispose());
    terminal.loadAddon(webgl);
  } catch {
    // The browser has no WebGL.
  }
  // Hangul is fetched when it is first drawn.
  document.fonts.addEventListener("loadingdone", () => {
    terminal.options.fontFamily = terminal.options.fontFamily === FONTS ? `${FONTS}, serif` : FONTS;
  });
  return terminal;
}

/** Chooses the font's size and the grid, so that the game fills the box and is never too small to play. */
export function fit(terminal: Terminal, box: HTMLElement, isTouch: boolean): void {
  const { clientWidth: width, clientHeight: height } = box;
  const fontFor = ([columns, rows]: Readonly<Grid>): number =>
    Math.min(width / columns / CELL.width, height / rows / CELL.height);
  const aim = AIMS[isTouch ? "touch" : "desk"];
  const wanted = Math.min(LARGEST_FONT, Math.max(aim.font, fontFor(aim.grid)), Math.max(...LEAST.map(fontFor)));
  // A browser rounds cells to its pixels in a way of its own, so the arithmetic is only a start.
  for (let size = Math.max(SMALLEST_FONT, wanted - (wanted % FONT_STEP)); ; size -= FONT_STEP) {
    terminal.options.fontSize = size;
    const cell = cellOf(terminal);
    const [columns, rows] = [Math.floor((width + 0.5) / cell.width), Math.floor((height + 0.5) / cell.height)];
    if (size <= SMALLEST_FONT || LEAST.some((least) => columns >= least[0] && rows >= least[1]))
      return terminal.resize(Math.max(columns, 1), Math.max(rows, 1));
  }
}

/** In CSS pixels, with the corner of the first cell. */
export function cellOf(terminal: Terminal): { left: number; top: number; width: number; height: number } {
  const { left, top, width, height } = (
    terminal.element?.querySelector(".xterm-screen") as Element
  ).getBoundingClientRect();
  return { left, top, width: width / terminal.cols, height: height / terminal.rows };
}

/** xterm.js makes style elements, which the content security policy allows only with the page's nonce. */
function addNonceToStyles(): void {
  const { nonce } = document.querySelector("script") as HTMLScriptElement;
  const create = document.createElement.bind(document);
  document.createElement = (tag: string): HTMLElement => Object.assign(create(tag), tag === "style" && { nonce });
}

import type { Terminal } from "@xterm/xterm";
import { cellOf } from "./screen.js";

/** The numbers of a terminal's mouse buttons. */
const [CLICK, WHEEL_UP, WHEEL_DOWN] = [0, 64, 65];
/** In CSS pixels: how far a tap may slip, and how far a swipe goes for each step of the wheel. */
const SLIP = 12;
const STEP = 28;

/** Makes a tap a click and a swipe the wheel. xterm.js would take the focus, and so open the keyboard. */
export function hearTouches(terminal: Terminal, box: HTMLElement, send: (keys: string) => void): void {
  let finger: { x: number; y: number; scrolledTo: number; isTap: boolean } | null = null;
  const report = (button: number, { x, y }: { x: number; y: number }): void => {
    const { left, top, width, height } = cellOf(terminal);
    const at = (cells: number, most: number): number => Math.max(1, Math.min(most, Math.floor(cells) + 1));
    send(`\x1b[<${button};${at((x - left) / width, terminal.cols)};${at((y - top) / height, terminal.rows)}M`);
  };
  const on = (type: "touchstart" | "touchmove" | "touchend", hear: (touch: Touch, event: TouchEvent) => void): void =>
    box.addEventListener(
      type,
      (event) => {
        event.stopPropagation();
        hear(event.changedTouches[0] as Touch, event);
      },
      { capture: true, passive: type !== "touchend" },
    );

  // Two fingers are the browser's, to zoom with.
  on("touchstart", ({ clientX: x, clientY: y }, { touches }) => {
    finger = touches.length === 1 ? { x, y, scrolledTo: y, isTap: true } : null;
  });
  on("touchmove", ({ clientX: x, clientY: y }) => {
    if (!finger) return;
    if (Math.hypot(x - finger.x, y - finger.y) > SLIP) finger.isTap = false;
    while (Math.abs(y - finger.scrolledTo) >= STEP) {
      const way = Math.sign(y - finger.scrolledTo);
      finger.scrolledTo += way * STEP;
      report(way > 0 ? WHEEL_UP : WHEEL_DOWN, finger);
    }
  });
  on("touchend", (_, event) => {
    if (event.cancelable) event.preventDefault();
    if (finger?.isTap) report(CLICK, finger);
    finger = null;
  });
}

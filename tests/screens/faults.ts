// What no frame may have, read from the marks that drawing it left.

import { formOf, THUMB_ROWS, widthOf } from "../../src/ui/index.js";
import type { Mark, Rect } from "../../src/ui/canvas/index.js";

const holds = ({ x, y, width, height }: Rect, at: { x: number; y: number }) =>
  at.x >= x && at.x < x + width && at.y >= y && at.y < y + height;

/** Lines, bars, fills and grains of sand, which text may be laid over. */
const BACKDROP = /[\s·─-▟]/;

/**
 * - Text drawn over other text, with nothing laid between them.
 * - Text that runs out of its region.
 * - Text cut short, unless looking it up gives the whole or a click on it opens something.
 * - In a narrow window, a target too low for a thumb.
 */
export function faultsIn(marks: readonly Mark[], window: { width: number; height: number }) {
  type Fault = { at: { x: number; y: number }; what: string; isCut?: boolean };
  const written = Array.from({ length: window.height }, () => new Array<string | undefined>(window.width));
  let faults: Fault[] = [];
  let targets: Rect[] = [];
  for (const mark of marks) {
    const { x, y, width, height } = mark.rect;
    if (mark.kind === "click" && width > 0 && height > 0) targets.push(mark.rect);
    if (mark.kind === "cover") {
      for (const row of written.slice(y, y + height)) row.fill(undefined, x, x + width);
      // What lies under an overlay is checked where it is on top.
      if (width === window.width && height === window.height) [faults, targets] = [[], []];
    }
    if (mark.kind !== "text") continue;
    const text = JSON.stringify(mark.text.trim());
    let left = x;
    for (const glyph of mark.text) {
      const at = { x: left, y };
      left += widthOf(glyph);
      const isInk = !BACKDROP.test(glyph);
      if (!holds(mark.clip, at) || !holds(mark.clip, { x: left - 1, y })) {
        if (isInk) faults.push({ at, what: `${text} runs out of its region` });
        continue;
      }
      const under = written[y]![at.x];
      if (under && under !== text) faults.push({ at, what: `${text} is drawn over ${under}` });
      written[y]!.fill(isInk ? text : undefined, at.x, left);
      if (glyph === "…" && !mark.whole) faults.push({ at, what: `${text} is cut short`, isCut: true });
    }
  }
  const low = formOf(window) === "narrow" ? targets.filter(({ height }) => height < THUMB_ROWS) : [];
  return [
    ...new Set([
      ...faults
        .filter(({ at, isCut }) => !isCut || !targets.some((target) => holds(target, at)))
        .map(({ what }) => what),
      ...low.map(
        ({ x, y }) => `the target at ${x},${y} (${written[y]?.slice(x).find(Boolean)}) is too low for a thumb`,
      ),
    ]),
  ];
}

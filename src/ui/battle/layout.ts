// Where the parts of the battle screen go. The units are placed inside the field by field/formation.ts.

import { clamp } from "../../lib/index.js";
import { formOf, logRowsIn, runLayout, type Size, strip, THUMB_ROWS } from "../app/index.js";
import { SPRITE } from "../art/index.js";
import type { Rect } from "../canvas/index.js";
import { PLATE_ROWS } from "./field/formation.js";

/** The rows of the panel's parts, from the top. There are three options. */
export interface PanelRows {
  actions: number;
  about: number;
  option: number;
}

export interface Layout extends Record<"header" | "field" | "bar" | "panel" | "log", Rect> {
  rows: PanelRows;
}

export interface Needs {
  /** On the larger side. */
  units: number;
  hasBar: boolean;
  hasRelics: boolean;
  /** For a hint or a remark. */
  logRows: number;
  /** Hints will come and go, so they have a row of their own and the field need not move for each. */
  isLearning: boolean;
}

/** From these sizes on, the log stands beside the options, each option has two rows, and relics have their pictures. */
const ROOMY = { logWidth: 170, optionHeight: 46, shelfHeight: 52 };

export function layOut(window: Size, needs: Needs): Layout {
  const form = formOf(window);
  if (form === "short") return besideField(window, needs);
  const { width, height } = runLayout(window).scene;
  const isNarrow = form === "narrow";
  const rows = isNarrow
    ? { actions: THUMB_ROWS, about: height > 30 ? 2 : 1, option: THUMB_ROWS }
    : { actions: 1, about: 1, option: height >= ROOMY.optionHeight ? 2 : 1 };
  const panelRows = rows.actions + rows.about + 3 * rows.option;
  const barRows =
    needs.hasRelics && form === "large" && height >= ROOMY.shelfHeight ? SPRITE.small.height : Number(needs.hasBar);
  const isLogBeside = width >= ROOMY.logWidth;
  const left = height - 1 - barRows - panelRows;
  const usual = Math.min(logRowsIn(window, 2), form === "large" ? 4 : 3);
  const hintRows = !needs.isLearning || form === "large" ? 0 : isNarrow ? 2 : 1;
  const wanted = Math.min(usual + hintRows, left - needs.units * PLATE_ROWS);
  const logRows = isLogBeside ? 0 : Math.max(needs.logRows, wanted);
  const panel = strip(window, height - logRows - panelRows, panelRows);
  const split = Math.floor(width * 0.55);
  return {
    header: strip(window, 0, 1),
    field: { x: 0, y: 1, width, height: left - logRows },
    bar: strip(window, panel.y - barRows, barRows),
    panel: isLogBeside ? { ...panel, width: split - 2 } : panel,
    log: isLogBeside ? { ...panel, x: split + 1, width: width - split - 2 } : strip(window, height - logRows, logRows),
    rows,
  };
}

/** A short window has the options at the right of the field. */
function besideField(window: Size, needs: Needs): Layout {
  const { width, height } = runLayout(window).scene;
  const [barRows, logRows] = [Number(needs.hasBar), Math.max(2, needs.logRows)];
  const body = height - 1 - barRows - logRows;
  const panelWidth = clamp(width - 46, 26, 44);
  const option = body >= 11 ? 3 : 2;
  return {
    header: strip(window, 0, 1),
    field: { x: 0, y: 1, width: width - panelWidth - 1, height: body },
    panel: { x: width - panelWidth, y: 1, width: panelWidth, height: body },
    bar: strip(window, 1 + body, barRows),
    log: strip(window, height - logRows, logRows),
    rows: { actions: 1, about: clamp(body - 1 - 3 * option, 1, 4), option },
  };
}

// blessed moves to the start of each changed row before it moves to the change, and states a whole look, after a reset,
// whenever any part of it differs. This leaves out what has no effect, which is a quarter of a lit step.
import { getOrCreate } from "../../lib/index.js";

const CSI = "\x1b[";

/** The parameters that set each part of a look; empty for the terminal's own. */
interface Look {
  flags: string;
  background: string;
  foreground: string;
}

const PLAIN: Look = { flags: "", background: "", foreground: "" };
/** In the order that blessed writes them. */
const LOOK = /^(\d\b(?:;\d\b)*)?;?(48;5;\d+|4\d|10\d)?;?(.*)$/;

/** `frame` is all that one render wrote. It begins and ends with the terminal in its plain look. */
export function shorten(frame: string): string {
  const looks = new Map([["", PLAIN]]);
  const [start = "", ...pieces] = frame.split(CSI);
  let [short, move] = [start, ""];
  let [shown, wanted] = [PLAIN, PLAIN];
  for (const piece of pieces) {
    const end = piece.search(/[A-Za-z]/);
    const [command, text] = [piece[end], piece.slice(end + 1)];
    if (command === "H") move = CSI + piece.slice(0, end + 1);
    else if (command === "m") wanted = getOrCreate(looks, piece.slice(0, end), () => lookOf(piece.slice(0, end)));
    const rest = command === "H" || command === "m" ? text : CSI + piece;
    if (rest === "") continue;
    short += move;
    move = "";
    if (!isSameBlank(shown, wanted, rest)) {
      short += change(shown, wanted);
      shown = wanted;
    }
    short += rest;
  }
  return short + move + change(shown, wanted);
}

function lookOf(parameters: string): Look {
  const [, flags = "", background = "", foreground = ""] = LOOK.exec(parameters) ?? [];
  return { flags, background, foreground };
}

/** A plain space shows nothing but its background. */
function isSameBlank(shown: Look, wanted: Look, text: string): boolean {
  return shown.background === wanted.background && !shown.flags && !wanted.flags && /^ +$/.test(text);
}

function change(from: Look, to: Look): string {
  if (from === to) return "";
  if (to === PLAIN) return `${CSI}m`;
  const isReset = from.flags !== "" && from.flags !== to.flags;
  const base = isReset ? PLAIN : from;
  let parameters = isReset ? ";0" : "";
  if (to.flags !== base.flags) parameters += `;${to.flags}`;
  if (to.background !== base.background) parameters += `;${to.background || 49}`;
  if (to.foreground !== base.foreground) parameters += `;${to.foreground || 39}`;
  return `${CSI}${parameters.slice(1)}m`;
}

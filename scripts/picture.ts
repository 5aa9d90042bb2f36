// Turns what a terminal shows into a picture.
//   tmux capture-pane -ep | npx tsx scripts/picture.ts screen.png [columns rows]
// An .svg needs nothing else; a .png needs rsvg-convert (Debian: librsvg2-bin) and fonts with Hangul.
import { text } from "node:stream/consumers";
import { Emulator } from "../tests/support/emulator.js";
import { savePicture } from "../tests/support/picture.js";

const [file = "screen.svg", columns = "80", rows = "24"] = process.argv.slice(2);
const screen = new Emulator(Number(columns), Number(rows));
screen.write((await text(process.stdin)).replace(/\n$/, "").replaceAll("\n", "\r\n"));
savePicture(file, screen);

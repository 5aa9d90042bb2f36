// Runs the built program on a pretend terminal, then keeps V8's bytecode for the functions
// that ran. Compiling at launch is slow, and so is loading the bytecode of everything; this is what a player meets first.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { setTimeout } from "node:timers/promises";
import v8 from "node:v8";
import launcher from "../bin/launch.js";

/** Through the menu to a new run, some steps, then exploring and fighting, and Ctrl-C. */
const KEYS = ["j", "\x1b[A", "\r", "\r", ..."lhjk", ..."o2o1\r.".repeat(12), "\x03"];

const home = mkdtempSync(join(tmpdir(), "colosseum-"));
const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode() {} });
const stdout = Object.assign(new PassThrough().resume(), { isTTY: true, columns: 80, rows: 24 });
Object.defineProperties(process, { stdin: { value: stdin }, stdout: { value: stdout } });
process.env = { TERM: "xterm-256color", LANG: "en_US.UTF-8", COLOSSEUM_HOME: home };
// V8 accepts a cache only under the flags it was written with, and the game changes some after its launch.
v8.setFlagsFromString = () => {};

const { keep } = launcher.launch();
process.on("exit", () => {
  keep();
  rmSync(home, { recursive: true, force: true });
});
for (const key of KEYS) {
  await setTimeout(10);
  stdin.write(key);
}
stdin.end();

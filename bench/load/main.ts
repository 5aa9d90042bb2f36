// npm run bench:load [-- --players 50,500 --seconds 12 --connects 2000 --animation on,off --warm-up 600 --soak 180 --profile DIR]
// Loads the built server over loopback, and stops by itself. docs/performance.md has the method.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { must, sum } from "../../src/lib/index.js";
import { loadContent } from "../../src/node/data/index.js";
import { percentile } from "../figures.js";
import { enrol, inTurns, Line, type Member, progressOf } from "./crowd.js";
import { findJourneys } from "./journeys.js";
import { findParts, KEY_EVERY_MS } from "./parts.js";
import { type Arena, reserveCore, startArena, stolenMs, type Usage } from "./server.js";

/** Not timed, while the pace of animation settles. */
const WARM_UP_KEYS = 4;
const TIMED_KEYS = 3000;
const TARGET = { p99: 50, mbEach: 2, kbLeftEach: 1 };
/** Players who began together would all save, and leave each floor, in the same half second. */
const SOAK_STAGGER_KEYS = 30;
const RSS_EVERY_MS = 3000;
const CHURN_ACCOUNTS = 100;
const DEADLINE_MS = 600_000;
const DEADLINE_MS_A_CONNECT = 50;
const MB = 1024 * 1024;

const { values } = parseArgs({
  options: {
    players: { type: "string", default: "50,500" },
    animation: { type: "string", default: "off,on" },
    seconds: { type: "string", default: "12" },
    connects: { type: "string", default: "2000" },
    "warm-up": { type: "string", default: "600" },
    soak: { type: "string", default: "180" },
    profile: { type: "string" },
  },
});
const crowds = values.players.split(",").map((text) => within("players", text, 0, 5000));
const partKeys = WARM_UP_KEYS + (within("seconds", values.seconds, 1, 30) * 1000) / KEY_EVERY_MS;
const connects = within("connects", values.connects, 0, 20_000);
const earlierPlayers = within("warm-up", values["warm-up"], 0, 2000);
const soakKeys = (within("soak", values.soak, 0, 600) * 1000) / KEY_EVERY_MS;
const nodeFlags = values.profile ? ["--cpu-prof", `--cpu-prof-dir=${values.profile}`] : [];

const scratch = mkdtempSync(join(tmpdir(), "colosseum-load-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
process.once("SIGINT", () => process.exit(130));
setTimeout(
  () => quit("The benchmark ran out of time."),
  DEADLINE_MS + soakKeys * KEY_EVERY_MS + connects * DEADLINE_MS_A_CONNECT,
).unref();

const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)}`;
const parts = await findParts(loadContent(), partKeys);
const pinned = reserveCore(availableParallelism());

console.log(`Node ${process.version}, ${machine}; the server ${pinned ? "on one core" : "not pinned to a core"}\n`);
const HEAD = [
  "Players",
  "For",
  "Animation",
  "p50",
  "p99",
  "Slowest",
  "Share of a core",
  "Stolen",
  "CPU a key",
  "Frames a key",
  "RSS each",

  "In battle",
];
for (const cells of [[...HEAD, "Keys saved", "Target"], Array<string>(HEAD.length + 2).fill("---")]) printRow(cells);
if (crowds.some(Boolean)) await playAll();
if (connects > 0) console.log(`\n${await churn()}`);

/** One server for every crowd, the smallest first, since a process does not give back all that it has grown by. */
async function playAll(): Promise<void> {
  const saves = mkdtempSync(join(scratch, "x"));
  const earlier: Member[] = [];
  for (const animation of [false, true]) earlier.push(...(await enrol(saves, parts, earlierPlayers >> 1, animation)));
  const trials = crowds
    .filter(Boolean)
    .sort((a, b) => a - b)
    .flatMap((players) => values.animation.split(",").map((word) => ({ players, animation: word === "on" })))
    .map(({ players, animation }) => ({ players, animation, members: [] as Member[] }));
  for (const trial of trials) trial.members = await enrol(saves, parts, trial.players, trial.animation);
  const journeys = soakKeys > 0 ? await findJourneys(loadContent(), SOAK_STAGGER_KEYS + soakKeys) : [];
  const beginnings = journeys.map((journey) => ({ ...journey, keys: journey.keys.slice(0, 2 * partKeys) }));
  earlier.push(...(await enrol(saves, beginnings, soakKeys > 0 ? earlierPlayers >> 2 : 0, false)));
  const stayers = await enrol(saves, journeys, soakKeys > 0 ? Math.max(...crowds) : 0, false);
  const arena = await startArena(saves, pinned, nodeFlags);
  const fresh = await arena.usage("collect");
  // V8 takes some thousands of keys to compile the game, and a server spends nearly all its life past that point.
  await inTurns(earlier.length, async (index) => {
    const member = must(earlier[index]);
    const line = await Line.open(arena.port, member);
    for (const key of member.part.keys) await line.press(key);
    await line.drop();
  });
  for (const { members, animation } of trials) printRow(await play(arena, fresh, members, animation));
  if (stayers.length > 0) {
    const inBattle = sum(journeys, ({ battleKeys }) => battleKeys) / sum(journeys, ({ keys }) => keys.length);
    printRow(await play(arena, fresh, stayers, false, inBattle));
  }
  console.log(`\n${await weigh(arena, must(trials.at(-1)).members)}`);
  await arena.stop();
}

/** Comes last, since a forced collection throws away compiled code, and the next seconds would be spent making it again. */
async function weigh(arena: Arena, members: Member[]): Promise<string> {
  // What the last crowd left behind takes more than one collection to go.
  await arena.emptied();
  await arena.usage("collect");
  await sleep(1000);
  const empty = await arena.usage("collect");
  const lines = await inTurns(members.length, (index) => Line.open(arena.port, must(members[index])));
  const held = await arena.usage("collect");
  await Promise.all(lines.map((line) => line.drop()));
  return `After a garbage collection, each of ${members.length} players holds ${((held.live - empty.live) / MB / members.length).toFixed(2)} MB.`;
}

/** `battleShare` is for players who do not stay in the mode that they began in. */
async function play(
  arena: Arena,
  fresh: Usage,
  members: Member[],
  animation: boolean,
  battleShare?: number,
): Promise<string[]> {
  const players = members.length;
  const keyCount = must(members[0]).part.keys.length;
  const stagger = battleShare === undefined ? 1 : SOAK_STAGGER_KEYS;
  await arena.emptied();
  // Making and closing hundreds of accounts at once leaves the disk busy, which is the benchmark's doing.
  spawnSync("sync", ["-f", scratch]);
  const lines = await inTurns(players, (index) => Line.open(arena.port, must(members[index])));

  const [seated, framesBefore] = [await arena.usage(), sum(lines, ({ frames }) => frames)];

  // Keys go by the clock, a little unevenly, whether or not the last has been answered.
  const [start, stolenBefore] = [performance.now(), stolenMs()];
  const until = (keys: number): Promise<void> => sleep(start + keys * KEY_EVERY_MS - performance.now());
  const typing = lines.map(async (line, index) => {
    const answers: Promise<number>[] = [];
    const offset = Math.random() * stagger;
    for (const [count, key] of must(members[index]).part.keys.entries()) {
      await until(count + offset + Math.random() * 0.2);
      // Timing a key costs the server a request of its own, so only some are timed. The last shows that all are done.
      const isCrowded = count >= WARM_UP_KEYS && count + offset >= stagger && count + offset <= keyCount + 1;
      const timed = (isCrowded && Math.random() < TIMED_KEYS / (players * partKeys)) || count === keyCount - 1;
      if (timed) answers.push(line.press(key));
      else line.type(key);
    }
    return Promise.all(answers);
  });
  let peak = 0;
  const watch = setInterval(() => void arena.usage().then(({ rss }) => (peak = Math.max(peak, rss))), RSS_EVERY_MS);
  const delays = (await Promise.all(typing).finally(() => clearInterval(watch))).flat();
  // Counted up to the last answer, so that a server which falls behind is charged for every key all the same.
  const [busy, frames] = [await arena.usage(), sum(lines, ({ frames }) => frames) - framesBefore];
  const stolen = (stolenMs() - stolenBefore) / (performance.now() - start);
  const cpuPerKey = (busy.cpuMs - seated.cpuMs) / (players * keyCount);

  await Promise.all(lines.map((line) => line.drop()));
  // The server saves each run as it notices that its line has gone.
  await arena.emptied();
  const progress = await Promise.all(members.map(progressOf));
  const [p99, rssEach] = [percentile(delays, 99), (Math.max(peak, busy.rss) - fresh.rss) / MB / players];
  return [
    String(players),
    `${((keyCount - Math.max(WARM_UP_KEYS, stagger)) * KEY_EVERY_MS) / 1000} s`,
    animation ? "on" : "off",
    `${percentile(delays, 50).toFixed(1)} ms`,
    `${p99.toFixed(1)} ms`,
    `${percentile(delays, 100).toFixed(0)} ms`,
    percent((cpuPerKey * players) / KEY_EVERY_MS),
    percent(stolen),
    `${cpuPerKey.toFixed(2)} ms`,
    (frames / (players * keyCount)).toFixed(1),
    `${rssEach.toFixed(2)} MB`,

    percent(battleShare ?? progress.filter(({ inBattle }) => inBattle).length / players),
    percent(sum(progress, ({ commands }) => commands) / (players * keyCount)),
    p99 < TARGET.p99 && rssEach <= TARGET.mbEach ? "met" : "MISSED",
  ];
}

/**
 * Each visit logs in with a key, opens its saved run and drops. V8 goes on compiling for thousands of visits, so the
 * first round is judged on data alone. The second is judged with its code too, since that must die away.
 */
async function churn(): Promise<string> {
  const saves = mkdtempSync(join(scratch, "x"));
  const members = await enrol(saves, parts, CHURN_ACCOUNTS, true);
  const arena = await startArena(saves, pinned, nodeFlags);
  const visit = async (count: number): Promise<Usage> => {
    await inTurns(count, async (index) => (await Line.open(arena.port, must(members[index % members.length]))).drop());
    await sleep(1000);
    await arena.usage("collect");
    return arena.usage("collect");
  };
  const before = await visit(2 * CHURN_ACCOUNTS);
  const start = performance.now();
  const [between, after] = [await visit(connects), await visit(connects)];
  const rate = (2 * connects) / ((performance.now() - start) / 1000 - 2);
  await arena.stop();
  const leftEach = (from: Usage, to: Usage): { data: number; code: number } => {
    const code = (to.code - from.code) / connects;
    return { data: (to.live - from.live) / connects - code, code };
  };
  const [first, second] = [leftEach(before, between), leftEach(between, after)];
  const met = Math.max(first.data, second.data, second.data + second.code) < TARGET.kbLeftEach * 1024;
  const course = (what: "live" | "rss"): string =>
    `${[before, between, after].map((usage) => (usage[what] / MB).toFixed(1)).join(" to ")} MB`;
  const both = (what: "data" | "code"): string => `${first[what].toFixed(0)} then ${second[what].toFixed(0)} bytes`;
  return [
    `Two rounds of ${connects} connects and disconnects, ${rate.toFixed(0)} a second: live memory ${course("live")}, RSS ${course("rss")}.`,
    `Each connect left ${both("data")} of data, and ${both("code")} of compiled code: ${met ? "met" : "MISSED"}.`,
  ].join("\n");
}

function within(flag: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  return quit(`--${flag} takes a whole number from ${min} to ${max}.`);
}

function quit(message: string): never {
  console.error(message);
  process.exit(2);
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function printRow(cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

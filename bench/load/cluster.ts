// npm run bench:cluster [-- --players 300 --seconds 180 --processes 2]
// Players at two keys a second on several servers and one PostgreSQL, all on this machine, with the crowd itself.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { must, sum } from "../../src/lib/index.js";
import { loadContent } from "../../src/node/data/index.js";
import { openPostgres } from "../../src/server/store/index.js";
import { Postgres } from "../../tests/support/postgres.js";
import { percentile } from "../figures.js";
import { enrol, inTurns, Line, progressOf } from "./crowd.js";
import { BIN, cpuMsOf, serveOn } from "./database-server.js";
import { findJourneys } from "./journeys.js";
import { describeMachine, numberFlags, verdict } from "./options.js";
import { KEY_EVERY_MS } from "./parts.js";

const TARGET = { p99: 100, cpuMs: 2.5, keysASecond: 1.95 };
/** Not measured: players join one by one, and V8 compiles the game. */
const WARM_UP_KEYS = 40;
/** The game drops a key that comes hard on a surprise, and the rest of a journey would then make no sense. */
const LEAST_GAP_MS = 150;
const GIVE_UP_MS = 10_000;

const { players, seconds, processes } = numberFlags({ players: 300, seconds: 180, processes: 2 });
const measuredKeys = (seconds * 1000) / KEY_EVERY_MS;
console.log(describeMachine());
const saves = mkdtempSync(join(tmpdir(), "colosseum-load-"));
process.once("exit", () => rmSync(saves, { recursive: true, force: true }));
const journeys = await findJourneys(loadContent(), WARM_UP_KEYS + measuredKeys);
const members = await enrol(saves, journeys, players, false);
const postgres = await Postgres.start();
const url = await postgres.newDatabase();
execFileSync(process.execPath, [BIN, "admin", "import", "--save-dir", saves], { env: { COLOSSEUM_DATABASE_URL: url } });
const servers = await Promise.all(Array.from({ length: processes }, () => serveOn(url)));
const pids = servers.map(({ child }) => must(child.pid));
const rssMb = (): number =>
  sum(pids, (pid) => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "latin1"))?.[1])) / 1024;
const emptyMb = rssMb();
const lines = await inTurns(players, (index) => Line.open(must(servers[index % processes]).port, must(members[index])));

// Keys go by the clock, but never before the last has its frame, which waits for its commit. So the pace is judged too.
const start = performance.now();
const [from, to] = [WARM_UP_KEYS, WARM_UP_KEYS + measuredKeys].map((keys) => start + keys * KEY_EVERY_MS) as [
  number,
  number,
];
const times: number[] = [];
const counts = { measured: 0, commands: 0 };
const typing = lines.map(async (line, index) => {
  const { keys, idleKeys } = must(journeys[index % journeys.length]);
  let due = start + (index / players) * (WARM_UP_KEYS / 2) * KEY_EVERY_MS;
  for (const [count, key] of keys.entries()) {
    await sleep(Math.max(LEAST_GAP_MS, due + Math.random() * 100 - performance.now()));
    const sentAt = performance.now();
    if (sentAt >= to) return;
    due = Math.max(due + KEY_EVERY_MS, sentAt);
    line.type(key);
    if (sentAt >= from) counts.measured++;
    if (idleKeys.has(count)) continue;
    counts.commands++;
    await Promise.race([line.nextFrame(), sleep(GIVE_UP_MS, null, { ref: false })]);
    // The game may hold a repeated key back on purpose, to see whether it is being held down.
    if (sentAt >= from && key !== keys[count - 1]) times.push(performance.now() - sentAt);
  }
});
const cpuNow = (): [number, number] => [sum(pids, cpuMsOf), cpuMsOf(must(postgres.pid))];
await sleep(from - performance.now());
const before = cpuNow();
await Promise.all(typing);
const [after, mbEach] = [cpuNow(), (rssMb() - emptyMb) / players];
await Promise.all(lines.map((line) => line.drop()));
await Promise.all(servers.map((server) => server.stop("SIGINT")));

const store = await openPostgres(url, () => {});
const progress = await inTurns(players, (index) => {
  const member = must(members[index]);
  return progressOf({ ...member, store: store.filesOf(basename(must(member.store.pathOf(".")))) });
});
await store.close();
await postgres.stop();

const [own = 0, database = 0] = after.map((ms, index) => (ms - must(before[index])) / counts.measured);
const [p50, p99, pace] = [percentile(times, 50), percentile(times, 99), counts.measured / players / seconds];
const stored = sum(progress, ({ commands }) => commands);
console.log(`${players} players for ${seconds} s on ${processes} processes: ${mbEach.toFixed(1)} MB each.`);
console.log(`${counts.commands} keys were meant as commands, and the database holds ${stored} commands.`);
const isQuick = p99 < TARGET.p99 && pace >= TARGET.keysASecond;
console.log(
  `At ${pace.toFixed(2)} keys a second, key to frame: p50 ${p50.toFixed(1)} ms, p99 ${p99.toFixed(1)} ms: ${verdict(isQuick)}.`,
);
console.log(
  `CPU a key: ${(own + database).toFixed(2)} ms, of which the database ${database.toFixed(2)}: ${verdict(own + database <= TARGET.cpuMs)}.`,
);
for (const fault of servers.flatMap(({ faults }) => faults)) console.log(fault);

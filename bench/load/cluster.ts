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

const TARGET = { p99: 100, cpuMs: 2.5 };
/** Not measured: players join one by one, and V8 compiles the game. */
const WARM_UP_KEYS = 40;

const { players, seconds, processes } = numberFlags({ players: 300, seconds: 180, processes: 2 });
const measuredKeys = (seconds * 1000) / KEY_EVERY_MS;
console.log(describeMachine());
const saves = mkdtempSync(join(tmpdir(), "colosseum-load-"));
process.once("exit", () => rmSync(saves, { recursive: true, force: true }));
const members = await enrol(saves, await findJourneys(loadContent(), WARM_UP_KEYS + measuredKeys + 1), players, false);
const postgres = await Postgres.start();
const url = await postgres.newDatabase();
execFileSync(process.execPath, [BIN, "admin", "import", "--save-dir", saves], { env: { COLOSSEUM_DATABASE_URL: url } });
const servers = await Promise.all(Array.from({ length: processes }, () => serveOn(url)));
const pids = servers.map(({ child }) => must(child.pid));
const rssMb = (): number =>
  sum(pids, (pid) => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "latin1"))?.[1])) / 1024;
const emptyMb = rssMb();
const lines = await inTurns(players, (index) => Line.open(must(servers[index % processes]).port, must(members[index])));

// Keys go by the clock, whether or not the last has been answered. Each is timed to the next frame, which waits for its commit.
const start = performance.now();
const until = (keys: number): Promise<void> => sleep(start + keys * KEY_EVERY_MS - performance.now());
const delays: Promise<number>[] = [];
let typed = 0;
const typing = lines.map(async (line, index) => {
  const offset = (index / players) * (WARM_UP_KEYS / 2);
  for (const [count, key] of must(members[index]).part.keys.entries()) {
    if (count + offset >= WARM_UP_KEYS + measuredKeys) return;
    await until(count + offset + Math.random() * 0.2);
    const sentAt = performance.now();
    if (count + offset >= WARM_UP_KEYS) delays.push(line.nextFrame().then(() => performance.now() - sentAt));
    line.type(key);
    typed++;
  }
});
const cpuNow = (): [number, number] => [sum(pids, cpuMsOf), cpuMsOf(must(postgres.pid))];
await until(WARM_UP_KEYS);
const before = cpuNow();
await Promise.all(typing);
// A last key that changed nothing on the screen is never answered, and counts as this slow.
const answered = Promise.all(delays);
await Promise.race([answered, sleep(10_000, null, { ref: false })]);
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

const times = await answered;
const [own = 0, database = 0] = after.map((ms, index) => (ms - must(before[index])) / times.length);
const [p50, p99] = [percentile(times, 50), percentile(times, 99)];
console.log(
  `${players} players for ${seconds} s on ${processes} processes: ${times.length} keys, ${mbEach.toFixed(1)} MB each.`,
);
console.log(
  `${Math.round((100 * sum(progress, ({ commands }) => commands)) / typed)}% of keys were commands that the database holds.`,
);
console.log(`Key to frame: p50 ${p50.toFixed(1)} ms, p99 ${p99.toFixed(1)} ms: ${verdict(p99 < TARGET.p99)}.`);
console.log(
  `CPU a key: ${(own + database).toFixed(2)} ms, of which the database ${database.toFixed(2)}: ${verdict(own + database <= TARGET.cpuMs)}.`,
);
for (const fault of servers.flatMap(({ faults }) => faults)) console.log(fault);

// npm run bench:store [-- --players 300 --seconds 10 --accounts 100000 --scores 1000000]
// The PostgreSQL store alone, with fsync on: a real run's writes, first in a new database and then in a full one.
import { must, sum } from "../../src/lib/index.js";
import { loadContent } from "../../src/node/data/index.js";
import { openPostgres, type WorldStore } from "../../src/server/store/index.js";
import { type Change, createPlayer, memoryStore, type Score } from "../../src/session/index.js";
import { Postgres, query } from "../../tests/support/postgres.js";
import { median, percentile } from "../figures.js";
import { cpuMsOf } from "./database-server.js";
import { describeMachine, numberFlags, verdict } from "./options.js";

const TARGET = { turnsASecond: 3000, leastRatio: 0.9 };
const ROUNDS = 3;

const flags = numberFlags({ players: 300, seconds: 10, accounts: 100_000, scores: 1_000_000 });
console.log(describeMachine());
const { writes, score } = await recordRun();
const postgres = await Postgres.start();
const urls = { new: await postgres.newDatabase(), full: await postgres.newDatabase() };
const stores = { new: await openPostgres(urls.new, () => {}), full: await openPostgres(urls.full, () => {}) };
await fill(urls.new, flags.players, 0);
await fill(urls.full, Math.max(flags.players, flags.accounts), flags.scores);

// In turns, so that a slow spell of the machine falls on both.
const rounds = { new: [] as Round[], full: [] as Round[] };
for (let round = 0; round < ROUNDS; round++)
  for (const kind of ["new", "full"] as const) rounds[kind].push(await measure(stores[kind]));
const figure = (kind: "new" | "full", name: keyof Round): number => median(rounds[kind].map((round) => round[name]));

console.log(
  "| Database | Turns a second | Commit, p99 | Node's CPU a turn | PostgreSQL's | A table | A login's claim |",
);
console.log(`|${" --- |".repeat(7)}`);
for (const kind of ["new", "full"] as const) {
  const label = kind === "new" ? "New" : `${flags.accounts} accounts, ${flags.scores} scores`;
  const times = (["p99", "nodeMs", "postgresMs", "tableMs", "claimMs"] as const).map(
    (name) => `${figure(kind, name).toFixed(name.endsWith("sMs") || name === "nodeMs" ? 3 : 1)} ms`,
  );
  console.log(`| ${[label, figure(kind, "rate").toFixed(0), ...times].join(" | ")} |`);
}
const ratio = figure("full", "rate") / figure("new", "rate");
const bytes = sum(writes.flat(), (change) =>
  Buffer.byteLength("data" in change ? change.data : "text" in change ? change.text : ""),
);
console.log(
  `\nA turn writes ${(bytes / writes.filter(isTurn).length).toFixed(0)} bytes, with its share of checkpoints and the replay.`,
);
console.log(`${TARGET.turnsASecond} turns a second: ${verdict(figure("new", "rate") >= TARGET.turnsASecond)}.`);
console.log(`Full, ${ratio.toFixed(2)} times as fast: ${verdict(ratio >= TARGET.leastRatio)}.`);
await Promise.all([stores.new.close(), stores.full.close()]);
await postgres.stop();

interface Round {
  rate: number;
  p99: number;
  nodeMs: number;
  postgresMs: number;
  tableMs: number;
  claimMs: number;
}

function isTurn([first, ...rest]: readonly Change[]): boolean {
  return first?.type === "append" && first.name === "run.log" && rest.length === 0;
}

function idOf(n: number): string {
  return n.toString(16).padStart(16, "0");
}

/** Every write of one whole run of the built-in player's, from its start to its erasure. */
async function recordRun(): Promise<{ writes: (readonly Change[])[]; score: Score }> {
  const [files, writes] = [memoryStore(), [] as (readonly Change[])[]];
  const write = (changes: readonly Change[]): Promise<void> => (writes.push(changes), files.write(changes));
  const player = createPlayer({ store: { ...files, write }, content: loadContent() });
  const run = await player.start({ seed: "1" });
  for (; !run.ending; await player.saving) run.send({ type: "auto" });
  await player.close();
  return { writes, score: run.ending.score };
}

/** Straight into the tables, with keys and without files. */
async function fill(url: string, accounts: number, scores: number): Promise<void> {
  const id = (n: string): string => `lpad(to_hex(${n}), 16, '0')`;
  const each = `from generate_series(1, ${accounts}) n`;
  await query(
    url,
    `set search_path = colosseum; set session_replication_role = replica; set work_mem = '256MB';
     insert into folders (id) select ${id("n")} ${each};
     insert into accounts select ${id("n")}, 'Bot ' || n, 'bot' || n ${each};
     insert into keys select 'SHA256:' || md5(n::text), ${id("n")}, 'ssh-ed25519', now() ${each};
     insert into scores
       select ${id("n")}, ${id(`n % ${accounts} + 1`)}, '', '', abs(hashint4(n) % 9000), now(), $score$${JSON.stringify(score)}$score$
       from generate_series(1, ${scores}) n;
     insert into bests
       select distinct on (account) account, pack, day, run, points, ended_at from scores order by account, points desc;`,
  );
  for (const command of ["vacuum analyze", "checkpoint"]) await query(url, command);
}

/** Each player waits for one write before the next, as a game does. They begin at different points of the run. */
async function measure(store: WorldStore): Promise<Round> {
  const timed = async <T>(times: number[], work: () => Promise<T>): Promise<T> => {
    const start = performance.now();
    return work().finally(() => times.push(performance.now() - start));
  };
  const [claims, tables, commits]: [number[], number[], number[]] = [[], [], []];
  const leases = [];
  for (let n = 1; n <= flags.players; n++) leases.push(must(await timed(claims, () => store.claim(idOf(n)))));
  for (let n = 0; n < 20; n++) await timed(tables, () => store.table({ pack: null, day: null }));

  const [start, own, theirs] = [performance.now(), process.cpuUsage(), cpuMsOf(must(postgres.pid))];
  const playing = leases.map(async ({ files, account }, index) => {
    let at = Math.floor((index * writes.length) / leases.length);
    for (; performance.now() - start < flags.seconds * 1000; at = (at + 1) % writes.length) {
      const changes = must(writes[at]);
      await (isTurn(changes) ? timed(commits, () => files.write(changes)) : files.write(changes));
      if (at === writes.length - 1)
        await store.post(account.id, { ...score, id: `${account.id}-${performance.now()}` });
    }
  });
  await Promise.all(playing);
  const { user, system } = process.cpuUsage(own);
  return {
    rate: commits.length / ((performance.now() - start) / 1000),
    p99: percentile(commits, 99),
    nodeMs: (user + system) / 1000 / commits.length,
    postgresMs: (cpuMsOf(must(postgres.pid)) - theirs) / commits.length,
    tableMs: median(tables),
    claimMs: median(claims),
  };
}

import { setTimeout as sleep } from "node:timers/promises";
import ssh2, { type ParsedKey } from "ssh2";
import { hash32, must } from "../../src/lib/index.js";
import { loadContent } from "../../src/node/data/index.js";
import { newPrivateKey, publicKeyOf } from "../../src/server/ssh/index.js";
import { openPostgres, type WorldStore } from "../../src/server/store/index.js";
import { unpackReplay, verifyReplay } from "../../src/session/index.js";
import { loadScores } from "../../src/session/score-book.js";
import { type Postgres, query } from "../../tests/support/postgres.js";
import { serveOn, type ServerProcess } from "./database-server.js";
import { FaultPlayer, type Tally } from "./fault-player.js";

const PROCESSES = 3;
/** Every six faults are one of each, in an order from the seed. */
const KINDS = ["kill", "pause", "restart", "kill", "pause", "crash"] as const;
const TURNS_IN_A_RUN = { least: 3, spread: 20 };
const STUCK_MS = 90_000;

export interface TrialOptions {
  players: number;
  faults: number;
  seed: string;
  /** A player's mean wait before a turn. */
  pauseMs: number;
  onFault?(count: number, tally: Tally): void;
}

export interface TrialResult extends Tally {
  faults: Record<(typeof KINDS)[number], number>;
  scores: number;
}

/** The seed chooses the faults and their victims. Where in a turn each one lands is up to the machine. */
export async function runFaultTrial(postgres: Postgres, options: TrialOptions): Promise<TrialResult> {
  let draws = 0;
  const draw = (below: number): number => hash32(`${options.seed} ${draws++}`) % below;
  const url = await postgres.newDatabase();
  const servers = await Promise.all(Array.from({ length: PROCESSES }, () => serveOn(url)));
  const [everyServer, up] = [[...servers], new Set(servers)];
  const store = await openPostgres(url, () => {});
  const tally: Tally = { turns: 0, resumed: 0, abandoned: 0, broken: [] };
  const players = new Map<string, FaultPlayer>();

  const until = async (isDone: () => boolean): Promise<void> => {
    for (const start = performance.now(); !isDone(); await sleep(20))
      if (performance.now() - start > STUCK_MS) throw new Error(`Play did not go on. ${JSON.stringify(tally)}`);
  };
  const somePlay = (): Promise<void> => {
    const goal = tally.turns + players.size;
    return until(() => tally.turns >= goal);
  };
  const pause = async (server: ServerProcess): Promise<void> => {
    up.delete(server);
    server.child.kill("SIGSTOP");
    await sleep(2 * options.pauseMs);
    const [stays, ...movers] = [...players.values()].filter(({ line }) => line?.port === server.port).reverse();
    for (const player of movers.length > 0 ? movers : [stays]) player?.moveOn();
    await somePlay().then(somePlay);
    server.child.kill("SIGCONT");
    up.add(server);
  };
  const strike = async (kind: (typeof KINDS)[number], index: number): Promise<void> => {
    const server = must(servers[index]);
    if (kind === "pause") return pause(server);
    if (kind !== "kill") {
      await postgres.halt(kind === "crash" ? "crash" : "cleanly");
      await sleep(2 * options.pauseMs);
      return postgres.resume();
    }
    up.delete(server);
    await server.stop("SIGKILL");
    up.add((servers[index] = await serveOn(url)));
    everyServer.push(must(servers[index]));
  };

  try {
    for (let n = 0; n < options.players; n++) {
      const privateKey = newPrivateKey();
      const id = await enrol(store, `Bot ${n}`, privateKey);
      const port = (): number | undefined => [...up][Math.floor(Math.random() * up.size)]?.port;
      let runs = 0;
      const turnsInARun = (): number =>
        TURNS_IN_A_RUN.least + (hash32(`${options.seed} ${n} ${runs++}`) % TURNS_IN_A_RUN.spread);
      players.set(id, new FaultPlayer({ ...options, privateKey, files: store.filesOf(id), tally, port, turnsInARun }));
    }
    let finished = 0;
    for (const player of players.values()) void player.play().then(() => finished++);
    const faults = { kill: 0, pause: 0, restart: 0, crash: 0 };
    for (let count = 1, due: (typeof KINDS)[number][] = []; count <= options.faults; count++) {
      await somePlay();
      if (due.length === 0) due = [...KINDS];
      const kind = must(due.splice(draw(due.length), 1)[0]);
      await strike(kind, draw(PROCESSES));
      faults[kind]++;
      options.onFault?.(count, tally);
    }
    await somePlay();
    for (const player of players.values()) player.isFinishing = true;
    await until(() => finished === players.size);
    await Promise.all(servers.map((server) => server.stop("SIGINT")));

    let scores = 0;
    for (const [id, player] of players) scores += await audit(url, store, id, player, tally.broken);
    tally.broken.push(...everyServer.flatMap((server) => server.faults));
    return { ...tally, faults, scores };
  } finally {
    for (const player of players.values()) player.quit();
    await Promise.all(servers.map((server) => server.stop("SIGKILL")));
    await store.close();
  }
}

async function enrol(store: WorldStore, name: string, privateKey: string): Promise<string> {
  const key = publicKeyOf(ssh2.utils.parseKey(privateKey) as ParsedKey);
  const made = await store.create({ name, key, origin: name, most: { inAll: 1e6, fromOriginInADay: 1 } });
  if (typeof made === "string") throw new Error(made);
  return made.id;
}

const content = loadContent();

/** Plays each of an account's replays again by the rules, and gives the number of its scores. */
async function audit(
  url: string,
  store: WorldStore,
  id: string,
  player: FaultPlayer,
  broken: string[],
): Promise<number> {
  const [files, saved] = [store.filesOf(id), await player.saved()];
  if (saved) player.check(saved.info.id, saved.steps);
  const ended: string[] = [];
  for (const { name } of await files.list("runs")) {
    const [, run] = /-(\w+)\.replay$/.exec(name) ?? [];
    if (!run) continue;
    const replay = await unpackReplay(must(await files.read(name)));
    ended.push(run);
    player.check(run, replay.steps.filter(({ command }) => command !== null).length);
    if (verifyReplay(content, replay).kind !== "matched")
      broken.push(`The replay of ${run} does not follow from its commands.`);
  }
  for (const run of player.runs.keys())
    if (run !== saved?.info.id && !ended.includes(run)) broken.push(`Run ${run} is gone.`);
  const shared = await query<{ run: string }>(url, "select run from colosseum.scores where account = $1", [id]);
  const lists = [ended, shared.map(({ run }) => run), (await loadScores(files)).scores.map((score) => score.id)];
  if (new Set(lists.map((runs) => runs.toSorted().join())).size > 1)
    broken.push(`The ended runs, shared scores and own scores of ${id} differ: ${JSON.stringify(lists)}`);
  return shared.length;
}

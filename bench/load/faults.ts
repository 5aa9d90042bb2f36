// npm run bench:faults [-- --players 100 --faults 200 --seed 1]
// Kills and pauses servers and restarts their database under a crowd, and then checks every run and score.
import { Postgres } from "../../tests/support/postgres.js";
import { runFaultTrial } from "./fault-trial.js";
import { describeMachine, numberFlags, verdict } from "./options.js";

const { players, faults, seed } = numberFlags({ players: 100, faults: 200, seed: 1 });
console.log(describeMachine());
const postgres = await Postgres.start();
const result = await runFaultTrial(postgres, {
  ...{ players, faults, seed: String(seed), pauseMs: 500 },
  onFault: (count, { turns }) => count % 20 === 0 && console.error(`${count} faults, ${turns} turns`),
}).finally(() => postgres.stop());

const { kill, pause, restart, crash } = result.faults;
console.log(
  `${players} players on three processes: ${kill} kills, ${pause} pauses, ${restart} restarts and ${crash} crashes of the database.`,
);
console.log(
  `${result.turns} turns were shown, ${result.resumed} of them after waiting for the database, and ${result.scores} runs were scored.`,
);
console.log(`${result.abandoned} connections on paused processes were sent turns after their run had moved.`);
console.log(
  [
    ...result.broken,
    `Turns lost or doubled, and scores missing or doubled: ${result.broken.length}: ${verdict(result.broken.length === 0)}.`,
  ].join("\n"),
);
process.exitCode = Number(result.broken.length > 0);

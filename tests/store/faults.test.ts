import { expect } from "vitest";
import { runFaultTrial } from "../../bench/load/fault-trial.js";
import { usePostgres } from "./support.js";

const postgres = usePostgres();

postgres.test(
  "while processes are killed and paused and the database restarts, no turn or score is lost or doubled",
  async () => {
    const result = await runFaultTrial(await postgres.server(), { players: 8, faults: 6, seed: "short", pauseMs: 60 });
    expect(result).toMatchObject({ broken: [], faults: { kill: 2, pause: 2, restart: 1, crash: 1 } });
    expect(Math.min(result.turns, result.resumed, result.scores)).toBeGreaterThan(0);
  },
);

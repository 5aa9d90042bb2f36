// What the web site costs a visitor and the server. With --quick it takes fewer samples.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { must } from "../../src/lib/index.js";
import { loadContent } from "../../src/node/data/index.js";
import { median, ms, table, times } from "../figures.js";
import { enrol } from "../load/crowd.js";
import { findParts } from "../load/parts.js";
import { startArena } from "../load/server.js";
import { firstScreen } from "./first-screen.js";
import { giveCookies, keyCost, openPage, openTerminal } from "./key-cost.js";

const isQuick = process.argv.includes("--quick");
const [VISITS, WARM_UP_ROUNDS, ROUNDS] = isQuick ? [2, 2, 4] : [7, 10, 30];
const KEYS = 10;

const saves = mkdtempSync(join(tmpdir(), "colosseum-bench-"));
try {
  const parts = await findParts(loadContent(), KEYS);
  const members = await enrol(saves, parts, 2 * parts.length * (WARM_UP_ROUNDS + ROUNDS), false);
  const cookies = await giveCookies(saves, members);
  const arena = await startArena(saves, false, [], ["--http", "0"]);
  const httpPort = must(arena.httpPort);

  const costs = { web: [] as number[], ssh: [] as number[] };
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    // The same keys from the same saves, and each way goes first as often as the other.
    for (const way of round % 2 === 0 ? (["web", "ssh"] as const) : (["ssh", "web"] as const)) {
      const cost = await keyCost(arena, members.splice(0, parts.length), (member) =>
        way === "web" ? openPage(httpPort, must(cookies.get(member))) : openTerminal(arena, member),
      );
      if (round >= WARM_UP_ROUNDS) costs[way].push(cost);
    }
  }
  const [web, ssh] = [median(costs.web), median(costs.ssh)];
  const ratio = median(costs.web.map((cost, round) => cost / must(costs.ssh[round])));
  const first = await firstScreen(httpPort, VISITS);
  await arena.stop();

  console.log(
    table([
      {
        measure: "Bytes before the first screen",
        ours: `${Math.round(first.bytes / 1000)} KB`,
        beside: "",
        target: "300 KB",
        met: first.bytes <= 300_000,
      },
      {
        measure: "First screen at 4 Mbit/s and 100 ms",
        ours: ms(first.ms),
        beside: "",
        target: "2 s",
        met: first.ms < 2000,
      },
      {
        measure: "Server CPU for a key",
        ours: `${ms(web)}, ${times(ratio)}`,
        beside: `SSH ${ms(ssh)}`,
        target: "1x",
        met: ratio <= 1,
      },
    ]),
  );
} finally {
  rmSync(saves, { recursive: true, force: true });
}

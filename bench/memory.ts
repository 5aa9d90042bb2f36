import { setTimeout as sleep } from "node:timers/promises";
import { type Effort, mb, ms, type Row, times } from "./figures.js";
import { Pilot } from "./pilot.js";
import { colosseum, newFolder, node } from "./programs.js";
import { Session } from "./session.js";

const TARGET = 2.2;
/** The later runs' peak over the earlier runs'. Memory rises and falls by about this much between collections. */
const FLAT = 1.1;
/** V8 tidies its heap a few times after the last key, and then sleeps. */
const TIDYING_MS = 30_000;

async function bareMemory(): Promise<number> {
  const session = new Session(
    node("-e", 'setInterval(() => {}, 1e9); process.getBuiltinModule("fs").writeSync(1, "up")'),
  );
  await session.see(/up/);
  const { memory } = session;
  await session.close();
  return memory;
}

async function idle(session: Session, seconds: number): Promise<Row> {
  await sleep(Math.min(TIDYING_MS, seconds * 2000));
  const before = { cpu: session.cpu, bytes: session.bytes };
  await sleep(seconds * 1000);
  const [cpu, bytes] = [session.cpu - before.cpu, session.bytes - before.bytes];
  return {
    measure: `Idle on a floor for ${seconds} s`,
    ours: `${ms(cpu)} of CPU, ${bytes} bytes`,
    beside: "",
    target: "none",
    met: cpu < 1 && bytes === 0,
  };
}

/** One process plays run after run by its keys, each to its end, and is then left alone. */
export async function memory({ runs, idleSeconds }: Effort): Promise<Row[]> {
  const bare = await bareMemory();
  const saves = newFolder();
  const session = new Session(colosseum(saves, "--seed", "1", "--no-animation"));
  const pilot = new Pilot(session, saves, 0);
  const after: number[] = [];
  try {
    for (let run = 1; run <= runs; run++) {
      await session.see(/100\/100/);
      const flight = pilot.fly();
      while (!(await flight.next()).done);
      after.push(session.memory);
      await sleep(500);
      for (const key of ["n", "s", ...String(run + 1), "\r", "\r"]) await session.press(key);
    }
    await session.see(/100\/100/);
    const [most, early] = [Math.max(...after), Math.max(...after.slice(0, runs / 2))];
    return [
      await idle(session, idleSeconds),
      {
        measure: `Memory, most in ${runs} runs (${pilot.keys} keys)`,
        ours: `${mb(most)}, ${times(most / bare)}`,
        beside: `bare Node ${mb(bare)}`,
        target: `${TARGET}x node`,
        met: most / bare <= TARGET,
      },
      {
        measure: "Memory after each run, MB",
        ours: after.map(Math.round).join(" "),
        beside: "",
        target: `within ${FLAT}x of the first half`,
        met: most <= early * FLAT,
      },
    ];
  } finally {
    await session.close();
  }
}

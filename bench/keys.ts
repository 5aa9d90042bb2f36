import { hash32 } from "../src/lib/index.js";
import { folderStore } from "../src/node/index.js";
import { createPlayer } from "../src/session/index.js";
import { type Effort, median, ms, percentile, type Row, times } from "./figures.js";
import { content, Pilot } from "./pilot.js";
import { colosseum, newFolder, type Rival, RIVALS } from "./programs.js";
import { type Reply, Session } from "./session.js";

/** For a step that moves the light, as nearly all do. */
const MOST_BYTES = 600;
/** The commands of a long winning run. */
const USUAL_RUN = 2_000;
/** Medians of the same walk differ by about this much. */
const NOISE = 1.25;
/** A virtual core's speed drifts by half from one minute to the next, so the walkers take turns of this many steps. */
const TURN = 25;

/** The replies to a game's steps, without end. */
type Walker = AsyncGenerator<Reply, void>;

/** Walks from a save that already has some commands behind it, in one new run after another. */
async function* walkColosseum(commandsBefore = 0): Walker {
  for (let seed = 1; ; seed++) {
    const saves = newFolder();
    const player = createPlayer({ store: folderStore(saves), content });
    const run = await player.start({ seed: String(seed) });
    // Moving a hero to and fro takes no turn, so the walk that follows is the same.
    for (let command = 1; command <= commandsBefore; command++) {
      if (!run.send({ type: "place", hero: "h0", slot: command % 2 }).ok) throw new Error("Could not lengthen the run");
    }
    await player.close();
    const session = new Session(colosseum(saves, "--continue", "--no-animation"));
    try {
      await session.see(/100\/100/);
      yield* new Pilot(session, saves).fly();
    } finally {
      await session.close();
    }
  }
}

/** Goes straight until the clock stands still, then turns. A game that no key moves any more is started afresh. */
async function* walkRival(rival: Rival): Walker {
  for (let seed = 1; ; seed++) {
    const session = new Session(rival.play(seed));
    const clock = (): string | undefined => rival.clock.exec(session.screen)?.[1];
    try {
      for (const [prompt, key] of rival.prompts) await session.see(prompt).then(() => session.press(key));
      await session.see(rival.clock);
      for (let turns = 0, stuck = 0; stuck < 20;) {
        const before = clock();
        const reply = await session.press("hjklyubn"[hash32(`${seed} ${turns}`) % 8] ?? "");
        const stepped = reply && before !== undefined && (clock() ?? before) !== before;
        if (stepped) yield reply;
        else turns++;
        stuck = stepped ? 0 : stuck + 1;
        if (stuck > 3 || /--more--/i.test(session.screen)) await session.press("\x1b");
      }
    } finally {
      await session.close();
    }
  }
}

interface Summary {
  name: string;
  p50: number;
  p99: number;
  bytes: number;
}

async function race(steps: number, walkers: [name: string, walker: Walker][]): Promise<Summary[]> {
  const lanes = walkers.map(([name, walker]) => ({ name, walker, replies: [] as Reply[] }));
  try {
    for (let done = 0; done < steps; done += TURN) {
      for (const { walker, replies } of lanes) {
        while (replies.length < Math.min(steps, done + TURN)) replies.push((await walker.next()).value as Reply);
      }
    }
  } finally {
    for (const { walker } of lanes) await walker.return();
  }
  return lanes.map(({ name, replies }) => summarise(name, replies));
}

function summarise(name: string, replies: Reply[]): Summary {
  const delays = replies.map(({ last }) => last);
  return { name, p50: median(delays), p99: percentile(delays, 99), bytes: median(replies.map(({ bytes }) => bytes)) };
}

export async function keys({ steps }: Effort): Promise<Row[]> {
  const others = RIVALS.map((rival): [string, Walker] => [rival.name, walkRival(rival)]);
  const [ours, ...rivals] = (await race(steps, [["", walkColosseum()], ...others])) as [Summary, ...Summary[]];
  const crawl = rivals.find(({ name }) => name === "Crawl");
  const [usual, long] = (await race(steps / 2, [
    ["", walkColosseum(USUAL_RUN)],
    ["", walkColosseum(USUAL_RUN * 10)],
  ])) as [Summary, Summary];
  const delays = ({ name, p50, p99 }: Summary): string => `${name} ${p50.toFixed(2)} and ${ms(p99)}`.trim();
  return [
    {
      measure: "Key to last byte, p50 and p99",
      ours: delays(ours),
      beside: rivals.map(delays).join(", "),
      target: "below Crawl",
      met: crawl ? ours.p50 < crawl.p50 && ours.p99 < crawl.p99 : null,
    },
    {
      measure: `The same after ${USUAL_RUN * 10} commands, p50`,
      ours: `${ms(long.p50)}, ${times(long.p50 / usual.p50)}`,
      beside: `${ms(usual.p50)} after ${USUAL_RUN}`,
      target: `within ${NOISE}x`,
      met: long.p50 <= usual.p50 * NOISE,
    },
    {
      measure: "Bytes for a step, median",
      ours: String(ours.bytes),
      beside: rivals.map(({ name, bytes }) => `${name} ${bytes}`).join(", "),
      target: `at most ${MOST_BYTES}`,
      met: ours.bytes <= MOST_BYTES,
    },
  ];
}

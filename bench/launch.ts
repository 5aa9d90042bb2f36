import { type Effort, median, ms, type Row, times } from "./figures.js";
import { COLOSSEUM, type Game, node, RIVALS } from "./programs.js";
import { Session } from "./session.js";

const TARGET = 2.5;

async function timeToAnswer({ first }: Game): Promise<number> {
  const session = new Session(first.launch());
  try {
    return (await session.answerAfter(first.word, first.key, first.answer)) - session.startedAt;
  } finally {
    await session.close();
  }
}

async function timeBareNode(): Promise<number> {
  const session = new Session(node("-e", "0"));
  return (await session.exited) - session.startedAt;
}

/** The programs take turns, so that a busy moment falls on all alike. The first round only warms caches. */
export async function launch({ launches }: Effort): Promise<Row[]> {
  const timers = [timeBareNode, ...[COLOSSEUM, ...RIVALS].map((game) => () => timeToAnswer(game))];
  const samples = timers.map((): number[] => []);
  for (let round = 0; round <= launches; round++) {
    for (const [index, time] of timers.entries()) samples[index]?.push(await time());
  }
  const [bare = NaN, ours = NaN, ...others] = samples.map((all) => median(all.slice(1)));
  return [
    {
      measure: "Launch to an answered key",
      ours: `${ms(ours)}, ${times(ours / bare)}`,
      beside: [`node -e 0 ${ms(bare)}`, ...RIVALS.map(({ name }, index) => `${name} ${ms(others[index] ?? NaN)}`)].join(
        ", ",
      ),
      target: `${TARGET}x node`,
      met: ours / bare <= TARGET,
    },
  ];
}

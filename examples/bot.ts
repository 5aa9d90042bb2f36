// A bot that runs in the game's own process. It fights by its own rule, and leaves the walking and
// the shopping to the built-in player.
//
//   npx tsx examples/bot.ts [runs]
import { type Bot, createBot, type FoeView, loadContent, type OptionView, playRun } from "colosseum";

const content = loadContent();

/** The damage to expect, and the harm that is spared by a kill or an Interrupt. */
function worth(option: OptionView, foes: FoeView[]): number {
  let total = 0;
  for (const foe of foes) {
    const hit = option.hits.find(({ target }) => target === foe.id);
    if (!hit) continue;
    const stopped = hit.min >= foe.hp + foe.block || option.interrupts.includes(foe.id);
    total += Math.min((hit.min + hit.max) / 2, foe.hp + foe.block) + (stopped ? (foe.intent?.damage ?? 0) : 0);
  }
  return total * option.chance;
}

function greedyBot(seed: string): Bot {
  const builtIn = createBot("skilled", content, seed);
  return {
    decide(view) {
      const { options = [], foes = [] } = view.battle ?? {};
      const [best] = options.toSorted((a, b) => worth(b, foes) - worth(a, foes));
      return best?.command ?? builtIn.decide(view);
    },
  };
}

const runs = Number(process.argv[2] ?? 5);
for (let number = 1; number <= runs; number++) {
  const seed = String(number);
  const { outcome, stage } = playRun(content, { seed }, greedyBot(seed));
  console.log(`seed ${seed}: ${outcome} at stage ${stage}`);
}

// Warms up for some CPU seconds, says so on descriptor 3, plays random battles until SIGTERM, and prints {actions, seconds}.
// An action is a move or a switch. Loading, the warm-up and the making of teams are left out, all in Showdown's favour.
import { writeSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { TeamGenerators } from "@pkmn/randoms";
import { BattleStreams, RandomPlayerAI, Teams } from "@pkmn/sim";

const FORMAT = "gen9randombattle";
Teams.setGeneratorFactory(TeamGenerators);

async function battle(number) {
  const seed = (part) => [number, part, 1, 1];
  const teams = [1, 2].map((side) => Teams.pack(Teams.generate(FORMAT, { seed: seed(side) })));

  const start = process.cpuUsage();
  const streams = BattleStreams.getPlayerStreams(new BattleStreams.BattleStream());
  void new RandomPlayerAI(streams.p1, { seed: seed(3) }).start();
  void new RandomPlayerAI(streams.p2, { seed: seed(4) }).start();
  const players = teams.map((team, side) => `>player p${side + 1} ${JSON.stringify({ name: `Bot ${side}`, team })}`);
  void streams.omniscient.write(
    [`>start ${JSON.stringify({ formatid: FORMAT, seed: seed(5) })}`, ...players].join("\n"),
  );
  let actions = 0;
  for await (const chunk of streams.omniscient) actions += chunk.match(/^\|(move|switch)\|/gm)?.length ?? 0;
  const { user, system } = process.cpuUsage(start);
  return { actions, seconds: (user + system) / 1e6 };
}

let battles = 0;
async function playUntil(isDone) {
  const total = { actions: 0, seconds: 0 };
  while (!isDone(total)) {
    await setImmediate();
    const played = await battle(++battles);
    total.actions += played.actions;
    total.seconds += played.seconds;
  }
  return total;
}

let stopped = false;
process.once("SIGTERM", () => (stopped = true));
await playUntil(({ seconds }) => seconds >= Number(process.argv[2]));
writeSync(3, "warm");
console.log(JSON.stringify(await playUntil(({ actions }) => stopped && actions > 0)));

// Plants one blunder in a run of `expert`, and asks whether the review names it. No blunder is chosen by the model.

import { healthOf } from "../../src/bots/expert/index.js";
import { createBot } from "../../src/bots/index.js";
import { apply, type Command, type Content, newDice, newRun, pick, type View, viewOf } from "../../src/core/index.js";
import { must } from "../../src/lib/index.js";
import {
  type Blunder,
  costliest,
  GAME_VERSION,
  REPLAY_VERSION,
  replayOfCommands,
  SHARES,
} from "../../src/session/index.js";
import { findMistakes } from "../../src/session/review/index.js";
import { createTranslator } from "../../src/text/index.js";

const LEAVE: Command = { type: "leave" };
const isChoosing = (view: View, usual: Command, kind: View["choice"]): boolean =>
  view.choice === kind && usual.type === "choose";

/** Each gives the blunder in place of the usual move, where it can be made. */
const BLUNDERS: Record<string, (view: View, usual: Command) => Command | false | undefined> = {
  "turns down a relic that it has room for": (view, usual) =>
    isChoosing(view, usual, "relic") && view.relics.length < view.limits.relics && LEAVE,
  "turns down a recruit": (view, usual) => isChoosing(view, usual, "recruit") && LEAVE,
  "turns down a boss's boon": (view, usual) => isChoosing(view, usual, "boon") && LEAVE,
  "does not heal at a Rest, under 60% HP": (view, usual) =>
    isChoosing(view, usual, "rest") && healthOf(view) < 0.6 && LEAVE,
  "takes a hard or deadly Elite, under 55% HP": (view, usual) => {
    const gates = view.choice === "gates" ? view.choices : usual.type === "gate" ? view.gates : [];
    const elite = gates.find(({ danger }) => danger === "hard" || danger === "deadly");
    return "n" in usual && elite && elite.n !== usual.n && healthOf(view) < 0.55 && { ...usual, n: elite.n };
  },
  "sells a relic that it had kept": (view, usual) =>
    view.choice === "shop" && usual.type === "leave" && view.relics[0] && { type: "sell", item: view.relics[0].id },
  "defends in place of a bout's sure last blow, under 35% HP": (view) => {
    const [foe, ...others] =
      view.battle?.kind === "pack" ? [] : (view.battle?.foes.filter(({ intent }) => intent) ?? []);
    const ends =
      foe &&
      others.length === 0 &&
      view.battle?.options.some(({ chance, min }) => chance >= 100 && min >= foe.hp + foe.block);
    return (
      ends && healthOf(view) < 0.35 && view.battle?.options.find(({ command }) => command.type === "defend")?.command
    );
  },
};

export interface Trial {
  kind: string;
  found: boolean;
  /** Of CPU, for the longest of the review's shares, which each have a core. */
  seconds: number;
}

/** `planted` is the place and the command of a blunder, after those `before`. The chances to make one are listed on the way. */
function play(
  content: Content,
  seed: string,
  planted?: Opening,
  before: readonly Command[] = [],
): { commands: Command[]; openings: Opening[]; stage: number } {
  const { state } = newRun(content, { seed });
  const bot = createBot("expert", content, seed);
  const [commands, openings]: [Command[], Opening[]] = [[], []];
  // A walk to a gate may be cut short, and is then taken up again.
  let gate: { command: Command; stage: number } | undefined;
  while (!state.ending) {
    const view = viewOf(content, state, "brief");
    let command = before[commands.length] ?? bot.decide(view);
    const at = commands.length + 1;
    for (const [kind, blunder] of planted ? [] : Object.entries(BLUNDERS)) {
      const instead = blunder(view, command);
      if (instead) openings.push({ kind, at, stage: view.stage, command: instead });
    }
    if (at === planted?.at) command = planted.command;
    if (at === planted?.at && command.type === "gate") gate = planted;
    if (command.type === "gate" && gate?.stage === view.stage) command = gate.command;
    if (!apply(content, state, command).ok) throw new Error(`Refused on seed ${seed}`);
    commands.push(command);
  }
  return { commands, openings, stage: state.stage };
}

interface Planted {
  seed: string;
  planted: Opening;
  commands: Command[];
}

interface Opening {
  kind: string;
  at: number;
  stage: number;
  command: Command;
}

/** The kinds take turns, as far as a run has an opening for them. A good run is one that gets into its second round. */
export function plantBlunder(content: Content, index: number): Planted {
  const kinds = Object.keys(BLUNDERS);
  for (let tries = 0; ; tries++) {
    const seed = `blunder-${index}-${tries}`;
    const { openings, stage, commands: good } = play(content, seed);
    const kind = [...kinds, ...kinds]
      .slice(index % kinds.length)
      .find((each) => openings.some((opening) => opening.kind === each));
    if (stage <= 12 || kind === undefined) continue;
    const planted = pick(
      newDice(seed),
      openings.filter((opening) => opening.kind === kind),
    );
    return { seed, planted, commands: play(content, seed, planted, good.slice(0, planted.at)).commands };
  }
}

export function reviewPlanted(content: Content, { seed, planted, commands }: Planted): Trial {
  const start = {
    version: REPLAY_VERSION,
    game: GAME_VERSION,
    data: content.id,
    pack: null,
    hash: "",
    setup: { seed },
  };
  const replay = replayOfCommands(content, start, commands);
  const say = { t: createTranslator(), content };
  const shares = Array.from({ length: SHARES }, (_, share) => {
    const before = process.cpuUsage();
    return { mistakes: findMistakes(say, replay, share, () => {}), seconds: process.cpuUsage(before).user / 1e6 };
  });
  const isIt = ({ at, stage }: Blunder): boolean =>
    at === planted.at ||
    (planted.command.type === "gate" && stage === planted.stage && must(commands[at - 1]).type === "gate");
  return {
    kind: planted.kind,
    found: costliest(shares.flatMap(({ mistakes }) => mistakes)).some(isIt),
    seconds: Math.max(...shares.map(({ seconds }) => seconds)),
  };
}

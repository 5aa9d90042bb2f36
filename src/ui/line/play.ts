import type { Mode } from "../../core/index.js";
import { mistakeError, parseCommand, type Run } from "../../session/index.js";
import {
  describeRefusal,
  earningLines,
  explainWord,
  narrateHistory,
  present,
  shareLines,
  stageLabel,
} from "../../text/index.js";
import { BATTLE_VERBS } from "./battle-verbs.js";
import { FLOOR_VERBS } from "./floor-verbs.js";
import { Goodbye, type LineConsole } from "./line-console.js";
import { LineRun, type Verb } from "./line-run.js";
import { CHOICE_VERBS, PARTY_VERBS } from "./party-verbs.js";
import { explain, readRoute } from "./knowledge.js";
import { confirm, QUIT } from "./questions.js";
import { changeSettings } from "./settings.js";
import { sentence, wordsOf } from "./words.js";

const RECENT_LINES = 10;

/** Other ways to type a verb: its initial, and its Korean name. */
const SPELLINGS = new Map(
  Object.entries({
    look: "l x 보기 살펴보기",
    party: "p 파티",
    bag: "b i 가방",
    gate: "> 관문",
    fight: "f 싸움",
    help: "h ? 도움말",
    why: "y 왜",
    what: "/ explain 뜻 설명",
    route: "경로 여정",
    log: "m 기록",
    swap: "교대",
    relics: "v 유물",
    go: "이동",
    eat: "e 먹기",
    use: "u 사용",
    equip: "g wear 장착",
    sell: "팔기",
    drop: "버리기",
    explore: "탐험",
    search: "z 수색",
    rest: "휴식",
    leave: "떠나기",
    attack: "공격",
    defend: "방어",
    skill: "기술",
    target: "대상",
    retreat: "후퇴",
    menu: "메뉴",
  }).flatMap(([verb, spellings]) => spellings.split(" ").map((spelling) => [spelling, verb])),
);

function recentLines({ io, run, view }: LineRun): string[] {
  return narrateHistory(io, run.history, view)
    .flat()
    .slice(-RECENT_LINES)
    .map(({ text }) => text);
}

const COMMON_VERBS: Record<string, Verb> = {
  ...PARTY_VERBS,
  help: (game, words) => {
    const { io, view } = game;
    if (words.length > 0) return explain(game, words);
    io.say(io.t(`line.help.${view.mode === "over" ? "choice" : view.mode}`), io.t("line.help.common"));
  },
  what: explain,
  route: readRoute,
  log: (game) => game.io.say(...recentLines(game)),
  why: ({ io }) => io.say(io.t("line.why.nothing")),
  settings: ({ io }) => changeSettings(io),
};

const MODE_VERBS: Record<Mode, Record<string, Verb>> = {
  explore: FLOOR_VERBS,
  battle: BATTLE_VERBS,
  choice: CHOICE_VERBS,
  over: {},
};

/** The mode's own words come first, then those that work anywhere, then the commands of the script protocol. */
async function obey(game: LineRun, verb: string, words: string[]): Promise<void> {
  const { io, view } = game;
  for (const verbs of [MODE_VERBS[view.mode], COMMON_VERBS]) {
    if (Object.hasOwn(verbs, verb) && (await verbs[verb]?.(game, words)) !== false) return;
  }
  if (view.choice && /^\d+$/.test(verb))
    return game.send({ type: view.choice === "shop" ? "buy" : "choose", n: Number(verb) });
  const parsed = parseCommand([verb, ...words].join(" "));
  if (parsed?.ok) return game.send(parsed.order);
  const known = (verbs: Record<string, Verb>): boolean => Object.hasOwn(verbs, verb);
  if (!known(MODE_VERBS[view.mode]) && !known(COMMON_VERBS) && Object.values(MODE_VERBS).some(known)) {
    return io.say(describeRefusal(io, "wrong-mode", view));
  }
  // A word of the rules that is no command is taken as a question.
  const isCommand = parsed && parsed.mistake.code !== "unknown-command";
  if (!isCommand && explainWord(io, [verb, ...words].join(" ")).length > 0) return explain(game, [verb, ...words]);
  // Every short word is a slip away from some command, so a guess would only mislead.
  const unknown =
    !parsed || (parsed.mistake.code === "unknown-command" && (verb.length < 3 || !parsed.mistake.suggestion));
  io.say(
    unknown ? io.t("line.unknown", { word: [verb, ...words].join(" ") }) : mistakeError(io.t, parsed.mistake).message,
  );
}

/** Asks first if the latest moves would be lost. */
async function mayLeave(io: LineConsole): Promise<boolean> {
  await io.player.saving;
  return !io.player.trouble || confirm(io, `${io.t("saves.leave.text")} ${io.t("saves.leave.title")}`);
}

async function sayEnding({ io, run, view }: LineRun): Promise<void> {
  const { t } = io;
  const { ending, info } = run;
  const rank = ending && !run.practice ? await io.player.placeOf(ending.score) : null;
  io.quote(
    ...shareLines(io, view, info),
    ...present([
      ending &&
        !run.practice &&
        t(rank ? "line.end.score" : "end.points", { points: ending.score.points, rank: rank ?? 0 }),
      ...(ending ? earningLines(io, ending.unlocked).map(sentence) : []),
      ending?.record && t("line.end.record", { path: ending.record }),
    ]),
  );
}

/** Plays until the run ends or the player goes back to the menu. */
export async function playRun(io: LineConsole, run: Run): Promise<void> {
  const game = new LineRun(io, run);
  const fresh = run.history.length === 1 && run.history[0]?.command === null;
  const last = narrateHistory(io, run.history, run.view).at(-1) ?? [];
  game.report([
    ...present([!fresh && io.t("line.resumed", { place: stageLabel(io, run.view) })]),
    ...last.map(({ text }) => text),
  ]);
  while (run.view.mode !== "over") {
    const [first = "", ...words] = wordsOf((await io.ask()).replace(/^\s*([/?])(?=\S)/, "$1 "));
    const verb = SPELLINGS.get(first) ?? first;
    if (verb === "menu" || QUIT.includes(verb)) {
      if (!(await mayLeave(io))) continue;
      await io.player.leave();
      io.say(io.t(run.practice ? "line.left.practice" : io.player.hasLostWrites ? "saves.lost" : "line.left.saved"));
      if (verb === "menu") return;
      throw new Goodbye();
    }
    await obey(game, verb, words);
  }
  await sayEnding(game);
  while (!(await mayLeave(io)));
  await io.player.leave();
}

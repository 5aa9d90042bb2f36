import type { Mode } from "../../core/index.js";
import { mistakeError, type Run } from "../../play/index.js";
import { parseCommand } from "../../protocol/index.js";
import { describeRefusal, nameOf, narrateHistory, present, shareLines, stageLabel } from "../../text/index.js";
import { BATTLE_VERBS } from "./battle-verbs.js";
import { FLOOR_VERBS } from "./floor-verbs.js";
import { CHOICE_VERBS, PARTY_VERBS } from "./party-verbs.js";
import { QUIT } from "./questions.js";
import { changeSettings } from "./settings.js";
import { Table, type Verb } from "./table.js";
import { Goodbye, type Talk } from "./talk.js";
import { wordsOf } from "./words.js";

const RECENT_LINES = 10;

/** Other ways to type a verb: its initial, and its Korean name. */
const SPELLINGS = new Map(
  Object.entries({
    look: "l x 보기 살펴보기",
    party: "p 파티",
    bag: "b i 가방",
    gate: "g > 관문",
    fight: "f 싸움",
    help: "h ? 도움말",
    why: "왜",
    go: "이동",
    eat: "먹기",
    use: "u 사용",
    equip: "wear 장착",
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

function recentLines({ talk, run, view }: Table): string[] {
  return narrateHistory(talk, run.history, view)
    .flat()
    .slice(-RECENT_LINES)
    .map(({ text }) => text);
}

const COMMON_VERBS: Record<string, Verb> = {
  ...PARTY_VERBS,
  help: ({ talk, view }) =>
    talk.say(talk.t(`line.help.${view.mode === "over" ? "choice" : view.mode}`), talk.t("line.help.common")),
  log: (table) => table.talk.say(...recentLines(table)),
  why: ({ talk }) => talk.say(talk.t("line.why.nothing")),
  settings: ({ talk }) => changeSettings(talk),
};

const MODE_VERBS: Record<Mode, Record<string, Verb>> = {
  explore: FLOOR_VERBS,
  battle: BATTLE_VERBS,
  choice: CHOICE_VERBS,
  over: {},
};

/** The mode's own words come first, then those that work anywhere, then the commands of the script protocol. */
async function obey(table: Table, verb: string, words: string[]): Promise<void> {
  const { talk, view } = table;
  for (const verbs of [MODE_VERBS[view.mode], COMMON_VERBS]) {
    if (Object.hasOwn(verbs, verb) && (await verbs[verb]?.(table, words)) !== false) return;
  }
  if (view.choice && /^\d+$/.test(verb))
    return table.send({ type: view.choice === "shop" ? "buy" : "choose", n: Number(verb) });
  const parsed = parseCommand([verb, ...words].join(" "));
  if (parsed?.ok) return table.send(parsed.order);
  const known = (verbs: Record<string, Verb>): boolean => Object.hasOwn(verbs, verb);
  if (!known(MODE_VERBS[view.mode]) && !known(COMMON_VERBS) && Object.values(MODE_VERBS).some(known)) {
    return talk.say(describeRefusal(talk, "wrong-mode", view));
  }
  // Every short word is a slip away from some command, so a guess would only mislead.
  const unknown =
    !parsed || (parsed.mistake.code === "unknown-command" && (verb.length < 3 || !parsed.mistake.suggestion));
  talk.say(
    unknown
      ? talk.t("line.unknown", { word: [verb, ...words].join(" ") })
      : mistakeError(talk.t, parsed.mistake).message,
  );
}

function sayEnding({ talk, run, view }: Table): void {
  const { t } = talk;
  const { ending, info } = run;
  const opened = [
    ...(ending?.unlocked.heroes ?? []).map((id) => nameOf(talk, "heroes", id)),
    ...(ending?.unlocked.dungeons ?? []).map((id) => nameOf(talk, "dungeons", id)),
  ];
  talk.quote(
    ...shareLines(talk, view, info),
    ...present([
      ending?.rank && t("line.end.score", { points: ending.score.points, rank: ending.rank }),
      opened.length > 0 && t("line.end.unlocked", { names: t.list(opened) }),
      ending?.record && t("line.end.record", { path: ending.record }),
    ]),
  );
}

/** Plays until the run ends or the player goes back to the menu. */
export async function playRun(talk: Talk, run: Run): Promise<void> {
  const table = new Table(talk, run);
  const fresh = run.history.length === 1 && run.history[0]?.command === null;
  const last = narrateHistory(talk, run.history, run.view).at(-1) ?? [];
  table.report([
    ...present([!fresh && talk.t("line.resumed", { place: stageLabel(talk, run.view) })]),
    ...last.map(({ text }) => text),
  ]);
  while (run.view.mode !== "over") {
    const [first = "", ...words] = wordsOf(await talk.ask());
    const verb = SPELLINGS.get(first) ?? first;
    if (verb === "menu" || QUIT.includes(verb)) {
      talk.say(talk.t(run.practice ? "line.left.practice" : "line.left.saved"));
      if (verb === "menu") return run.close();
      throw new Goodbye();
    }
    await obey(table, verb, words);
  }
  sayEnding(table);
  run.close();
}

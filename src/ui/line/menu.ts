import { startingDungeons } from "../../content/index.js";
import { heroPreview, isDungeonOpen, isHeroOpen, stageAt, totalClears } from "../../core/index.js";
import { explainProblem, type NewRun, type PracticeRun, type Run } from "../../play/index.js";
import {
  commas,
  describeCause,
  describeMonster,
  descriptionLines,
  kindName,
  nameOf,
  stageLabel,
} from "../../text/index.js";
import { playRun } from "./play.js";
import { confirm, pick } from "./questions.js";
import { changeSettings } from "./settings.js";
import { Goodbye, type Talk } from "./talk.js";
import { numbered, sentence } from "./words.js";

const SCORES_READ = 10;

/** A run to open at once, before any menu. */
export type Opening = { mode: "new" | "practice"; wish: PracticeRun } | { mode: "continue" };

interface Entry {
  name: string;
  choose(): unknown;
}

function placeOf(talk: Talk, { dungeon, stage }: { dungeon: string; stage: number }): string {
  if (!talk.content.dungeons.has(dungeon)) return nameOf(talk, "dungeons", dungeon);
  const at = stageAt(talk.content, dungeon, stage);
  return stageLabel(talk, { dungeon: at.dungeon.id, floor: at.floor });
}

function tryToOpen(talk: Talk, open: () => Run): Run | null {
  try {
    return open();
  } catch (error) {
    const problem = explainProblem(talk.t, error, talk.content);
    if (problem === null) throw error;
    talk.quote(problem);
    return null;
  }
}

export async function openRun(talk: Talk, opening: Opening): Promise<void> {
  const { player, t } = talk;
  if (opening.mode === "new" && player.saved) {
    if (!(await confirm(talk, t("line.menu.replace", { place: placeOf(talk, player.saved) })))) return;
  }
  const run = tryToOpen(talk, () => {
    if (opening.mode === "continue") return player.resume();
    return opening.mode === "new" ? player.start(opening.wish) : player.practice(opening.wish);
  });
  if (run) await playRun(talk, run);
}

async function newRun(talk: Talk, wish: NewRun): Promise<void> {
  const { t, content, player } = talk;
  const heroes = [...content.heroes.values()]
    .filter(({ id }) => isHeroOpen(content, id, player.profile))
    .map(({ id, name, troop, line }) => {
      const { maxHp, attack } = heroPreview(content, id).totals;
      const about = t("line.menu.hero", {
        name: t.words(name),
        troop: t(`terms.troop.${troop}`),
        maxHp,
        attack: Math.floor(attack),
      });
      return { id, name: line ? `${about} ${t.words(line)}` : about };
    });
  const hero = heroes.length === 1 ? heroes[0] : await pick(talk, t("line.menu.heroes"), heroes);
  if (hero) await openRun(talk, { mode: "new", wish: { ...wish, hero: hero.id } });
}

async function seededRun(talk: Talk): Promise<void> {
  talk.say(talk.t("line.menu.seed-prompt"));
  const seed = await talk.ask();
  if (seed) await newRun(talk, { seed });
}

/** The dungeons that are runs of their own. */
function expeditions(talk: Talk): Entry[] {
  const { t, content, player } = talk;
  return startingDungeons(content)
    .filter(({ id }) => id !== content.rules.start.dungeon)
    .map(({ id, name, clearsToOpen = 0 }) => {
      if (isDungeonOpen(content, id, player.profile))
        return { name: t.words(name), choose: () => newRun(talk, { dungeon: id }) };
      const locked = t("line.menu.locked", {
        name: t.words(name),
        clears: totalClears(player.profile),
        needed: clearsToOpen,
      });
      return { name: locked, choose: () => talk.say(t("line.menu.how-to-open")) };
    });
}

function sayScores(talk: Talk): void {
  const { t } = talk;
  const scores = talk.player
    .scores()
    .slice(0, SCORES_READ)
    .map((score) => {
      const [leader] = score.party;
      const fate = score.outcome === "lost" ? describeCause(talk, score.cause) : t(`line.scores.${score.outcome}`);
      const name = commas(
        t("line.scores.points", { points: score.points }),
        leader && kindName(talk, "heroes", leader),
        placeOf(talk, score),
      );
      return { name: `${name}. ${fate}` };
    });
  talk.say(...(scores.length > 0 ? numbered(scores) : [t("line.scores.none")]));
}

async function readBestiary(talk: Talk): Promise<void> {
  const { t, content, player } = talk;
  const met = [...content.monsters.keys()]
    .filter((id) => player.profile.bestiary[id])
    .map((id) => ({ id, name: nameOf(talk, "monsters", id) }));
  if (met.length === 0) return talk.say(t("line.bestiary.none"));
  const chosen = await pick(talk, t("line.bestiary.title", { met: met.length, all: content.monsters.size }), met);
  if (chosen) talk.say(...descriptionLines(describeMonster(talk, chosen.id)).map(sentence));
}

function entries(talk: Talk): Entry[] {
  const { t } = talk;
  const { saved } = talk.player;
  const resume = saved && {
    name: t("line.menu.continue", { place: placeOf(talk, saved) }),
    choose: () => openRun(talk, { mode: "continue" }),
  };
  return [
    ...(resume ? [resume] : []),
    { name: t("line.menu.new"), choose: () => newRun(talk, {}) },
    { name: t("line.menu.daily"), choose: () => newRun(talk, { daily: true }) },
    { name: t("line.menu.seed"), choose: () => seededRun(talk) },
    ...expeditions(talk),
    { name: t("line.menu.scores"), choose: () => sayScores(talk) },
    { name: t("line.menu.bestiary"), choose: () => readBestiary(talk) },
    { name: t("line.menu.settings"), choose: () => changeSettings(talk) },
    { name: t("line.menu.quit"), choose: () => Promise.reject(new Goodbye()) },
  ];
}

/** Ends only by `Goodbye`. */
export async function mainMenu(talk: Talk): Promise<never> {
  for (let heard = ""; ;) {
    const menu = entries(talk);
    const names = menu.map(({ name }) => name).join();
    const entry = await pick(talk, talk.t("line.menu.title"), menu, names === heard);
    heard = names;
    await entry?.choose();
  }
}

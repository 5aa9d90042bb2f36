import { LIMITS, startingDungeons } from "../../content/index.js";
import { heroPreview, isDungeonOpen, isHeroOpen, openRelics, stageAt, topRank, totalClears } from "../../core/index.js";
import { tidySeed } from "../../lib/index.js";
import { dailySeed, explainProblem, type NewRun, type PracticeRun, type Run, SaveError } from "../../session/index.js";
import {
  commas,
  describeCause,
  describeRank,
  describeRelic,
  present,
  summary,
  twistLine,
  kindName,
  nameOf,
  stageLabel,
} from "../../text/index.js";
import { readCollection, readFeats } from "./collection.js";
import { Goodbye, type LineConsole } from "./line-console.js";
import { playRun } from "./play.js";
import { confirm, pick } from "./questions.js";
import { reviewInLines } from "./review.js";
import { changeSettings } from "./settings.js";
import { type Nameable, numbered } from "./words.js";

const SCORES_READ = 10;

/** A practice run leaves no replay, so it is kept here to be reviewed. */
const lastEnded = new WeakMap<LineConsole, Run>();

/** A run to open at once, before any menu. */
export type Opening = { mode: "new" | "practice"; wish: PracticeRun } | { mode: "continue"; withoutPack?: boolean };

interface Entry {
  name: string;
  choose(): unknown;
}

function placeOf(io: LineConsole, { dungeon, stage }: { dungeon: string; stage: number }): string {
  if (!io.content.dungeons.has(dungeon)) return nameOf(io, "dungeons", dungeon);
  const at = stageAt(io.content, dungeon, stage);
  return stageLabel(io, { dungeon: at.dungeon.id, floor: at.floor });
}

export async function openRun(io: LineConsole, opening: Opening): Promise<void> {
  const { player, t } = io;
  if (opening.mode === "new" && player.saved) {
    if (!(await confirm(io, t("line.menu.replace", { place: placeOf(io, player.saved) })))) return;
  }
  const opened =
    opening.mode === "continue"
      ? player.resume(opening)
      : player[opening.mode === "new" ? "start" : "practice"](opening.wish);
  const run = await opened.catch(async (error: unknown) => {
    const problem = explainProblem(t, error, io.content);
    if (problem === null) throw error;
    io.quote(problem);
    const lacksPack = error instanceof SaveError && error.code === "pack-missing";
    if (lacksPack && (await confirm(io, t("saves.without-pack.ask"))))
      await openRun(io, { mode: "continue", withoutPack: true });
  });
  if (!run) return;
  await playRun(io, run);
  if (run.ending) lastEnded.set(io, run);
}

async function review(io: LineConsole): Promise<void> {
  const wish = await reviewInLines(io, lastEnded.get(io));
  if (wish) await openRun(io, { mode: "practice", wish });
}

async function newRun(io: LineConsole, wish: NewRun): Promise<void> {
  const { t, content, player } = io;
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
  const hero = heroes.length === 1 ? heroes[0] : await pick(io, t("line.menu.heroes"), heroes);
  const rank = hero && (await pickRank(io, wish));
  const relic = rank && (await pickRelic(io, wish));
  if (relic) await openRun(io, { mode: "new", wish: { ...wish, hero: hero.id, ...rank, ...relic } });
}

/** Null if the player goes back. */
async function pickRank(io: LineConsole, { daily, dungeon }: NewRun): Promise<Pick<NewRun, "rank"> | null> {
  const { t, content, player } = io;
  const top = daily ? 0 : topRank(content, dungeon ?? content.rules.start.dungeon, player.profile);
  if (top === 0) return {};
  // Each goes by its own number, but for the plain game, since 0 goes back.
  const ranks = Array.from({ length: top + 1 }, (_, index) => {
    const rank = (index + 1) % (top + 1);
    const { title, facts } = describeRank(io, rank);
    return { rank, name: `${title}. ${facts[0] ?? t("menu.rank.plain.about")}` };
  });
  const chosen = await pick(io, t("line.menu.ranks"), ranks);
  return chosen && { rank: chosen.rank };
}

async function pickRelic(io: LineConsole, { daily, seed }: NewRun): Promise<Pick<NewRun, "relic"> | null> {
  const open = daily || seed ? [] : openRelics(io.content, io.player.profile);
  if (open.length === 0) return {};
  const relics = open.map((id) => ({ id, name: summary(describeRelic(io, id)) }));
  const chosen = await pick<Nameable>(io, `${io.t("line.menu.relics")} ${io.t("menu.relic.terms")}`, [
    { name: io.t("menu.relic.none") },
    ...relics,
  ]);
  return chosen && { relic: chosen.id };
}

async function seededRun(io: LineConsole): Promise<void> {
  io.say(io.t("line.menu.seed-prompt"));
  const seed = tidySeed(await io.ask());
  if (seed.length > LIMITS.seedLength) io.say(io.t("cli.error.long-seed", { limit: LIMITS.seedLength }));
  else if (seed) await newRun(io, { seed });
}

/** The dungeons that are runs of their own. */
function expeditions(io: LineConsole): Entry[] {
  const { t, content, player } = io;
  return startingDungeons(content)
    .filter(({ id }) => id !== content.rules.start.dungeon)
    .map(({ id, name, clearsToOpen = 0 }) => {
      if (isDungeonOpen(content, id, player.profile))
        return { name: t.words(name), choose: () => newRun(io, { dungeon: id }) };
      const locked = t("line.menu.locked", {
        name: t.words(name),
        clears: totalClears(player.profile),
        needed: clearsToOpen,
      });
      return { name: locked, choose: () => io.say(t("line.menu.how-to-open")) };
    });
}

async function sayScores(io: LineConsole): Promise<void> {
  const { t } = io;
  const scores = (await io.player.scores()).slice(0, SCORES_READ).map((score) => {
    const [leader] = score.party;
    const fate = score.outcome === "lost" ? describeCause(io, score.cause) : t(`line.scores.${score.outcome}`);
    const name = commas(
      t("line.scores.points", { points: score.points }),
      leader && kindName(io, "heroes", leader),
      score.rank > 0 && t("road.rank", { rank: score.rank }),
      placeOf(io, score),
    );
    return { name: `${name}. ${fate}` };
  });
  io.say(...(scores.length > 0 ? numbered(scores) : [t("line.scores.none")]));
}

function entries(io: LineConsole): Entry[] {
  const { t } = io;
  const { saved } = io.player;
  const resume = saved && {
    name: t("line.menu.continue", { place: placeOf(io, saved) }),
    choose: () => openRun(io, { mode: "continue" }),
  };
  return [
    ...(resume ? [resume] : []),
    { name: t("line.menu.new"), choose: () => newRun(io, {}) },
    {
      name: present([t("line.menu.daily"), twistLine(io, dailySeed())]).join(". "),
      choose: () => newRun(io, { daily: true }),
    },
    { name: t("line.menu.seed"), choose: () => seededRun(io) },
    ...expeditions(io),
    { name: t("line.menu.scores"), choose: () => sayScores(io) },
    { name: t("menu.feats"), choose: () => readFeats(io) },
    { name: t("menu.collection"), choose: () => readCollection(io) },
    { name: t("line.menu.settings"), choose: () => changeSettings(io) },
    { name: t("review.line.menu"), choose: () => review(io) },
    { name: t("line.menu.quit"), choose: () => Promise.reject(new Goodbye()) },
  ];
}

/** Ends only by `Goodbye`. */
export async function mainMenu(io: LineConsole): Promise<never> {
  for (let heard = ""; ;) {
    const menu = entries(io);
    const names = menu.map(({ name }) => name).join();
    const entry = await pick(io, io.t("line.menu.title"), menu, names === heard);
    heard = names;
    await entry?.choose();
  }
}

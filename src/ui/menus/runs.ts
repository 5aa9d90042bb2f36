import { stageAt } from "../../core/index.js";
import {
  explainProblem,
  type PracticeRun,
  randomSeed,
  type ReadonlyRun,
  type Run,
  type SavedRun,
  SaveError,
} from "../../session/index.js";
import { nameOf } from "../../text/index.js";
import type { Ui } from "../app/index.js";
import { Dialog } from "../widgets/index.js";

/** What each practice run was asked to be, so that its stage or scenario can be set up again. */
const practiceWishes = new WeakMap<ReadonlyRun, PracticeRun>();

/** Starts a run, asking first if that would end a saved one. */
export function startRun(ui: Ui, wish: PracticeRun): void {
  const { t } = ui;
  const { saved } = ui.player;
  const isPractice = ui.host.practice || wish.from !== undefined;
  if (isPractice || !saved) return begin(ui, wish, isPractice);
  ui.push(
    new Dialog(ui, {
      title: t("menu.replace.title"),
      text: [{ text: describeStanding(ui, saved), style: "strong" }, "", t("menu.replace.text")],
      style: "warning",
      choices: [
        { label: t("menu.replace.keep") },
        { label: t("menu.replace.resume"), choose: () => resumeRun(ui) },
        { label: t("menu.replace.replace"), choose: () => begin(ui, wish) },
      ],
    }),
  );
}

export function resumeRun(ui: Ui, withoutPack = false): void {
  open(ui, ui.player.resume({ withoutPack }));
}

/** The wish that begins a run over again, on the same seed. */
export function rematchOf(run: ReadonlyRun): PracticeRun {
  const { hero, dungeon, rank, seed } = run.info;
  return { ...(practiceWishes.get(run) ?? { hero: hero ?? undefined, dungeon, rank }), seed, daily: false };
}

export function askToRestart(ui: Ui, run: Run): void {
  const { t } = ui;
  const again = rematchOf(run);
  ui.push(
    new Dialog(ui, {
      title: t("settings.restart.title"),
      text: [t(run.practice ? "settings.leave.practice" : "menu.replace.text")],
      style: "warning",
      choices: [
        { label: t("settings.restart.keep") },
        { label: t("settings.restart.new"), choose: () => begin(ui, { ...again, seed: randomSeed() }, run.practice) },
        { label: t("settings.restart.same"), choose: () => begin(ui, again, run.practice) },
      ],
    }),
  );
}

export function describeStanding(ui: Ui, run: Pick<SavedRun, "party" | "dungeon" | "stage">): string {
  const { t, say, content } = ui;
  const members = run.party.map(({ kind, troop, level }) =>
    t("menu.member", { name: kind ? nameOf(say, "heroes", kind) : t(`terms.troop.${troop}`), level }),
  );
  const dungeon = content.dungeons.has(run.dungeon) ? stageAt(content, run.dungeon, run.stage).dungeon.id : run.dungeon;
  return t("menu.saved", {
    party: members.join(", "),
    dungeon: nameOf(say, "dungeons", dungeon),
    stage: run.stage,
  });
}

function begin(ui: Ui, wish: PracticeRun, practice = false): void {
  if (!practice) return open(ui, ui.player.start(wish));
  open(
    ui,
    ui.player.practice(wish).then((run) => (practiceWishes.set(run, wish), run)),
  );
}

function open(ui: Ui, opening: Promise<Run>): void {
  const next = opening.then(
    (run) => () => ui.showRun(run),
    (error: unknown) => () => explain(ui, error),
  );
  ui.wait(next, (show) => show());
}

function explain(ui: Ui, error: unknown): void {
  const { t } = ui;
  const problem = explainProblem(t, error, ui.content);
  if (problem === null) throw error;
  if (!ui.player.run) ui.showMenu();
  const lacksPack = error instanceof SaveError && error.code === "pack-missing";
  const choices = [
    { label: t("saves.keep-waiting") },
    { label: t("saves.without-pack"), choose: () => resumeRun(ui, true) },
  ];
  const offer = lacksPack && { text: [problem, "", t("saves.without-pack.ask")], choices };
  ui.push(new Dialog(ui, { title: t("menu.problem"), text: [problem], style: "bad", ...offer }));
}

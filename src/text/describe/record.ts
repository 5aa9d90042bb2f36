import { RISKS, type View } from "../../core/index.js";
import { shellWord } from "../../lib/index.js";
import { unitNames } from "../cast.js";
import { itemNames, nameOf, type Voice } from "../voice.js";
import { describeModifier, summary } from "./content.js";
import { descriptionLines, present } from "./description.js";
import { describeEnding } from "./run.js";
import { describeUnit } from "./units.js";

export interface Sharing {
  daily?: boolean;
  /** The dungeon that the run began in. */
  dungeon?: string;
}

/** The command that starts the same run. */
function rematch({ t, content }: Voice, view: View, dungeon: string): string {
  const { start } = content.rules;
  const hero = view.party.find(({ id }) => id === "h0")?.kind;
  const flags = present([
    `--seed${view.seed.startsWith("-") ? "=" : " "}${shellWord(view.seed)}`,
    hero && hero !== start.hero && `--hero ${shellWord(hero)}`,
    dungeon !== start.dungeon && `--dungeon ${shellWord(dungeon)}`,
  ]);
  return t.plain(`npx colosseum ${flags.join(" ")}`);
}

/** A run begins in a dungeon that no other leads to. */
function firstDungeon(say: Voice, id: string): string {
  const earlier = [...say.content.dungeons.values()].find(({ next }) => next === id);
  return earlier ? firstDungeon(say, earlier.id) : id;
}

/** A few lines to paste to a friend. */
export function shareLines(say: Voice, view: View, { daily, dungeon }: Sharing = {}): string[] {
  const { t } = say;
  const { rolls, landed, kills, bestHit } = view.tally;
  const names = unitNames(say, view);
  const level = Math.max(...view.party.map((hero) => hero.level));
  return [
    t(daily ? "record.share.daily" : "record.share.title", { seed: view.seed }),
    describeEnding(say, view),
    t("record.share.party", { heroes: view.party.map(({ id }) => names(id)).join(", "), level }),
    t("record.share.feats", { kills, bestHit, landed: landed.risky, rolls: rolls.risky }),
    rematch(say, view, dungeon ?? firstDungeon(say, view.dungeon)),
  ];
}

/** The text that is kept of a run. `log` is its last messages. */
export function runRecord(say: Voice, view: View, log: readonly string[], sharing: Sharing = {}): string {
  const { t } = say;
  const { tally } = view;
  const names = unitNames(say, view);
  const section = (heading: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? ["", heading, ...lines.map((line) => `  ${line}`)] : [];
  const heroes = view.party.flatMap((hero) => {
    const [title = "", ...facts] = descriptionLines({ ...describeUnit(say, hero, names(hero.id)), flavour: null });
    return [title, ...facts.map((fact) => `  ${fact}`)];
  });
  const risks = RISKS.map((risk) =>
    t("record.risk", { risk: t(`terms.risk.${risk}`), landed: tally.landed[risk], rolls: tally.rolls[risk] }),
  );
  const cleared = view.clears.map((id) => nameOf(say, "dungeons", id));
  const modifiers = (view.party[0]?.modifiers ?? []).map((id) => summary(describeModifier(say, id)));
  const lines = [
    ...shareLines(say, view, sharing),
    ...section(t("record.heading.numbers"), [
      t("record.totals", { battles: tally.battles, gold: view.gold, belly: view.belly }),
      ...risks,
      ...present([cleared.length > 0 && t("record.cleared", { dungeons: t.list(cleared) })]),
    ]),
    ...section(t("record.heading.party"), heroes),
    ...section(t("record.heading.modifiers"), modifiers),
    ...section(
      t("record.heading.bag"),
      present([
        itemNames(
          say,
          view.bag.map(({ id }) => id),
          Infinity,
        ),
      ]),
    ),
    ...section(t("record.heading.log"), log),
  ];
  return `${lines.join("\n")}\n`;
}

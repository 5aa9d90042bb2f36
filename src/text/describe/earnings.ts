// Words for what carries over from run to run, and from day to day.

import { twistOn } from "../../core/index.js";
import { nameOf, type Voice } from "../voice.js";
import { describeModifier, summary } from "./content.js";
import { present } from "./description.js";
import { describeFeat, describeRank } from "./road.js";

export interface Earnings {
  feats: readonly string[];
  heroes: readonly string[];
  dungeons: readonly string[];
  rank: number | null;
}

/** What a run has earned for the runs after it. A feat tells of the relic that it opens. */
export function earningLines(say: Voice, { feats, heroes, dungeons, rank }: Earnings): string[] {
  const { t } = say;
  const opened = [
    ...heroes.map((id) => nameOf(say, "heroes", id)),
    ...dungeons.map((id) => nameOf(say, "dungeons", id)),
  ];
  return present([
    rank !== null && t("end.rank", { rank, rule: describeRank(say, rank).facts[0] ?? "" }),
    opened.length > 0 && t("end.unlocked", { names: t.list(opened) }),
    ...feats.map((id) => t("end.feat", { feat: summary(describeFeat(say, id)) })),
  ]);
}

/** The twist of the daily run with this seed, as a sentence; empty if the game has none. */
export function twistLine(say: Voice, seed: string): string {
  const twist = twistOn(say.content, seed);
  return twist ? say.t("menu.twist", { twist: summary(describeModifier(say, twist)).replace(/\.$/, "") }) : "";
}

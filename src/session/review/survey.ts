// All of a review that needs no futures played out: the luck, the story and the chance to win.

import { chanceAt, healthOf, MODEL, type Position, positionOf, stronger } from "../../bots/expert/index.js";
import type { GameEvent, View } from "../../core/index.js";
import { must } from "../../lib/index.js";
import { describeEnding, type Voice } from "../../text/index.js";
import type { Replay } from "../replay/format.js";
import { Playback } from "../replay/playback.js";
import { describeMismatch } from "../replay/words.js";
import { LuckCounter } from "./luck.js";
import type { Chance, Review } from "./model.js";
import { turnsOf } from "./turns.js";
import { type Cause, describeChapter, describeShift } from "./words.js";

/** The band holds nine parties in ten. */
const BAND = 1.645;

export interface StageSeen {
  at: number;
  /** The last view before the stage, and the first of it. */
  before: View;
  first: View;
  /** The last before the next stage. */
  last: View;
  events: GameEvent[];
}

export function surveyOf(say: Voice, replay: Replay): Review {
  const playback = new Playback(say.content, replay);
  // Names for what this release lacks.
  const voice = { t: say.t, content: playback.content };
  const counter = new LuckCounter(voice);
  let stage: StageSeen = { at: 1, before: playback.view, first: playback.view, last: playback.view, events: [] };
  const stages = [stage];
  for (const turn of turnsOf(say.content, replay)) {
    const { at, before, after, events } = turn;
    counter.note(turn);
    if (after.stage !== before.stage)
      stages.push((stage = { at: at + 1, before, first: after, last: after, events: [] }));
    stage.last = after;
    stage.events.push(...events.filter(({ type }) => TOLD.includes(type)));
  }
  const mismatch = describeMismatch(say, replay.start);
  const { seed, outcome } = stage.last;
  return {
    seed,
    outcome,
    ending: describeEnding(voice, stage.last),
    luck: counter.luck,
    story: stages.map((each) => ({
      ...landmarkOf(each),
      health: healthOf(each.before),
      text: describeChapter(voice, each),
    })),
    unjudged: mismatch.length > 0 ? [...mismatch, say.t("review.unjudged")].join(" ") : null,
    chances: mismatch.length > 0 ? [] : stages.map((each) => chanceOn(say, each)),
    mistakes: [],
  };
}

const TOLD: readonly GameEvent["type"][] = ["relic-gained", "recruit", "talent", "death", "clear"];

function landmarkOf({ at, first }: StageSeen): { at: number; stage: number } {
  return { at, stage: first.stage };
}

function chanceOn(say: Voice, stage: StageSeen): Chance {
  const { before, last } = stage;
  const from = positionOf(say.content, before);
  const win = chanceAt(from);
  const [low = 0, high = 1] = [-BAND, BAND].map((by) => chanceAt(stronger(from, by * MODEL.doubt)));
  const to = last.outcome || last.battle || last.pausedBattle ? null : positionOf(say.content, last);
  const end = to ? chanceAt(to) : last.outcome ? Number(last.outcome === "won") : win;
  return {
    ...landmarkOf(stage),
    win,
    low,
    high,
    text: describeShift(say, stage, [win, end], to ? causesOf(from, to) : []),
  };
}

/** Changes one thing at a time, so that the parts add up to the whole change. */
function causesOf(from: Position, to: Position): Cause[] {
  const parts = ["place", "lead", "health", "supplies"] as const;
  const steps = [from];
  for (const part of parts) steps.push({ ...must(steps.at(-1)), [part]: to[part] });
  const chances = steps.map((step) => chanceAt(step));
  return parts.map((part, index) => ({ part, change: must(chances[index + 1]) - must(chances[index]) }));
}

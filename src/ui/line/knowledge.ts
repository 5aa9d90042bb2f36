// Questions about the rules and the road, which take no turn.

import { must, nearest } from "../../lib/index.js";
import {
  commas,
  describeBoss,
  describeModifier,
  describeRank,
  describeWord,
  explainWord,
  glossary,
  levelProgress,
  stopLabel,
  unitNames,
} from "../../text/index.js";
import type { LineRun } from "./line-run.js";
import { sentence } from "./words.js";

/** Any word of the rules, symbol or name. With none, it lists the words. */
export function explain(game: LineRun, words: string[]): void {
  const { io } = game;
  const word = words.join(" ").replace(/^(is|are) (an? |the )?|\?+$/g, "");
  const terms = glossary(io);
  if (word === "") {
    const titles = terms
      .filter(({ sort }) => sort === "word" || sort === "element")
      .map(({ spellings }) => must(spellings[0]));
    return io.say(io.t("line.what.list", { words: [...new Set(titles)].sort().join(", ") }));
  }
  const meanings = explainWord(io, word);
  if (meanings.length > 0) {
    game.describe(...meanings);
    const names = unitNames(io, game.view);
    const heroes = meanings.some(({ title }) => title === describeWord(io, "level").title) ? game.view.party : [];
    return io.say(...heroes.map((hero) => sentence(`${names(hero.id)}: ${levelProgress(io, hero)}`)));
  }
  const guess = nearest(
    word,
    terms.flatMap(({ spellings }) => spellings.map((each) => each.toLowerCase())),
  );
  io.say(io.t("line.what.unknown", { word }), ...(guess ? [io.t("cli.error.did-you-mean", { guess })] : []));
}

/** The stages that can still be reached, the boss, and the rules that this run has of its own. */
export function readRoute(game: LineRun): void {
  const { io, view } = game;
  const { t } = io;
  const ahead = view.route.filter(({ status }) => status === "open");
  const steps = [...new Set(ahead.map(({ step }) => step))].map((step) => {
    const stops = ahead.filter((stop) => stop.step === step);
    const onward = stops.map(({ next }) =>
      t.list(
        next.map((place) => t(`terms.stage.${must(view.route[place]).kind}`)),
        "or",
      ),
    );
    // Where every way leads to the same gates, the next step tells of them.
    const isForked = new Set(onward).size > 1;
    const ways = stops.map((stop, at) => {
      const label = commas(stop.foes && t(`terms.stage.${stop.kind}`), stopLabel(io, stop));
      return isForked ? t("line.route.then", { stop: label, next: onward[at] ?? "" }) : label;
    });
    return sentence(t("line.route.step", { floor: must(stops[0]).floor, ways: ways.join(t("line.route.or")) }));
  });
  io.say(...steps);
  game.describe(
    describeBoss(io, view.boss),
    ...(view.rank > 0 ? [describeRank(io, view.rank)] : []),
    ...(view.twist ? [{ ...describeModifier(io, view.twist), kind: t("road.twist") }] : []),
  );
}

import enFrame from "../../../data/text/en/frame.json" with { type: "json" };
import koFrame from "../../../data/text/ko/frame.json" with { type: "json" };
import enProblem from "../../../data/text/en/problem.json" with { type: "json" };
import koProblem from "../../../data/text/ko/problem.json" with { type: "json" };
import enCli from "../../../data/text/en/cli.json" with { type: "json" };
import koCli from "../../../data/text/ko/cli.json" with { type: "json" };
import enTerms from "../../../data/text/en/terms.json" with { type: "json" };
import koTerms from "../../../data/text/ko/terms.json" with { type: "json" };

/** A message's key is its file's name, a dot, and its name in that file. */
export const AREAS = {
  frame: { en: enFrame, ko: koFrame },
  problem: { en: enProblem, ko: koProblem },
  cli: { en: enCli, ko: koCli },
  terms: { en: enTerms, ko: koTerms },
};

type Areas = typeof AREAS;

export type MessageKey = { [A in keyof Areas]: `${A}.${keyof Areas[A]["en"] & string}` }[keyof Areas];

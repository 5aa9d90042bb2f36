import enScores from "../../../data/text/en/scores.json" with { type: "json" };
import koScores from "../../../data/text/ko/scores.json" with { type: "json" };
import enReplay from "../../../data/text/en/replay.json" with { type: "json" };
import koReplay from "../../../data/text/ko/replay.json" with { type: "json" };
import enScript from "../../../data/text/en/script.json" with { type: "json" };
import koScript from "../../../data/text/ko/script.json" with { type: "json" };
import enSaves from "../../../data/text/en/saves.json" with { type: "json" };
import koSaves from "../../../data/text/ko/saves.json" with { type: "json" };
import enWorkshop from "../../../data/text/en/workshop.json" with { type: "json" };
import koWorkshop from "../../../data/text/ko/workshop.json" with { type: "json" };
import enSim from "../../../data/text/en/sim.json" with { type: "json" };
import koSim from "../../../data/text/ko/sim.json" with { type: "json" };
import enLine from "../../../data/text/en/line.json" with { type: "json" };
import koLine from "../../../data/text/ko/line.json" with { type: "json" };
import enAbout from "../../../data/text/en/about.json" with { type: "json" };
import koAbout from "../../../data/text/ko/about.json" with { type: "json" };
import enEffect from "../../../data/text/en/effect.json" with { type: "json" };
import koEffect from "../../../data/text/ko/effect.json" with { type: "json" };
import enLog from "../../../data/text/en/log.json" with { type: "json" };
import koLog from "../../../data/text/ko/log.json" with { type: "json" };
import enOdds from "../../../data/text/en/odds.json" with { type: "json" };
import koOdds from "../../../data/text/ko/odds.json" with { type: "json" };
import enRecord from "../../../data/text/en/record.json" with { type: "json" };
import koRecord from "../../../data/text/ko/record.json" with { type: "json" };
import enRefusal from "../../../data/text/en/refusal.json" with { type: "json" };
import koRefusal from "../../../data/text/ko/refusal.json" with { type: "json" };
import enView from "../../../data/text/en/view.json" with { type: "json" };
import koView from "../../../data/text/ko/view.json" with { type: "json" };
import enHelp from "../../../data/text/en/help.json" with { type: "json" };
import koHelp from "../../../data/text/ko/help.json" with { type: "json" };
import enSettings from "../../../data/text/en/settings.json" with { type: "json" };
import koSettings from "../../../data/text/ko/settings.json" with { type: "json" };
import enMenu from "../../../data/text/en/menu.json" with { type: "json" };
import koMenu from "../../../data/text/ko/menu.json" with { type: "json" };
import enAction from "../../../data/text/en/action.json" with { type: "json" };
import koAction from "../../../data/text/ko/action.json" with { type: "json" };
import enFrame from "../../../data/text/en/frame.json" with { type: "json" };
import koFrame from "../../../data/text/ko/frame.json" with { type: "json" };
import enProblem from "../../../data/text/en/problem.json" with { type: "json" };
import koProblem from "../../../data/text/ko/problem.json" with { type: "json" };
import enCli from "../../../data/text/en/cli.json" with { type: "json" };
import koCli from "../../../data/text/ko/cli.json" with { type: "json" };
import enRun from "../../../data/text/en/run.json" with { type: "json" };
import koRun from "../../../data/text/ko/run.json" with { type: "json" };
import enFloor from "../../../data/text/en/floor.json" with { type: "json" };
import koFloor from "../../../data/text/ko/floor.json" with { type: "json" };
import enBag from "../../../data/text/en/bag.json" with { type: "json" };
import koBag from "../../../data/text/ko/bag.json" with { type: "json" };
import enChoice from "../../../data/text/en/choice.json" with { type: "json" };
import koChoice from "../../../data/text/ko/choice.json" with { type: "json" };
import enEnd from "../../../data/text/en/end.json" with { type: "json" };
import koEnd from "../../../data/text/ko/end.json" with { type: "json" };
import enBattle from "../../../data/text/en/battle.json" with { type: "json" };
import koBattle from "../../../data/text/ko/battle.json" with { type: "json" };
import enServe from "../../../data/text/en/serve.json" with { type: "json" };
import koServe from "../../../data/text/ko/serve.json" with { type: "json" };
import enServer from "../../../data/text/en/server.json" with { type: "json" };
import koServer from "../../../data/text/ko/server.json" with { type: "json" };
import enTerms from "../../../data/text/en/terms.json" with { type: "json" };
import koTerms from "../../../data/text/ko/terms.json" with { type: "json" };
import enAdmin from "../../../data/text/en/admin.json" with { type: "json" };
import koAdmin from "../../../data/text/ko/admin.json" with { type: "json" };
import enWeb from "../../../data/text/en/web.json" with { type: "json" };
import koWeb from "../../../data/text/ko/web.json" with { type: "json" };
import enReview from "../../../data/text/en/review.json" with { type: "json" };
import koReview from "../../../data/text/ko/review.json" with { type: "json" };
import enGlossary from "../../../data/text/en/glossary.json" with { type: "json" };
import koGlossary from "../../../data/text/ko/glossary.json" with { type: "json" };
import enRoad from "../../../data/text/en/road.json" with { type: "json" };
import koRoad from "../../../data/text/ko/road.json" with { type: "json" };

/** A message's key is its file's name, a dot, and its name in that file. */
export const AREAS = {
  scores: { en: enScores, ko: koScores },
  replay: { en: enReplay, ko: koReplay },
  script: { en: enScript, ko: koScript },
  saves: { en: enSaves, ko: koSaves },
  workshop: { en: enWorkshop, ko: koWorkshop },
  sim: { en: enSim, ko: koSim },
  line: { en: enLine, ko: koLine },
  about: { en: enAbout, ko: koAbout },
  effect: { en: enEffect, ko: koEffect },
  log: { en: enLog, ko: koLog },
  odds: { en: enOdds, ko: koOdds },
  record: { en: enRecord, ko: koRecord },
  refusal: { en: enRefusal, ko: koRefusal },
  view: { en: enView, ko: koView },
  help: { en: enHelp, ko: koHelp },
  settings: { en: enSettings, ko: koSettings },
  menu: { en: enMenu, ko: koMenu },
  action: { en: enAction, ko: koAction },
  frame: { en: enFrame, ko: koFrame },
  problem: { en: enProblem, ko: koProblem },
  cli: { en: enCli, ko: koCli },
  run: { en: enRun, ko: koRun },
  floor: { en: enFloor, ko: koFloor },
  bag: { en: enBag, ko: koBag },
  choice: { en: enChoice, ko: koChoice },
  end: { en: enEnd, ko: koEnd },
  battle: { en: enBattle, ko: koBattle },
  serve: { en: enServe, ko: koServe },
  server: { en: enServer, ko: koServer },
  terms: { en: enTerms, ko: koTerms },
  admin: { en: enAdmin, ko: koAdmin },
  web: { en: enWeb, ko: koWeb },
  review: { en: enReview, ko: koReview },
  glossary: { en: enGlossary, ko: koGlossary },
  road: { en: enRoad, ko: koRoad },
};

type Areas = typeof AREAS;

export type MessageKey = { [A in keyof Areas]: `${A}.${keyof Areas[A]["en"] & string}` }[keyof Areas];

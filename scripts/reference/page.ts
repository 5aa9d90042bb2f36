import { bets } from "./bets.js";
import type { Content } from "../../src/core/index.js";
import { createTranslator } from "../../src/text/index.js";
import { conditions, dungeons, foes, heroes, items } from "./catalogue.js";
import { section } from "./markdown.js";
import { battleNumbers, floorNumbers, runNumbers } from "./numbers.js";
import { road } from "./road.js";

const PARTS = [runNumbers, dungeons, road, battleNumbers, floorNumbers, conditions, bets, heroes, foes, items];

/** The text of docs/rules.md. */
export function referencePage(content: Content): string {
  const say = { t: createTranslator("en"), content };
  const body = PARTS.map((part) => part(say)).join("\n\n");
  const links = [...body.matchAll(/^## (.+)$/gm)].map(
    ([, title = ""]) => `[${title}](#${title.toLowerCase().replaceAll(" ", "-")})`,
  );
  return section(
    "# Rules reference",
    "The numbers and the content. The [manual](manual.md) says how they fit together. `npm run docs` writes this page from\n`data/`, so edit the data and not the page. The creatures of Mt. Steel, their champion and their feats are left out:\nthe game describes them.",
    links.join(" · "),
    `${body}\n`,
  );
}

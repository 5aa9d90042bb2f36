import { type Hero, type StatLine, type Monster, RANKS } from "../../src/core/index.js";
import {
  describeItem,
  describeModifier,
  describeMonster,
  describeSkill,
  describeStatus,
  describeSynergy,
  describeTrap,
  type Description,
  nameOf,
  summary,
  type Voice,
} from "../../src/text/index.js";
import { type Cell, code, section, table } from "./markdown.js";

/** The parts of the reference that list content, in the words that the game itself uses. */

const facts = (description: Description): string => description.facts.join("<br>");
const line = ({ base, perLevel }: StatLine, step = "L", times = 1): string =>
  perLevel === 0 ? `${base * times}` : `${base * times} + ${perLevel * times}${step}`;

/** The creatures, and whatever is named after one, are left for the player to meet. */
function isListed({ content }: Voice, ...texts: string[]): boolean {
  const names = [...content.heroes.values()].filter(({ creature }) => creature).map(({ name }) => name.en);
  return !texts.some((text) => names.some((name) => new RegExp(`\\b${name}\\b`).test(text)));
}

export function listed(say: Voice, heads: string[], rows: Cell[][]): string {
  return table(
    heads,
    rows.filter((row) => isListed(say, ...row.map(String))),
  );
}

function nature(say: Voice, { troop, elements = [] }: Hero | Monster): string {
  return [say.t(`terms.troop.${troop}`), ...elements.map((id) => nameOf(say, "elements", id))].join(", ");
}

export function dungeons(say: Voice): string {
  const rows = [...say.content.dungeons.values()].map(({ id, floors, difficulty, tiers, boss, clearsToOpen }) => {
    const names = [boss].flat().map((id) => nameOf(say, "monsters", id));
    return [
      `${nameOf(say, "dungeons", id)} (${code(id)})`,
      floors,
      `×${difficulty}`,
      tiers.map(({ from, tier }) => (from === 1 ? tier : `${tier} from floor ${from}`)).join(", "),
      names.every((name) => isListed(say, name)) ? names.join(", ") : "see the bestiary",
      clearsToOpen,
    ];
  });
  return section(
    "## Dungeons",
    table(["Dungeon", "Stages", "Foes' HP and damage", "Item tier", "Boss", "Clears to open"], rows),
  );
}

export function conditions(say: Voice): string {
  const { statuses, elements, traps } = say.content;
  const named = (ids: string[]): string => ids.map((id) => nameOf(say, "elements", id)).join(", ");
  return [
    section(
      "## Traps",
      table(
        ["Trap", "Glyph", "Effect"],
        [...traps.values()].map(({ id, name, glyph }) => [name.en, glyph, facts(describeTrap(say, id))]),
      ),
    ),
    section(
      "## Statuses",
      "Whatever inflicts a status may set its own turns and damage.",
      table(
        ["Status", "Id", "Turns", "Effect"],
        [...statuses.values()].map(({ id, name, turns }) => [name.en, code(id), turns, facts(describeStatus(say, id))]),
      ),
    ),
    section(
      "## Elements",
      table(
        ["Skill's element", "Strong against", "Weak against"],
        [...elements.values()].map(({ name, strong, weak }) => [name.en, named(strong), named(weak)]),
      ),
    ),
  ].join("\n\n");
}

export function heroes(say: Voice): string {
  const { content } = say;
  const rows = [...content.heroes.values()].map((hero) => [
    `${hero.name.en} (${code(hero.id)})`,
    nature(say, hero),
    Object.entries(hero.stats)
      .map(([stat, growth]) => `${stat} ${line(growth, "n")}`)
      .join("<br>"),
    hero.skills.map((id) => summary(describeSkill(say, id))).join("<br>"),
    hero.unlock?.clears ?? 0,
  ]);
  const synergies = [...content.synergies.keys()].map((id) => describeSynergy(say, id));
  const modifiers = [...content.modifiers.values()].map(({ id, name, from }) => [
    name.en,
    from,
    facts(describeModifier(say, id)),
  ]);
  return section(
    "## Heroes",
    "n is the number of levels gained. Any of them can be recruited; the last column is for starting a run with one.",
    listed(say, ["Hero", "Troop", "Stats", "Skills", "Clears"], rows),
    "### Synergies",
    listed(
      say,
      ["Synergy", "Who", "Effect"],
      synergies.map((each) => [each.title, each.kind, facts(each)]),
    ),
    "### Permanent modifiers",
    listed(say, ["Modifier", "From", "Effect"], modifiers),
  );
}

export function foes(say: Voice): string {
  const { content } = say;
  const row = (monster: Monster): Cell[] => [
    `${monster.name.en} (${code(monster.id)})`,
    monster.minLevel,
    nature(say, monster),
    line(monster.hp, "L", monster.might),
    line(monster.damage, "L", monster.might),
    line(monster.exp),
    facts(describeMonster(say, monster.id)),
  ];
  const wild = content.rules.wild.map(({ from, draws }) => [
    `${from}+`,
    draws
      .map(
        ({ monsters, chance }) =>
          `${say.t.list(
            monsters.map((id) => nameOf(say, "monsters", id)),
            "or",
          )} ${chance}%`,
      )
      .join("; "),
  ]);
  const headings = { normal: "### Ordinary foes", elite: "### Elites", boss: "### Bosses" };
  return section(
    "## Foes",
    "L is the foe's level. Experience is before its rank's factor.",
    ...RANKS.flatMap((rank) => [
      headings[rank],
      listed(
        say,
        ["Foe", "From level", "Troop, elements", "HP", "Damage", "Experience", "Habits, skills and gear"],
        [...content.monsters.values()].filter((monster) => (monster.rank ?? "normal") === rank).map(row),
      ),
    ]),
    "### Wild packs",
    table(["Area level", "Leader"], wild),
  );
}

export function items(say: Voice): string {
  const { t, content } = say;
  const all = [...content.items.values()];
  const tiers = [...new Set(all.map(({ tier }) => tier))].sort();
  const rows = (list: typeof all): Cell[][] =>
    list.map(({ id, name, slot, tier, rarity, price, issued }) => [
      `${name.en} (${code(id)})`,
      slot ? t(`terms.slot.${slot}`) : tier,
      issued ? "starting gear" : t(`terms.rarity.${rarity}`),
      price,
      facts(describeItem(say, id)),
    ]);
  return section(
    "## Items",
    "### Supplies",
    listed(say, ["Item", "From tier", "Rarity", "Price", "Effect"], rows(all.filter(({ slot }) => !slot))),
    ...tiers.flatMap((tier) => [
      `### Gear, tier ${tier}`,
      listed(
        say,
        ["Item", "Slot", "Rarity", "Price", "Effect"],
        rows(all.filter((item) => item.slot && item.tier === tier)),
      ),
    ]),
  );
}

import { DANGERS, expToLevel, RARITIES, RISKS } from "../../src/core/index.js";
import { nameOf, type Voice } from "../../src/text/index.js";
import { section, span, table } from "./markdown.js";

/** The parts of the reference that come from data/rules.json. */

const RULE = ["Rule", "Value"];

export function battleNumbers({ t, content: { rules } }: Voice): string {
  const { battle, troops, ai, risks } = rules;
  const { hp, physical, strategy, crit, variance } = rules.formulas;
  const formulas = `\`\`\`text
max HP   = cmd*${hp.cmd} + level*${hp.level} + ${hp.base}
physical = power * skill * risk * (1 - D/(D+${physical.soak})) * troop * element * status * crit * variance
           power = atk*${physical.atk} + weapon  (a monster's: damage + weapon)
           D     = cmd*${physical.cmd} + armor
strategy = (int*${strategy.int} + gear bonus) * skill * risk * (1 - R/(R+${strategy.soak})) * status * variance
           R     = int*${strategy.resistInt} + cmd*${strategy.resistCmd}
Block    = D * risk
\`\`\``;
  const triangle = Object.entries(troops.beats).map(([hunter, prey]) => `${hunter} beats ${prey}`);
  return section(
    "## Battle",
    table(
      ["Risk", "Chance", "Effect"],
      RISKS.map((risk) => [t(`terms.risk.${risk}`), `${risks[risk].chance}%`, `×${risks[risk].factor}`]),
    ),
    formulas,
    `The screens call atk ${t("terms.stat.atk")}, cmd ${t("terms.stat.cmd")} and int ${t("terms.stat.int")}. D and R are the defender's. Damage is rounded down once, at the end, and is at least 1.`,
    table(RULE, [
      ["Crit (physical only)", `×${crit.factor}, with chance atk/${crit.atkForCertain}`],
      ["Variance (heroes only)", `×${1 - variance} to ×${1 + variance}`],
      ["Luck", `+1 point of chance each; at most ${battle.gearLuckCap} from gear`],
      ["Focus", `+${battle.focus} points on the next roll`],
      ["Strike back of a Risky defence", `physical ×${battle.counter}`],
      ["Turn order", `speed, plus a whole number from -${battle.orderJitter} to ${battle.orderJitter}`],
      ["Troops", `${triangle.join(", ")}: ×${troops.advantage}; the reverse is ×${troops.disadvantage}`],
      ["Infantry, while a defence holds", `takes ×${troops.infantryDefence}`],
      [
        "Cavalry charge",
        `×${troops.charge.factor} on turn 1; reaches the back row ${troops.charge.through}% of the time`,
      ],
      ["Elements", `strong ×${rules.elements.strong}, weak ×${rules.elements.weak}`],
      ["Last stand", `under ${battle.lastStandBelow}% HP`],
      ["Jeers", `from turn ${battle.jeer.from}, foes hit ${battle.jeer.percentPerTurn}% harder with each turn`],
      ["Time limit", `${battle.turnLimit} turns`],
      ["The fallen get up with", `${battle.getUpHp}% HP`],
      ["Retreat", `costs ${battle.retreat.belly} belly; the pack waits ${battle.retreat.headStart} turns`],
      ["Reckless foes", `a random target; a ready skill ${ai.reckless.skill}% of the time`],
      [
        "Balanced foes",
        `weight ×${ai.balanced.lowHpWeight} on the lowest HP and ×${ai.balanced.advantageWeight} on troop advantage; any ready skill; defend at ${ai.balanced.defendAt}% HP or less, not twice in a row`,
      ],
    ]),
  );
}

export function floorNumbers({ t, content: { rules } }: Voice): string {
  const { belly, floor, packs } = rules;
  const labels = DANGERS.map((danger) =>
    danger === "deadly"
      ? `${t("terms.danger.deadly")} above that`
      : `${t(`terms.danger.${danger}`)} up to ${packs.danger[danger]}%`,
  );
  return section(
    "## Floors",
    table(RULE, [
      ["Size", `${floor.width} × ${floor.height}`],
      ["Sight", `${floor.sight} tiles`],
      ["Search", `${floor.searchRadius} tiles`],
      [
        "Regeneration",
        `${floor.regen.percent}% of max HP every ${floor.regen.every} turns, but not on one spent searching`,
      ],
      ["Belly", `at most ${belly.max}; a warning at ${belly.warnAt}; hungry at ${belly.hungryAt}`],
      ["Resting stops at", `belly ${belly.restUntil}`],
      ["Auto-eat at", `belly ${belly.autoEatAt}`],
      ["Starvation", `${belly.starveDamage} HP a turn`],
      [
        "Traps on floor f",
        `min(${floor.traps.max}, ${floor.traps.base} + floor(f / ${floor.traps.floorsPerExtra})); ${floor.traps.nearTreasure}% lie around treasure`,
      ],
      ["Sleepers wake", `after ${packs.wakeTurns} turns within ${packs.wakeRadius} tiles`],
      ["A pack lured onto a trap", `loses ${packs.lure.percent}% of its HP, and ${packs.lure.turns} turns`],
      ["A corridor's front rows hold", rules.battle.corridorFront],
      ["A pack hunts out of sight for", `${packs.memory} turns`],
      [
        "A timid foe flees",
        `under ${packs.flee.below}% HP, at ×${packs.flee.speed} speed, for ${packs.flee.turns} turns`,
      ],
      [
        "A ranged pack shoots",
        `every ${packs.ranged.every} turns, up to ${packs.ranged.range} tiles, for ×${packs.ranged.power} of a blow`,
      ],
      ["A homing shot", `flies ${packs.shot.speed} tiles a turn, for ×${packs.shot.power} of the skill`],
      ["Danger, by the share of HP a fight should cost", labels.join(", ")],
    ]),
  );
}

export function runNumbers(say: Voice): string {
  const { t, content } = say;
  const { start, loot, rest, recruits, experience, gates } = content.rules;
  const sources = {
    drop: "Floors and packs",
    treasure: "Treasure",
    shop: "Shops",
    elite: "Elite bouts",
    boss: "Bosses",
  };
  const levels = [1, 5, 10, 20, 30, 40, 50];
  const offered = (kind: keyof typeof gates): string => gates[kind].map(span).sort(byNumber).join("; ");
  return section(
    "## The run",
    table(RULE, [
      ["You start with", [`${start.gold} gold`, ...start.bag.map((id) => nameOf(say, "items", id))].join(", ")],
      ["A Shop, once in each range of a round's stages", offered("shop")],
      ["A Rest, likewise", offered("rest")],
      ["An Event, likewise", offered("event")],
      ["An Elite bout", `${offered("elite")}; and wherever there is nothing but a Floor`],
      ["A Rest heals", `${rest.heal}% of max HP, or trains one of ${rest.drills} drills`],
      ["The second to fifth heroes join from stages", recruits.fromStage.join(", ")],
      ["A beaten creature asks to join", `${recruits.creatureJoins}% of the time`],
      ["The bag holds", `${loot.bagSize} items`],
      ["Selling pays", `${loot.sellPercent}% of the price, rounded down`],
      [
        "Experience by a foe's rank",
        Object.entries(experience.rank)
          .map(([rank, factor]) => `${rank} ×${factor}`)
          .join(", "),
      ],
      [
        "Extra experience when behind",
        `+${experience.catchUp.percentPerLevel}% a level, up to +${experience.catchUp.maxPercent}%`,
      ],
    ]),
    table(
      ["Level", ...levels.map(String)],
      [["Experience for the next", ...levels.map((level) => expToLevel(content, level))]],
    ),
    table(
      ["Rarity weights", ...RARITIES.map((rarity) => t(`terms.rarity.${rarity}`))],
      Object.entries(sources).map(([source, label]) => [
        label,
        ...RARITIES.map((rarity) => loot.rarity[source as keyof typeof sources][rarity]),
      ]),
    ),
  );
}

function byNumber(a: string, b: string): number {
  return parseInt(a) - parseInt(b);
}

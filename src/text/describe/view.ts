import { type BattleView, type OptionView, type Point, rowOf, type UnitView, type View } from "../../core/index.js";
import { getOrCreate } from "../../lib/index.js";
import { unitNames } from "../cast.js";
import { nameOf, packName, spanText, tallied, type Voice } from "../voice.js";
import { describeIntent, optionNotes } from "./battle.js";
import { betLines } from "./bets.js";
import { summary } from "./content.js";
import { commas, present } from "./description.js";
import { describeEvent } from "./road.js";
import { describeEnding, describeOffer, gateLabel, stageLabel } from "./run.js";
import { unitConditions } from "./units.js";

const at = ({ x, y }: Point): string => `(${x}, ${y})`;

function unitLine(say: Voice, view: View, unit: UnitView): string {
  const { t } = say;
  const state = commas(
    t("terms.level", { level: unit.level }),
    t(`terms.troop.${unit.troop}`),
    t(`terms.row.${rowOf(unit.slot)}`),
    t("about.unit.hp", { hp: unit.hp, maxHp: unit.maxHp }),
    ...unitConditions(say, unit),
  );
  return `${unit.id} ${unitNames(say, view)(unit.id)}: ${state}`;
}

/** The known map without its blank margins, which is why every landmark below it carries its coordinates. */
function mapLines(view: View): string[] {
  const rows = view.map.map((row) => row.trimEnd());
  const known = rows.slice(rows.findIndex(Boolean), rows.findLastIndex(Boolean) + 1);
  const margin = Math.min(...known.filter(Boolean).map((row) => row.search(/\S/)));
  return known.map((row) => row.slice(margin));
}

function floorLines(say: Voice, view: View, position: Point): string[] {
  const { t } = say;
  return [
    ...mapLines(view),
    t("view.position", { at: at(position) }),
    ...view.packs.map((pack) => {
      const state = commas(
        t("terms.level", { level: pack.level }),
        t(`terms.mood.${pack.mood}`),
        t(`terms.danger.${pack.danger}`),
      );
      return `${at(pack)} ${packName(say, pack.foes)}: ${state}`;
    }),
    ...view.shots.map((shot) => `${at(shot)} ${nameOf(say, "skills", shot.skill)}`),
    ...view.gates.map((gate) => `${at(gate)} gate ${gate.n}: ${gateLabel(say, gate)}`),
    ...view.sights.flatMap((sight) => (sight.event ? `${at(sight)} ${nameOf(say, "events", sight.event)}` : [])),
    ...view.items.map((item) => `${at(item)} ${nameOf(say, "items", item.id)}`),
    ...view.traps.map((trap) => `${at(trap)} ${nameOf(say, "traps", trap.kind)}`),
  ];
}

/** One line for each action and target, in the words of the command, with its risks side by side. */
function optionLines(say: Voice, view: View, options: readonly OptionView[]): string[] {
  const rows = new Map<string, string[]>();
  for (const option of options) {
    const { command, chance, min, max, block } = option;
    const words = present([
      command.type,
      "skill" in command && command.skill,
      "target" in command && command.target,
    ]).join(" ");
    const gain = command.type === "defend" ? String(block) : spanText(say, min, max);
    const odds = (command.type === "defend" || max > 0) && `${command.risk ?? "normal"} ${chance}% ${gain}`;
    getOrCreate(rows, words, () => []).push(...present([commas(odds, ...optionNotes(say, view, option))]));
  }
  return [...rows].map(([words, odds]) =>
    say.t.plain(odds.length > 0 ? `  ${words}: ${odds.join(" | ")}` : `  ${words}`),
  );
}

function battleLines(say: Voice, view: View, battle: BattleView): string[] {
  const { t } = say;
  const foes = battle.foes.filter((foe) => foe.intent);
  return [
    t("view.battle", { turn: battle.turn, limit: battle.turnLimit, order: battle.order.join(" > ") }),
    ...present([
      battle.jeer > 0 &&
        t("view.shares", { party: Math.round(battle.shares.party), foes: Math.round(battle.shares.foes) }),
    ]),
    ...foes.flatMap((foe) => [unitLine(say, view, foe), `  ${describeIntent(say, view, foe)}`]),
    t("view.actor", { who: `${battle.actor} ${unitNames(say, view)(battle.actor)}` }),
    ...optionLines(say, view, battle.options),
  ];
}

function choiceLines(say: Voice, view: View): string[] {
  return view.choices.map((offer) => {
    const text = summary(describeOffer(say, offer, view));
    return offer.price === undefined
      ? `${offer.n}. ${text}`
      : say.t("view.priced", { n: offer.n, text, price: offer.price });
  });
}

/** A whole view as text, with the ids and coordinates that commands take. */
export function describeView(say: Voice, view: View): string[] {
  const { t } = say;
  const { turn, gold } = view;
  const belly = `${view.belly}/${say.content.rules.belly.max}`;
  const bag = tallied(view.bag.map(({ id }) => id)).map(([name, count]) =>
    count > 1 ? t("terms.stack", { name, count }) : name,
  );
  const status = [
    t("view.status", { place: stageLabel(say, view), turn, belly, gold }),
    ...view.party.map((hero) => unitLine(say, view, hero)),
    ...betLines(say, view),
  ];
  if (view.mode === "over") return [...status, describeEnding(say, view)];
  if (view.battle) return [...status, ...battleLines(say, view, view.battle)];
  const carried = present([bag.length > 0 && t("view.bag", { items: bag.join(", ") })]);
  const scene = view.event === null ? [] : [summary(describeEvent(say, view.event))];
  if (view.choice) return [...status, ...carried, ...scene, t(`view.choice.${view.choice}`), ...choiceLines(say, view)];
  return [...status, ...carried, ...(view.position ? floorLines(say, view, view.position) : [])];
}

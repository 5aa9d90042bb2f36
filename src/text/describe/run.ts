import {
  type Cause,
  type GatePromise,
  type OfferView,
  STAGE_KINDS,
  type StageKind,
  TROOPS,
  type View,
} from "../../core/index.js";
import { nameOf, packName, type Voice } from "../voice.js";
import { optionOdds } from "./battle.js";
import { describeRelic, describeTalent, describeWager } from "./bets.js";
import { describeItem, describeModifier, entry } from "./content.js";
import { type Description, note, present } from "./description.js";
import { eliteCost, eliteDanger, stagesAfter, traitsOf } from "./road.js";
import { describeOption } from "./stakes.js";
import { describeUnit } from "./units.js";

/** "Colosseum, stage 4/12", or in a descent "B3F". */
export function stageLabel(say: Voice, { dungeon: id, floor }: { dungeon: string; floor: number }): string {
  const place = say.content.dungeons.get(id);
  const dungeon = nameOf(say, "dungeons", id);
  if (!place) return dungeon;
  const { floors } = place;
  return place.layout === "descent"
    ? say.t("about.place.descent", { dungeon, floor: Math.min(floor, floors) })
    : say.t("about.place.ladder", { dungeon, floor, floors });
}

type Gate = { to: StageKind } & Partial<GatePromise>;

export function gateLabel({ t }: Voice, { to, recruits, prize }: Gate): string {
  const gate = t(recruits ? "about.gate.recruit" : "about.gate.label", { place: t(`terms.beyond.${to}`) });
  return prize && !recruits ? t("road.gate.prize", { gate, prize: t(`road.prize.${prize}`) }) : gate;
}

export function describeGate(say: Voice, view: View, gate: Gate): Description {
  const { to, recruits, relic, foes, danger, threat, prize } = gate;
  const { t } = say;
  const won = prize ?? (relic ? "relic" : undefined);
  // A descent's bout belongs to the floor that it lies behind.
  const floor = view.floor + Number(say.content.dungeons.get(view.dungeon)?.layout !== "descent");
  const facts = present([
    foes && t("road.foes", { foes: packName(say, foes) }),
    danger && eliteDanger(say, view, floor, danger),
    threat !== undefined && eliteCost(say, view, threat),
    won && t("road.prize", { prize: t(`road.prize.${won}`) }),
    recruits && t("about.gate.joins"),
    ...traitsOf(say, foes ?? []),
    t(`about.stage.${to}`),
    // A choice of gates has the route under it.
    view.mode === "explore" && stagesAfter(say, view, to),
  ]);
  return note(gateLabel(say, { to }), facts);
}

export function describeOffer(say: Voice, offer: OfferView, view: View): Description {
  const { t } = say;
  switch (offer.kind) {
    case "item":
      return describeItem(say, offer.id);
    case "modifier":
      return describeModifier(say, offer.id);
    case "hero":
      return offer.hero ? describeUnit(say, offer.hero) : entry(say, "heroes", offer.id);
    case "gate":
      return describeGate(say, view, { ...offer, to: STAGE_KINDS.find((kind) => kind === offer.id) ?? "battle" });
    case "event":
      return describeOption(say, view, offer);
    case "relic": {
      const relic = describeRelic(
        say,
        offer.id,
        view.relics.find(({ id }) => id === offer.id),
      );
      if (offer.refund !== undefined) relic.facts.push(t("about.relic.refund", { gold: offer.refund }));
      return relic;
    }
    case "talent":
      return describeTalent(say, offer.id);
    case "wager":
      return describeWager(say, offer);
    case "reroll": {
      const { blow, worth = 0 } = offer;
      const facts = blow
        ? [optionOdds(say, { ...view, battle: view.pausedBattle }, blow), t("about.reroll.miss.fact", { gold: worth })]
        : [t("about.reroll.stock.fact")];
      return note(t(blow ? "about.reroll.miss" : "about.reroll.stock"), facts);
    }
    case "heal": {
      const percent = offer.heal ?? say.content.rules.rest.heal;
      return note(t("about.rest.title"), [t("about.rest.heal", { percent })]);
    }
  }
}

function killerName(say: Voice, id: string): string {
  const troop = say.content.monsters.has(id) ? undefined : TROOPS.find((each) => each === id);
  return troop ? say.t("about.cause.troop", { troop: say.t(`terms.troop.${troop}`) }) : packName(say, [id]);
}

/** "Slain by a Slime", without a full stop. */
export function describeCause(say: Voice, cause: Cause | null): string {
  const { t } = say;
  if (cause?.kind === "starvation" || cause?.kind === "time") return t(`about.cause.${cause.kind}`);
  if (!cause?.id) return t("about.cause.unknown");
  const { kind, id } = cause;
  const by =
    kind === "status" ? nameOf(say, "statuses", id) : kind === "trap" ? nameOf(say, "traps", id) : killerName(say, id);
  return t(`about.cause.${kind}`, { by });
}

/** How the run ended, or where it stands, in one line. */
export function describeEnding(say: Voice, view: View): string {
  const { t } = say;
  const { turn } = view;
  const place = stageLabel(say, view);
  if (view.outcome === "lost") return t("about.ending.lost", { cause: describeCause(say, view.cause), place });
  if (view.outcome === null) return t("about.ending.open", { place });
  const last = view.clears.at(-1);
  return last
    ? t("about.ending.champion", { dungeon: nameOf(say, "dungeons", last), turn })
    : t("about.ending.won", { turn });
}

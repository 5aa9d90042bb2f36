import { healthOf } from "../../bots/expert/index.js";
import type { Command, View } from "../../core/index.js";
import { highestFirst, must } from "../../lib/index.js";
import { describeCause, describeOffer, nameOf, packName, present, unitNames, type Voice } from "../../text/index.js";
import { formatCommand } from "../protocol/index.js";
import type { Bet } from "./luck.js";
import type { Luck } from "./model.js";
import type { StageSeen } from "./survey.js";
import type { Suspect } from "./suspects.js";
import { optionOf } from "./turns.js";

export interface Cause {
  part: "place" | "lead" | "health" | "supplies";
  change: number;
}

/** Luck within the middle half of runs is ordinary, and beyond one in twenty remarkable. */
const TAILS = { ordinary: 0.25, remarkable: 0.05 };

const points = (share: number): number => Math.round(share * 100);

export function describeLuck({ t }: Voice, luck: Pick<Luck, "rolls" | "expected" | "actual" | "percentile">): string {
  const { rolls, actual, percentile } = luck;
  if (rolls === 0) return t("review.luck.none");
  const tail = Math.min(percentile, 1 - percentile);
  const side = percentile < 0.5 ? "bad" : "good";
  const verdict =
    tail > TAILS.ordinary
      ? t("review.luck.ordinary", { percent: points(percentile) })
      : t(`review.luck.${tail < TAILS.remarkable ? "very-" : ""}${side}`, {
          runs: Math.round(1 / Math.max(tail, 1e-6)),
        });
  return `${t("review.luck.count", { rolls, actual, expected: Math.round(luck.expected) })} ${verdict}`;
}

export function describeRoll(say: Voice, { view, option }: Bet, landed: boolean): string {
  const params = { stage: view.stage, chance: option.chance, hero: unitNames(say, view)(must(view.battle).actor) };
  return say.t(landed ? "review.roll.best" : "review.roll.worst", {
    ...params,
    move: describeMove(say, view, option.command),
  });
}

/** A command as a phrase: "taking the Horseshoe". */
function describeMove(say: Voice, view: View, command: Command): string {
  const { t } = say;
  const names = unitNames(say, view);
  const thing = (id: string): string => nameOf(say, say.content.items.has(id) ? "items" : "relics", id);
  const option = view.battle && optionOf(view, command);
  if (option) {
    const { risk } = option.command;
    const target = "target" in option.command ? option.command.target : undefined;
    const name =
      option.command.type === "skill"
        ? nameOf(say, "skills", option.command.skill)
        : t(`review.move.${option.command.type}`);
    const move = risk ? t("review.move.at-risk", { move: name, risk: t(`terms.risk.${risk}`) }) : name;
    return target === undefined ? move : t("review.move.on", { move, target: names(target) });
  }
  switch (command.type) {
    case "choose":
    case "buy":
    case "gate": {
      const offer = view.choices.find(({ n }) => n === command.n);
      const to = view.gates.find(({ n }) => n === command.n)?.to ?? "battle";
      const name = describeOffer(say, offer ?? { n: command.n, kind: "gate", id: to }, view).title;
      if (!offer || offer.kind === "gate")
        return t("review.move.gate", { name: t(`terms.beyond.${offer ? (offer.id as typeof to) : to}`) });
      if (view.choice === "replace") return t("review.move.give-up", { name });
      if (offer.kind === "heal") return t("review.move.heal");
      return t(`review.move.${offer.kind === "event" ? "answer" : offer.price === undefined ? "take" : "buy"}`, {
        name,
      });
    }
    case "leave":
      return t(view.choice === "shop" ? "review.move.leave-shop" : "review.move.leave");
    case "use":
    case "drop":
    case "sell":
      return t(`review.move.${command.type}`, { name: thing(command.item) });
    case "equip":
      return t("review.move.equip", { name: thing(command.item), hero: names(command.hero) });
    case "swap":
      return t("review.move.swap", { hero: names(command.hero) });
    case "retreat":
      return t("review.move.retreat");
    default:
      return t.plain(formatCommand(command));
  }
}

export function describeMistake(say: Voice, suspect: Suspect, instead: Command, cost: number, error: number): string {
  const { t } = say;
  const { before: view, command, framing } = suspect;
  const { stage, battle } = view;
  const health = points(healthOf(view));
  const where = battle
    ? t("review.where.battle", { stage, turn: battle.turn, hero: unitNames(say, view)(battle.actor) })
    : t("review.where.stage", { stage, health });
  const played =
    framing?.kind === "unworn"
      ? t("review.move.unworn")
      : framing?.kind === "fight"
        ? t("review.move.fight", { foes: packName(say, framing.pack.foes) })
        : describeMove(say, view, command);
  const better =
    framing?.kind === "keep" || framing?.kind === "fight"
      ? t(`review.instead.${framing.kind}`)
      : describeMove(say, view, instead);
  // Small costs are told in tenths of a point.
  const steps = cost < 0.03 ? 10 : 1;
  const [about, within] = [cost, error].map((share) => Math.max(1, points(share * steps)) / steps) as [number, number];
  return t("review.mistake", { where, played, better, cost: about, error: within });
}

function headingOf({ t }: Voice, { first }: StageSeen): string {
  return t("review.stage", { stage: first.stage, kind: t(`terms.stage.${first.stageKind}`) });
}

/** What the stage brought, and how the run ended if it did there. */
function newsOf(say: Voice, { events, last }: StageSeen): string[] {
  const { t } = say;
  const gains = events.flatMap((event) => {
    if (event.type === "recruit") return nameOf(say, "heroes", event.kind);
    return event.type === "relic-gained" || event.type === "talent"
      ? nameOf(say, event.type === "talent" ? "talents" : "relics", event.id)
      : [];
  });
  const beaten = events.find((event) => event.type === "clear");
  return present([
    beaten && t("review.beat", { boss: nameOf(say, "monsters", beaten.boss) }),
    gains.length > 0 && t("review.gained", { names: t.list(gains) }),
    last.outcome === "lost" && `${describeCause(say, last.cause)}.`,
  ]);
}

export function describeChapter(say: Voice, stage: StageSeen): string {
  const [from, to] = [stage.before, stage.last].map((view) => points(healthOf(view)));
  const health = say.t("review.health", { stage: headingOf(say, stage), from: must(from), to: must(to) });
  return [health, ...newsOf(say, stage)].join(" ");
}

export function describeShift(say: Voice, stage: StageSeen, [from, to]: [number, number], causes: Cause[]): string {
  const { t } = say;
  const felt = highestFirst(causes, ({ change }) => Math.abs(change)).filter(({ change }) => points(change) !== 0);
  const parts = felt.map(({ part, change }) =>
    t(`review.cause.${part}.${change > 0 ? "up" : "down"}`, { points: Math.abs(points(change)) }),
  );
  const why = parts.length > 0 ? ` (${parts.join(", ")})` : "";
  const shift = t("review.shift", { stage: headingOf(say, stage), from: points(from), to: points(to), why });
  return [shift, ...newsOf(say, stage)].join(" ");
}

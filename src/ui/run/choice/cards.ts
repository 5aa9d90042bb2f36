import { type HeroView, type OfferView, STAGE_KINDS, type StageKind } from "../../../core/index.js";
import { describeOffer, describeSkill, nameOf, unitNames, type Voice } from "../../../text/index.js";
import { type Canvas, type Color, type Line, type Span, wrap } from "../../app/index.js";
import { drawPortrait, PORTRAIT, portraitOf } from "../../battle/index.js";
import type { Session } from "../../scene/index.js";
import { itemLabel } from "../items.js";
import { drawEmblem, RELIC_EMBLEMS, WAGER_EMBLEM } from "./emblems.js";

const EMBLEMS: Record<StageKind, { rows: readonly [string, string]; color: Color }> = {
  battle: { rows: ["\\ /", "/ \\"], color: "text" },
  elite: { rows: ["\\|/", "/|\\"], color: "orange" },
  shop: { rows: [" $ ", "$$$"], color: "gold" },
  rest: { rows: ["  z", "Z  "], color: "green" },
  event: { rows: [" ? ", "___"], color: "gold" },
  camp: { rows: [" ^ ", "/_\\"], color: "green" },
  boss: { rows: ["^^^", "\\_/"], color: "red" },
};

const ARCH_ROWS = 4;

function drawArch(canvas: Canvas, kind: StageKind): number {
  const { rows, color } = EMBLEMS[kind];
  const arch: Line[] = ["▄▄█████▄▄", ...rows.map((text): Line => ["██ ", { text, style: color }, " ██"]), "██     ██"];
  arch.forEach((row, y) => canvas.line(y, row, "wall", "center"));
  return ARCH_ROWS;
}

function drawHero(canvas: Canvas, { content }: Voice, hero: HeroView): number {
  const frame = canvas.region((canvas.width - PORTRAIT.width) >> 1, 0, PORTRAIT.width, PORTRAIT.height);
  drawPortrait(frame, portraitOf(content, { ...hero, side: "party" }));
  return PORTRAIT.height;
}

function heroFacts({ t }: Voice, hero: HeroView): Line[] {
  const stat = (name: "attack" | "strategyPower" | "defence" | "spd"): Span[] => [
    { text: `${t(`terms.stat.${name}`)} `, style: "dim" },
    { text: String(Math.round(hero.totals[name])) },
  ];
  const power = stat(hero.troop === "strategist" ? "strategyPower" : "attack");
  return [
    [{ text: `${t("run.hp")} `, style: "dim" }, `${hero.maxHp} `, ...power],
    [...stat("defence"), " ", ...stat("spd")],
  ];
}

export function relicTitle(say: Voice, id: string): Span[] {
  const rarity = say.content.relics.get(id)?.rarity ?? "common";
  return [{ text: `★ ${nameOf(say, "relics", id)}`, style: { fg: rarity, bold: true } }];
}

function titleOf(say: Voice, offer: OfferView, gate: StageKind | undefined, plain: string): Line {
  if (gate) return { text: say.t(`terms.stage.${gate}`), style: { fg: EMBLEMS[gate].color, bold: true } };
  if (offer.kind === "item") return itemLabel(say, offer.id);
  if (offer.kind === "relic") return relicTitle(say, offer.id);
  return offer.kind === "hero" ? { text: nameOf(say, "heroes", offer.id), style: "hero" } : plain;
}

/** One offer, with its number. What does not fit is cut short, the flavour first. */
export function drawCard(
  card: Canvas,
  { say, run }: Session,
  offer: OfferView,
  number: number,
  selected: boolean,
): void {
  const about = describeOffer(say, offer, run.view);
  const gate = offer.kind === "gate" ? STAGE_KINDS.find((kind) => kind === offer.id) : undefined;
  const box = card.box({
    title: { text: String(number), style: "key" },
    border: selected ? "double" : "round",
    style: selected ? "accent" : "border",
  });
  const inside = box.region(1, 0, box.width - 2);
  if (selected) card.cursor(3, 0);

  const rowsOf = (lines: readonly Line[]): Line[] => lines.flatMap((line) => wrap(line, inside.width));
  const heading = rowsOf([titleOf(say, offer, gate, about.title)]);
  const kind = about.kind ? rowsOf([{ text: about.kind, style: "dim" }]) : [];
  let facts = rowsOf(
    offer.hero
      ? heroFacts(say, offer.hero)
      : about.facts.map((text, index) => ({
          text,
          style: index > 0 && gate ? "good" : index > 0 && offer.stake ? "gold" : "text",
        })),
  );
  // A talent that does not fit shows what it changes, since the preview has the skill as it was.
  const old = say.content.talents.get(offer.kind === "talent" ? offer.id : "")?.replaces;
  if (old && heading.length + facts.length > inside.height)
    facts = rowsOf(
      about.facts
        .filter((fact) => !describeSkill(say, old).facts.includes(fact))
        .map((text) => ({ text, style: "text" })),
    );
  const rarity = offer.kind === "item" ? say.content.items.get(offer.id)?.rarity : undefined;
  if (heading.length + kind.length + facts.length <= inside.height) heading.push(...kind);
  else if (offer.learner) card.line(card.height - 1, ` ${unitNames(say, run.view)(offer.learner)} `, "hero", "center");
  else if (offer.kind === "relic") card.line(card.height - 1, ` ${about.kind} `, "dim", "center");
  else if (rarity) card.line(card.height - 1, ` ${say.t(`terms.rarity.${rarity}`)} `, rarity, "center");
  const flavour = about.flavour ? ["", ...rowsOf([{ text: about.flavour, style: "dim" }])] : [];
  const spare = inside.height - heading.length - facts.length;
  let top = 0;
  if (gate && spare >= ARCH_ROWS) top = drawArch(inside, gate);
  const hero = offer.hero ?? run.view.party.find(({ id }) => id === offer.learner);
  if (hero && spare >= PORTRAIT.height) top = drawHero(inside, say, hero);
  const emblem =
    offer.kind === "wager"
      ? WAGER_EMBLEM
      : offer.kind === "relic" && RELIC_EMBLEMS[say.content.relics.get(offer.id)?.build ?? "other"];
  if (emblem && spare >= emblem.rows.length) top = drawEmblem(inside, emblem);
  const rows = [...heading, ...(spare > top ? [""] : []), ...facts, ...(spare > top + flavour.length ? flavour : [])];
  if (spare < 0) rows.splice(inside.height - 1, Infinity, { text: "…", style: "dim" });
  rows.forEach((row, y) => inside.line(top + y, row, "strong", "center"));
}

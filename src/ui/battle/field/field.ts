import { incoming, type Sprite } from "../../../core/index.js";
import { must } from "../../../lib/index.js";
import type { Canvas } from "../../app/index.js";
import { drawSprite, showsPixels, type SpriteOptions, unitSprite } from "../../art/index.js";
import type { Rect } from "../../canvas/index.js";
import { isAflame } from "../../scene/index.js";
import { type Figure, isStanding } from "../figures.js";
import type { BattleTextContext } from "../text-context.js";
import { drawBackdrop } from "./backdrop.js";
import { drawFlames } from "./flames.js";
import { formationOf, type Place } from "./formation.js";
import { type FieldState, plateStateOf, roleOf } from "./plate-state.js";
import { drawPlate } from "./plate.js";

/** A unit on the field. */
export interface Body extends Place {
  figure: Figure;
  look: Sprite;
}

/** Draws the backdrop and everyone who is in their place, and returns who is where. */
export function drawField(field: Canvas, context: BattleTextContext, state: FieldState): Body[] {
  const { content, plan } = context;
  const standers = state.figures.map(({ id, side, slot, kind }) => ({
    id,
    side,
    slot,
    isBoss: side === "foes" && content.monsters.get(kind ?? "")?.rank === "boss",
  }));
  const formation = formationOf(standers, plan.battle.front, field, showsPixels(field) ? "pixels" : "text");
  const featured = formation.isShared ? featuredIn(context, state) : null;
  const bodies = state.figures.map((figure): Body => {
    const { plate, sprite } = must(formation.places.get(figure.id));
    const isSeen = !figure.fled && (featured?.includes(figure) ?? true);
    return { figure, plate, sprite: isSeen ? sprite : null, look: unitSprite(content, figure) };
  });
  drawBackdrop(field, context, formation, state.isCheering);
  for (const body of bodies.toSorted((a, b) => a.plate.y - b.plate.y)) {
    const { figure, sprite } = body;
    if (!sprite) continue;
    if (!formation.isShared && bodies.length > 2 && roleOf(plan, state, figure.id)) drawPointer(field, sprite, figure);
    if (figure.id === state.away) continue;
    if (figure.side === "foes" && figure.hp > 0 && isAflame(content, figure.kind))
      drawFlames(field, sprite, plan.battle.turn * 100 + state.frame);
    drawBody(field, body, sprite, { dim: figure.hp <= 0 });
  }
  return bodies;
}

export function drawPlates(
  field: Canvas,
  context: BattleTextContext,
  state: FieldState,
  bodies: readonly Body[],
  pick: (unit: string) => void,
): void {
  for (const { figure, plate, sprite } of bodies) {
    drawPlate(field.at(plate), context, plateStateOf(context.plan, state, figure));
    for (const target of sprite ? [plate, sprite] : [plate]) field.at(target).onClick(() => pick(figure.id));
  }
}

export function drawBody(field: Canvas, { look, figure }: Body, place: Rect, options: SpriteOptions = {}): void {
  drawSprite(field.at(place), look, { flip: figure.side === "foes", zoom: true, ...options });
}

/** Under and before the one who is to act, and whoever would be struck. */
function drawPointer(field: Canvas, { x, y, width, height }: Rect, { side }: Figure): void {
  const isHero = side === "party";
  if (showsPixels(field)) field.region(x, y + height - 1, width, 1).fill({ bg: isHero ? "barHigh" : "barStake" });
  field.text(isHero ? x + width : x - 1, y + (height >> 1), isHero ? "◄" : "►", {
    fg: isHero ? "hero" : "accent",
    bold: true,
  });
}

/** One of each side: those in the action on show, or else the hero who is to act and its target or its attacker. */
function featuredIn({ plan }: BattleTextContext, { figures, act }: FieldState): (Figure | undefined)[] {
  const wanted = [
    ...(act ? [act.source, ...act.targets] : []),
    plan.actor.id,
    plan.target,
    ...figures.filter((foe) => incoming([foe], plan.actor.id) > 0).map(({ id }) => id),
  ].flatMap((id) => figures.find((figure) => figure.id === id) ?? []);
  const inTurn = [...wanted, ...figures.filter(isStanding), ...figures];
  return ["party", "foes"].map((side) => inTurn.find((figure) => figure.side === side));
}

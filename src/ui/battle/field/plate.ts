// A unit's plate: its name on its HP bar, then what it will do or what is coming to it, then what is on it.

import { type Description, nameOf, note } from "../../../text/index.js";
import { type Canvas, type Line, type Span, widthOf } from "../../app/index.js";
import {
  abbreviate,
  bold,
  drawMeter,
  firstFitting,
  healthBar,
  joined,
  keyWord,
  meant,
  span,
} from "../../scene/index.js";
import type { Act } from "../animation/beats.js";
import { isStanding, type Mark } from "../figures.js";
import { EDGE_MARKS, iconOf, moveBadge } from "../icons.js";
import { conditionsMeaning, edgeMeaning, intentMeaning, reachMeaning, unitMeaning } from "../meanings.js";
import type { BattleTextContext } from "../text-context.js";
import { intentLines } from "./intent.js";
import type { PlateState } from "./plate-state.js";
import { tagLine, tagsOf } from "./tags.js";

export function drawPlate(plate: Canvas, context: BattleTextContext, state: PlateState): void {
  const { figure, role, mark, act } = state;
  const isHero = figure.side === "party";
  // The edge that faces the field marks the plates that the choice is about.
  const face = plate.region(isHero ? 0 : 1, 0, plate.width - 1);
  if (role)
    plate.region(isHero ? face.width : 0, 0, 1).fill({ fg: role === "actor" ? "hero" : "accent", bold: true }, "┃");
  const body = face.region(Number(face.width > 22), 1);
  const lines = bodyLines(context, state, body);
  if (act) lines[0] = captionOf(context, act, body.width);
  lines.forEach((line, y) => body.line(y, line));
  if (drawHeading(face.region(0, 0, face.width, 1), context, state, body.height < 2) || !mark) return;
  const free = Array.from({ length: body.height }, (_, y) => y).find(
    (y) => widthOf(lines[y] ?? "") + widthOf(mark.text) < body.width,
  );
  if (free !== undefined) body.line(free, markSpan(context, mark), "text", "right");
}

/** Returns whether there was room for the last change too. A plate that `isLow` has only dots for what is on the unit. */
function drawHeading(row: Canvas, context: BattleTextContext, state: PlateState, isLow: boolean): boolean {
  const { figure, atStake, edge, mark, isOutOfReach } = state;
  const { hp, maxHp, side } = figure;
  const stands = isStanding(figure);
  if (stands) drawMeter(row, hp, maxHp, side === "foes" ? "barFoe" : healthBar(hp, maxHp), atStake);
  const inside = row.width > 22 ? row.region(1, 0, row.width - 2) : row;
  const ofTags = conditionsMeaning(
    context,
    figure.id,
    figure.statuses.map(({ id }) => id),
  );
  const dots = isLow ? tagsOf(context, figure).map(({ color }) => meant(span("•", color), ofTags)) : [];
  const signs = [
    ...(edge ? [meant(bold(EDGE_MARKS[edge], edge), edgeMeaning(context, figure.id, edge))] : []),
    ...(isOutOfReach ? [meant(span("✗", "dim"), reachMeaning(context, figure.id))] : []),
    ...dots.slice(0, Math.max(1, inside.width - widthOf(`${context.name(figure.id)} ${hp} ▲`))),
  ];
  const now = stands ? [bold(String(hp), "strong")] : [];
  const room = inside.width - widthOf(now) - 1 - (signs.length > 0 ? widthOf(signs) + 1 : 0);
  const emoji = context.emoji ? `${iconOf(context.content, figure, true)} ` : "";
  const name = emoji + abbreviate(context.name(figure.id), room - widthOf(emoji));
  const end = inside.text(
    0,
    0,
    meant(stands ? bold(name, "strong") : span(name, "faint"), unitMeaning(context, figure.id)),
  );
  inside.text(end + 1, 0, signs);
  const spare = room - widthOf(name);
  const change = mark && widthOf(mark.text) < spare ? [markSpan(context, mark), span(" ")] : [];
  const most = stands && widthOf([...change, `/${maxHp}`]) <= spare ? [span(`/${maxHp}`)] : [];
  inside.line(0, [...change, ...now, ...most], "text", "right");
  return change.length > 0;
}

function markSpan({ t }: BattleTextContext, { text, color }: Mark): Span {
  return meant(bold(text, color), () => [note(text, [t("battle.means.mark")])]);
}

function bodyLines(context: BattleTextContext, state: PlateState, { width, height }: Canvas): Line[] {
  const { t } = context;
  const { figure } = state;
  if (!isStanding(figure)) return [span(t(figure.fled ? "battle.fled" : "battle.fallen"), "faint")];
  const hasTags = tagsOf(context, figure).length > 0;
  const rows = Math.max(1, height - Number(hasTags));
  const lines =
    figure.side === "foes"
      ? intentLines(context, state, width, Math.min(2, rows))
      : outlook(context, state, width, rows);
  return lines.length < height ? [...lines, tagLine(context, state, width, height > 2)] : lines;
}

/** What is coming to a hero, and from whom. */
function outlook(
  context: BattleTextContext,
  { figure, threat, loss, later, attackers, deferred }: PlateState,
  width: number,
  rows: number,
): Line[] {
  const { t } = context;
  const windUp = later > 0 ? [span(t("battle.looming", { damage: later }), "warning")] : [];
  if (threat === 0) return windUp;
  const isLethal = loss >= figure.hp;
  const color = isLethal ? "damage" : loss === 0 ? "block" : "warning";
  const amount = t("battle.incoming", { damage: threat });
  const endings = isLethal ? [` ☠ ${t("battle.lethal")}`, " ☠"] : [""];
  const from = [
    attackers.map(context.name).join(", "),
    attackers.length > 1
      ? t("terms.unit.foes", { count: attackers.length })
      : keyWord(context.name(attackers[0] ?? "")),
  ];
  const ofMoves = (): Description[] => attackers.flatMap((foe) => intentMeaning(context, foe)?.() ?? []);
  const sources = firstFitting(
    width,
    from.map((foes) => meant(span(t("battle.from", { foes }), "dim"), ofMoves)),
  );
  const amounts = endings.map((ending) => bold(amount + ending, color));
  const respite = (text: string): Span =>
    meant(span(text, "dim"), () => [
      note(t("battle.respite"), [t("battle.means.respite", { who: context.name(figure.id), damage: deferred })]),
    ]);
  const delay = deferred === threat ? t("battle.respite") : t("battle.respite.part", { damage: deferred });
  const delayed =
    deferred > 0
      ? amounts.map((each) => [each, respite(` ${delay}`)]).find((line) => widthOf(line) <= width)
      : undefined;
  const lines = [
    delayed ?? firstFitting(width, amounts),
    ...(deferred > 0 && !delayed ? [respite(delay)] : []),
    ...windUp,
    ...(rows > 2 ? [sources] : []),
  ];
  return lines.slice(0, rows);
}

function captionOf(context: BattleTextContext, { move, skill, risk }: Act, width: number): Line {
  const { t, emoji } = context;
  const badge = moveBadge(move, risk, emoji);
  const title = skill ? nameOf(context, "skills", skill) : t(`battle.move.${move}`);
  const worded = (name: string, riskWord?: Span | null): Line => joined([badge, riskWord, bold(name, "strong")]);
  return firstFitting(width, [
    worded(title, risk && span(t(`terms.risk.${risk}`), risk)),
    worded(title),
    worded(abbreviate(title, width - 4)),
  ]);
}

import { type Command, DIRECTIONS, type Point, type View } from "../../core/index.js";
import { distance } from "../../lib/index.js";
import {
  capitalise,
  commas,
  describeBearing,
  describeEvent,
  describeGate,
  describeItem,
  describeMonster,
  describePack,
  describeSkill,
  describeTrap,
  type Description,
  gateLabel,
  nameOf,
  packName,
  type Voice,
} from "../../text/index.js";

/** Something on the floor worth a mention. */
export interface Landmark extends Point {
  /** The same for as long as it is the same thing. */
  key: string;
  name: string;
  /** A foe or a shot: where it is matters anew on every turn. */
  moving: boolean;
  /** How to get there, where one would want to. */
  approach: Command | null;
  details(): Description[];
}

const travel = ({ x, y }: Point): Command => ({ type: "travel", x, y });

/** Nearest first, each named with its direction and distance. */
export function landmarks(say: Voice, view: View): Landmark[] {
  const { t } = say;
  const { position } = view;
  if (!position) return [];
  const mark = (
    kind: string,
    { x, y }: Point,
    what: string,
    rest: Partial<Landmark> & Pick<Landmark, "details">,
  ): Landmark => ({
    x,
    y,
    key: `${kind} ${x} ${y}`,
    name: capitalise(t("line.landmark", { what, where: describeBearing(say, position, { x, y }) })),
    moving: false,
    approach: travel({ x, y }),
    ...rest,
  });
  const found = [
    ...view.packs.map((pack) => {
      const danger = t("line.danger", { danger: t(`terms.danger.${pack.danger}`) });
      const what = commas(packName(say, pack.foes, pack.foes.length), t(`terms.mood.${pack.mood}`), danger);
      const kinds = [...new Set(pack.foes)];
      return mark("pack", pack, what, {
        key: `pack ${pack.id}`,
        moving: pack.inSight && pack.mood !== "asleep",
        details: () => [
          { ...describePack(say, view, pack), flavour: null },
          ...kinds.map((id) =>
            describeMonster(
              say,
              id,
              pack.level,
              say.content.dungeons.get(view.dungeon)?.difficulty,
              pack.foes.length === 1,
              true,
            ),
          ),
        ],
      });
    }),
    ...view.shots.map((shot) =>
      mark("shot", shot, nameOf(say, "skills", shot.skill), {
        moving: true,
        approach: null,
        details: () => [describeSkill(say, shot.skill)],
      }),
    ),
    ...view.gates.map((gate) =>
      mark("gate", gate, gateLabel(say, gate), {
        approach: { type: "gate", n: gate.n },
        details: () => [describeGate(say, view, gate)],
      }),
    ),
    ...view.sights.flatMap(({ event, ...sight }) =>
      event
        ? mark("event", sight, commas(t("road.event"), nameOf(say, "events", event)), {
            details: () => [describeEvent(say, event)],
          })
        : [],
    ),
    ...view.items.map((item) =>
      mark(item.id, item, nameOf(say, "items", item.id), { details: () => [describeItem(say, item.id)] }),
    ),
    ...view.traps.map((trap) =>
      mark("trap", trap, nameOf(say, "traps", trap.kind), {
        approach: null,
        details: () => [describeTrap(say, trap.kind, view.limits.spikes)],
      }),
    ),
  ];
  return found.sort((a, b) => distance(position, a) - distance(position, b));
}

/** Which ways one can step. */
export function describeExits({ t }: Voice, legal: readonly Command[]): string {
  const open = DIRECTIONS.filter((way) =>
    legal.some((command) => command.type === "move" && command.direction === way),
  );
  if (open.length === DIRECTIONS.length) return t("line.exits.all");
  const shorter = open.length <= DIRECTIONS.length / 2 && open.length > 0;
  const ways = DIRECTIONS.filter((way) => open.includes(way) === shorter).map((way) => t(`terms.direction.${way}`));
  return t(shorter ? "line.exits.open" : "line.exits.closed", { ways: t.list(ways) });
}

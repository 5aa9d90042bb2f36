import { type Danger, entry, GOLD, MARK, type PackView, type Point, type View } from "../../../core/index.js";
import { distance, must } from "../../../lib/index.js";
import {
  capitalise,
  describeGate,
  describeItem,
  describePack,
  describeSkill,
  describeTrap,
  type Description,
  nameOf,
  note,
  packName,
  type Voice,
} from "../../../text/index.js";
import type { Color } from "../../app/index.js";
import { isAflame, keyWord } from "../../scene/index.js";
import { itemGlyph } from "../items.js";

export const DANGER_COLORS: Record<Danger, Color> = {
  trivial: "grey",
  easy: "green",
  fair: "yellow",
  hard: "orange",
  deadly: "red",
};

/** Something on a floor that is worth a look. */
export interface Sight extends Point {
  kind: "pack" | "shot" | "gate" | "event" | "trap" | "item" | "room";
  glyph: string;
  color: Color;
  label(): string;
  /** For where the label does not fit. Without one, it goes by its key word. */
  brief?(): string;
  /** Written beside it on the map, where there is room. */
  sign?: string;
  describe(): Description;
  pack?: PackView;
  /** It gives light. */
  burns?: boolean;
  /** A gate's number. */
  n?: number;
  item?: string;
}

/** Short enough for the sidebar: "2 Slimes", "Harpy & 4 more". */
function packLabel(say: Voice, foes: readonly string[]): string {
  const leader = nameOf(say, "monsters", must(foes[0]));
  if (foes.length === 1) return leader;
  return new Set(foes).size === 1
    ? capitalise(packName(say, foes))
    : say.t("floor.pack", { leader, n: foes.length - 1 });
}

/** "Collector & 1 more". */
function briefPackLabel(say: Voice, foes: readonly string[]): string {
  const leader = keyWord(nameOf(say, "monsters", must(foes[0])));
  return foes.length === 1 ? leader : say.t("floor.pack", { leader, n: foes.length - 1 });
}

/** All that is known to be on the floor, the most pressing first. */
export function sightsOf(say: Voice, view: View): Sight[] {
  const { t, content } = say;
  const here = must(view.position);
  const nearest = view.packs.toSorted((a, b) => distance(a, here) - distance(b, here));

  const packs = nearest.map((pack): Sight => ({
    x: pack.x,
    y: pack.y,
    kind: "pack",
    pack,
    glyph: entry(content.monsters, must(pack.foes[0])).glyph,
    color: DANGER_COLORS[pack.danger],
    label: () => packLabel(say, pack.foes),
    brief: () => briefPackLabel(say, pack.foes),
    burns: pack.inSight && pack.foes.some((kind) => isAflame(content, kind)),
    describe: () => {
      const about = describePack(say, view, pack);
      return pack.dozes === null
        ? about
        : {
            ...about,
            facts: [
              ...about.facts,
              t("floor.dozes", { turns: pack.dozes, radius: say.content.rules.packs.wakeRadius }),
            ],
          };
    },
  }));
  const shots = view.shots.map(({ x, y, skill }): Sight => ({
    x,
    y,
    kind: "shot",
    glyph: MARK.shot,
    color: "fire",
    label: () => nameOf(say, "skills", skill),
    describe: () => describeSkill(say, skill),
  }));
  const gates = view.gates.map((gate): Sight => ({
    x: gate.x,
    y: gate.y,
    n: gate.n,
    kind: "gate",
    glyph: MARK.gate,
    color: "gate",
    label: () => t(gate.recruits ? "floor.gate.recruit" : "floor.gate", { kind: t(`terms.stage.${gate.to}`) }),
    brief: () => {
      const kind = t(`terms.stage.${gate.to}`);
      return gate.recruits ? t("floor.gate.brief", { kind }) : kind;
    },
    sign: t(`terms.stage.${gate.to}`),
    describe: () => describeGate(say, view, gate),
  }));
  const traps = view.traps.map(({ x, y, kind }): Sight => ({
    x,
    y,
    kind: "trap",
    glyph: entry(content.traps, kind).glyph,
    color: "trap",
    label: () => nameOf(say, "traps", kind),
    describe: () => describeTrap(say, kind, view.limits.spikes),
  }));
  const items = view.items.map(({ x, y, id }): Sight => {
    const { text, style } = itemGlyph(content, id);
    const label = (): string => capitalise(nameOf(say, "items", id));
    const gold = (): Description => note(label(), [t("floor.gold")]);
    return {
      x,
      y,
      item: id,
      kind: "item",
      glyph: text,
      color: style,
      label,
      describe: id === GOLD ? gold : () => describeItem(say, id),
    };
  });
  const rooms = view.sights.map(({ x, y, id, event }): Sight => {
    const { name, line } = entry(content.rooms, id);
    const facts = [t(event ? "floor.event" : "floor.room.about")];
    const titled = (words: string): string => (event ? words : t("floor.room", { name: words }));
    return {
      x,
      y,
      kind: event ? "event" : "room",
      glyph: event ? MARK.event : "·",
      color: event ? "purple" : "dim",
      label: () => titled(t.words(name)),
      brief: () => titled(keyWord(t.words(name))),
      describe: () => ({ title: titled(t.words(name)), kind: "", facts, flavour: line ? t.words(line) : null }),
    };
  });
  const roomsOf = (kind: Sight["kind"]): Sight[] => rooms.filter((room) => room.kind === kind);
  return [...packs, ...shots, ...roomsOf("event"), ...gates, ...traps, ...items, ...roomsOf("room")];
}

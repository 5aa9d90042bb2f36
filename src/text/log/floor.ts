import { getOrCreate } from "../../lib/index.js";
import { describeDirection } from "../describe/bearing.js";
import { flavourOf, itemNames, nameOf, packName, signed } from "../voice.js";
import { aside, said, type Tellers } from "./model.js";

export const FLOOR_TELLERS = {
  step: ({ t }, steps) => (steps.some((step) => step.astray) ? said("warning", t("log.astray")) : null),
  stumble: ({ t }) => said("warning", t("log.stumble")),
  stop: ({ t }, [{ reason }]) =>
    reason === "arrived" || reason === "battle" ? null : said("plain", t(`log.stop.${reason}`)),
  "spot-pack": (context, [{ foes, asleep }]) =>
    said(
      "warning",
      context.t(asleep ? "log.spot.sleepers" : "log.spot.pack", { foes: packName(context, foes), n: foes.length }),
    ),
  "spot-item": (context, items) =>
    said(
      "plain",
      context.t("log.spot.item", {
        items: itemNames(
          context,
          items.map(({ id }) => id),
        ),
      }),
    ),
  "spot-gate": (context, gates) => {
    const { t, position } = context;
    const ways = new Map<string | null, Set<string>>();
    for (const gate of gates) {
      const direction = position && describeDirection(context, position, gate);
      getOrCreate(ways, direction, () => new Set()).add(t(`terms.beyond.${gate.to}`));
    }
    const parts = [...ways].map(([direction, beyond]) => {
      const places = t.list([...beyond]);
      return direction ? t("log.spot.gate-way", { places, direction }) : places;
    });
    return said("good", t("log.spot.gate", { n: gates.length, places: t.list(parts) }));
  },
  "spot-room": (context, [{ id }]) => {
    const room = context.content.rooms.get(id);
    const line = (room && flavourOf(context, room)) ?? "";
    return said("story", context.t("log.spot.room", { room: nameOf(context, "rooms", id), line }).trimEnd());
  },
  "spot-trap": (context, traps) => {
    const text =
      traps.length > 1
        ? context.t("log.spot.traps", { count: traps.length })
        : context.t("log.spot.trap", { trap: nameOf(context, "traps", traps[0].kind) });
    return said("warning", text);
  },
  search: ({ t }, [{ found }]) => (found === 0 ? said("dim", t("log.search")) : null),
  trap: (context, [{ kind }]) => said("bad", context.t("log.trap", { trap: nameOf(context, "traps", kind) })),
  warp: ({ t }) => aside("warning", t("log.warp")),
  paralysed: ({ t }, [{ turns }]) => aside("bad", t("log.paralysed", { turns })),
  confused: ({ t }, [{ turns }]) => aside("bad", t("log.confused", { turns })),
  "clear-headed": ({ t }) => said("plain", t("log.clear-headed")),
  wake: (context, [{ foes }]) =>
    said("warning", context.t("log.wake", { foes: packName(context, foes), n: foes.length })),
  shoot: (context, [{ monster, skill }]) => {
    const who = packName(context, [monster]);
    return skill
      ? said("warning", context.t("log.shoot.homing", { who, skill: nameOf(context, "skills", skill) }))
      : said("bad", context.t("log.shoot.arrow", { who }));
  },
  burst: (context, [{ skill }]) => said("bad", context.t("log.burst", { skill: nameOf(context, "skills", skill) })),
  reveal: ({ t }) => aside("good", t("log.reveal")),
  hungry: ({ t }) => said("warning", t("log.hungry")),
  starving: ({ t }, [{ damage }]) => said("bad", t("log.starving", { damage })),
  lure: (context, [{ kind, foes, percent }]) =>
    said(
      "good",
      context.t("log.lure", { trap: nameOf(context, "traps", kind), foes: packName(context, foes), percent }),
    ),
  belly: ({ t }, [{ change, belly }]) =>
    aside(change < 0 ? "bad" : "good", t("log.belly", { change: signed(change), belly })),
} satisfies Partial<Tellers>;

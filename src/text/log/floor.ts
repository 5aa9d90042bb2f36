import { flavourOf, itemNames, nameOf, packName, signed } from "../voice.js";
import { aside, said, type Tellers } from "./model.js";

export const FLOOR_TELLERS = {
  step: ({ t }, steps) => (steps.some((step) => step.astray) ? said("warning", t("log.astray")) : null),
  stumble: ({ t }) => said("warning", t("log.stumble")),
  stop: ({ t }, [{ reason }]) =>
    reason === "arrived" || reason === "battle" ? null : said("plain", t(`log.stop.${reason}`)),
  "spot-pack": (scene, [{ foes, asleep }]) =>
    said(
      "warning",
      scene.t(asleep ? "log.spot.sleepers" : "log.spot.pack", { foes: packName(scene, foes), n: foes.length }),
    ),
  "spot-item": (scene, items) =>
    said(
      "plain",
      scene.t("log.spot.item", {
        items: itemNames(
          scene,
          items.map(({ id }) => id),
        ),
      }),
    ),
  "spot-gate": ({ t }, gates) => {
    const places = [...new Set(gates.map(({ to }) => t(`terms.beyond.${to}`)))];
    return said("good", t("log.spot.gate", { n: gates.length, places: t.list(places) }));
  },
  "spot-room": (scene, [{ id }]) => {
    const room = scene.content.rooms.get(id);
    const line = (room && flavourOf(scene, room)) ?? "";
    return said("story", scene.t("log.spot.room", { room: nameOf(scene, "rooms", id), line }).trimEnd());
  },
  "spot-trap": (scene, traps) => {
    const text =
      traps.length > 1
        ? scene.t("log.spot.traps", { count: traps.length })
        : scene.t("log.spot.trap", { trap: nameOf(scene, "traps", traps[0].kind) });
    return said("warning", text);
  },
  search: ({ t }, [{ found }]) => (found === 0 ? said("dim", t("log.search")) : null),
  trap: (scene, [{ kind }]) => said("bad", scene.t("log.trap", { trap: nameOf(scene, "traps", kind) })),
  warp: ({ t }) => aside("warning", t("log.warp")),
  paralysed: ({ t }, [{ turns }]) => aside("bad", t("log.paralysed", { turns })),
  confused: ({ t }, [{ turns }]) => aside("bad", t("log.confused", { turns })),
  "clear-headed": ({ t }) => said("plain", t("log.clear-headed")),
  wake: (scene, [{ foes }]) => said("warning", scene.t("log.wake", { foes: packName(scene, foes), n: foes.length })),
  shoot: (scene, [{ monster, skill }]) => {
    const who = packName(scene, [monster]);
    return skill
      ? said("warning", scene.t("log.shoot.homing", { who, skill: nameOf(scene, "skills", skill) }))
      : said("bad", scene.t("log.shoot.arrow", { who }));
  },
  burst: (scene, [{ skill }]) => said("bad", scene.t("log.burst", { skill: nameOf(scene, "skills", skill) })),
  reveal: ({ t }) => aside("good", t("log.reveal")),
  hungry: ({ t }) => said("warning", t("log.hungry")),
  starving: ({ t, content }) => said("bad", t("log.starving", { damage: content.rules.belly.starveDamage })),
  belly: ({ t }, [{ change, belly }]) =>
    aside(change < 0 ? "bad" : "good", t("log.belly", { change: signed(change), belly })),
} satisfies Partial<Tellers>;

import { nameOf } from "../voice.js";
import { said, type Tellers, untold } from "./model.js";

export const BET_TELLERS = {
  "relic-gained": (context, [{ id }]) =>
    said("loot", context.t("log.relic.gained", { relic: nameOf(context, "relics", id) })),
  "relic-sold": (context, [{ id, price }]) =>
    said("loot", context.t("log.relic.sold", { relic: nameOf(context, "relics", id), price })),
  "relic-lost": (context, [{ id }]) =>
    said("bad", context.t("log.relic.lost", { relic: nameOf(context, "relics", id) })),
  // Its name leads the sentence about what it did.
  relic: untold,
  talent: (context, [{ hero, id }]) =>
    said("good", context.t("log.talent", { who: context.cast.name(hero), talent: nameOf(context, "talents", id) })),
  favour: untold,
  reroll: ({ t }) => said("crowd", t("log.reroll")),
  "favour-kept": ({ t }, [{ points }]) => said("plain", t("log.favour-kept", { points })),
  purse: ({ t }, [{ gold }]) => said("loot", t("log.purse", { gold })),
  wager: (context, [{ id, state, gold }]) =>
    said(
      state === "lost" ? "bad" : "loot",
      context.t(`log.wager.${state}`, { wager: nameOf(context, "wagers", id), gold }),
    ),
  spend: ({ t }, [{ price }]) => said("plain", t("log.spend", { price })),
} satisfies Partial<Tellers>;

import { sum } from "../../lib/index.js";
import { itemNames, nameOf, signed } from "../voice.js";
import { aside, said, type Tellers } from "./model.js";

export const BAG_TELLERS = {
  gold: ({ t }, gains) => {
    const amount = sum(gains, (gain) => gain.amount);
    return amount === 0 ? null : aside("loot", t("log.gold", { amount: signed(amount) }));
  },
  pickup: (context, batch) =>
    said(
      "loot",
      context.t("log.pickup", {
        items: itemNames(
          context,
          batch.map(({ item }) => item),
        ),
      }),
    ),
  "bag-full": (context, [{ item }]) =>
    said("warning", context.t("log.bag-full", { item: nameOf(context, "items", item) })),
  drop: (context, [{ item }]) => said("plain", context.t("log.drop", { item: nameOf(context, "items", item) })),
  "item-lost": (context, [{ item }]) =>
    aside("bad", context.t("log.item-lost", { item: nameOf(context, "items", item) })),
  use: (context, [{ item: id, hero, auto }]) => {
    const { t, content, cast } = context;
    const item = nameOf(context, "items", id);
    if (auto) return said("plain", t("log.use.auto", { item }));
    const use = content.items.get(id)?.use;
    if (use?.deeds.some((deed) => deed.type === "feed")) return said("plain", t("log.use.food", { item }));
    return said(
      "plain",
      hero && use?.on === "hero" ? t("log.use.on", { item, who: cast.name(hero) }) : t("log.use.party", { item }),
    );
  },
  equip: (context, [{ item, hero }]) =>
    said("plain", context.t("log.equip", { who: context.cast.name(hero), item: nameOf(context, "items", item) })),
  unequip: (context, [{ item, hero }]) =>
    said("dim", context.t("log.unequip", { who: context.cast.name(hero), item: nameOf(context, "items", item) })),
  buy: (context, [{ item, price }]) =>
    said("loot", context.t("log.buy", { item: nameOf(context, "items", item), price })),
  sell: (context, [{ item, price }]) =>
    said("loot", context.t("log.sell", { item: nameOf(context, "items", item), price })),
  autoeat: ({ t }, [{ on }]) => said("dim", t(on ? "log.autoeat.on" : "log.autoeat.off")),
} satisfies Partial<Tellers>;

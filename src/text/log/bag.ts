import { sum } from "../../lib/index.js";
import { itemNames, nameOf, signed } from "../voice.js";
import { aside, said, type Tellers } from "./model.js";

export const BAG_TELLERS = {
  gold: ({ t }, gains) => {
    const amount = sum(gains, (gain) => gain.amount);
    return amount === 0 ? null : aside("loot", t("log.gold", { amount: signed(amount) }));
  },
  pickup: (scene, batch) =>
    said(
      "loot",
      scene.t("log.pickup", {
        items: itemNames(
          scene,
          batch.map(({ item }) => item),
        ),
      }),
    ),
  "bag-full": (scene, [{ item }]) => said("warning", scene.t("log.bag-full", { item: nameOf(scene, "items", item) })),
  drop: (scene, [{ item }]) => said("plain", scene.t("log.drop", { item: nameOf(scene, "items", item) })),
  "item-lost": (scene, [{ item }]) => aside("bad", scene.t("log.item-lost", { item: nameOf(scene, "items", item) })),
  use: (scene, [{ item: id, hero, auto }]) => {
    const { t, content, cast } = scene;
    const item = nameOf(scene, "items", id);
    if (auto) return said("plain", t("log.use.auto", { item }));
    const use = content.items.get(id)?.use;
    if (use?.deeds.some((deed) => deed.type === "feed")) return said("plain", t("log.use.food", { item }));
    return said(
      "plain",
      hero && use?.on === "hero" ? t("log.use.on", { item, who: cast.name(hero) }) : t("log.use.party", { item }),
    );
  },
  equip: (scene, [{ item, hero }]) =>
    said("plain", scene.t("log.equip", { who: scene.cast.name(hero), item: nameOf(scene, "items", item) })),
  unequip: (scene, [{ item, hero }]) =>
    said("dim", scene.t("log.unequip", { who: scene.cast.name(hero), item: nameOf(scene, "items", item) })),
  buy: (scene, [{ item, price }]) => said("loot", scene.t("log.buy", { item: nameOf(scene, "items", item), price })),
  sell: (scene, [{ item, price }]) => said("loot", scene.t("log.sell", { item: nameOf(scene, "items", item), price })),
  autoeat: ({ t }, [{ on }]) => said("dim", t(on ? "log.autoeat.on" : "log.autoeat.off")),
} satisfies Partial<Tellers>;

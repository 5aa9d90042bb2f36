import type { Mode, View } from "../../core/index.js";
import { BattleScene } from "../battle/index.js";
import type { Scene, Session } from "../scene/index.js";
import { EventScene } from "./choice/event.js";
import { OffersScene } from "./choice/offers.js";
import { ReplaceScene } from "./choice/replace.js";
import { ShopScene } from "./choice/shop.js";
import { EndScene } from "./end.js";
import { FloorScene } from "./floor/floor.js";

/** A reroll is asked for on the field of battle. */
export function sceneMode({ mode, choice }: View): Exclude<Mode, "choice"> | "shop" | "replace" | "event" | "offers" {
  if (mode !== "choice") return mode;
  return choice === "reroll"
    ? "battle"
    : choice === "shop" || choice === "replace" || choice === "event"
      ? choice
      : "offers";
}

/** The scene that the run calls for now. */
export function sceneFor(session: Session): Scene {
  switch (sceneMode(session.run.view)) {
    case "explore":
      return new FloorScene(session);
    case "battle":
      return new BattleScene(session);
    case "shop":
      return new ShopScene(session);
    case "replace":
      return new ReplaceScene(session);
    case "event":
      return new EventScene(session);
    case "offers":
      return new OffersScene(session);
    case "over":
      return new EndScene(session);
  }
}

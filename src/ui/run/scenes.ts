import { BattleScene } from "../battle/index.js";
import type { Scene, Session } from "../scene/index.js";
import { OffersScene } from "./choice/offers.js";
import { ShopScene } from "./choice/shop.js";
import { EndScene } from "./end.js";
import { FloorScene } from "./floor/floor.js";

/** The scene that the run calls for now. */
export function sceneFor(session: Session): Scene {
  const { mode, choice } = session.run.view;
  switch (mode) {
    case "explore":
      return new FloorScene(session);
    case "battle":
      return new BattleScene(session);
    case "choice":
      return choice === "shop" ? new ShopScene(session) : new OffersScene(session);
    case "over":
      return new EndScene(session);
  }
}

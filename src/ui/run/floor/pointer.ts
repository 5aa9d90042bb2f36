import type { Point } from "../../../core/index.js";
import type { Canvas, Key, KeyGroup } from "../../app/index.js";
import type { Hint } from "../../widgets/index.js";
import type { FloorMap } from "./map.js";

/** A way of pointing at the map, with a panel under it. It costs no turn. */
export interface Pointer {
  readonly keys: readonly KeyGroup[];
  /** The tile that the map must show. */
  readonly at: Point;
  hints(): Hint[];
  /** The rows that its panel wants of the room between the header and the keys. */
  rowsIn(body: Canvas): number;
  draw(panel: Canvas): void;
  onKey(key: Key): boolean;
}

/** What a pointer may ask of the floor. */
export interface Ground {
  readonly floorMap: FloorMap;
  /** Puts the pointer away, and sets off. */
  travel(to: Point): void;
}

import type { View } from "../../core/index.js";
import type { Moment, Order, ReadonlyRun, Run } from "../../session/index.js";
import type { Voice } from "../../text/index.js";
import type { Canvas, Key, KeyGroup, Ui } from "../app/index.js";
import type { Hint } from "../widgets/index.js";
import type { Coach } from "./coach.js";
import type { MessageLog } from "./log.js";

/** What the scenes of one run share. */
export interface Session {
  readonly ui: Ui;
  readonly run: Run | ReadonlyRun;
  /** The player's language with the run's content, which in a replay need not be the player's. */
  readonly say: Voice;
  /** Someone else gives the orders: a replay, or another player. */
  readonly watching: boolean;
  readonly log: MessageLog;
  readonly coach: Coach;
  /** Says whether the order was carried out. If it was refused, the log says why. */
  send(order: Order): boolean;
  /** A scene that was busy has come to rest, so the next may take its place. */
  settle(): void;
}

/** One part of a run, such as a floor, a battle or a shop. It has the whole screen but the row of tabs. */
export interface Scene {
  /** `menu` if left out. */
  readonly keys?: readonly KeyGroup[];
  /** It is still showing what happened, and stays on screen although the run may have moved on. */
  readonly busy?: boolean;
  draw(canvas: Canvas): void;
  /** Keys to show beside the tabs, in place of the usual ones, for a scene with no row to spare. */
  hints?(foot: Canvas): Hint[];
  /** Says whether the key meant anything to it. */
  onKey(key: Key): boolean;
  /** Hears of a click before the thing that was clicked does. Returns true to keep it. */
  onClick?(): boolean;
  /** A command was carried out while this was the scene. The log already has its lines. */
  onMoment?(moment: Moment, before: View): void;
  /** Skips to the end of what it is showing. Called before each key, click and command, if it is busy. */
  finish?(): void;
  /** Another tab or the history has covered it: the time to stop playing by itself. */
  onHide?(): void;
  onClose?(): void;
}

// A replay carries what was on screen after each command, as a patch on the frame before.
// A frame is laid out so that those patches are small.

import { LIMITS } from "../../content/index.js";
import type { BattleCommand, Command, OptionView, View } from "../../core/index.js";
import { must } from "../../lib/index.js";
import { applyPatch, diff, type Patch } from "../formats/patch.js";
import { formatCommand, parseCommand } from "../protocol/index.js";
import { OptionChain } from "./options.js";

/** What a replay keeps of a run at one moment. */
export interface Shown {
  view: View;
  legal: readonly Command[];
}

interface Frame {
  /** Without `lit`, and without a battle's options. */
  view: View;
  /** The tiles in sight, as the lengths of dark and lit stretches in turn. */
  light: string;
  /** By who is to act, since a hero's commands are most like those of its last turn. "" is for outside battle. */
  legal: Record<string, string>;
  /** In the order of the legal commands. They are patches already, so each frame of a battle has them whole. */
  options: Patch[] | null;
}

export class FrameWriter {
  private last: Frame | null = null;
  private readonly chain = new OptionChain();

  /** The first patch of a writer holds a whole frame, so it may follow those of any other. */
  next({ view, legal }: Shown): Patch | undefined {
    const { battle } = view;
    const frame: Frame = {
      view: { ...view, lit: [], battle: battle && { ...battle, options: [] } },
      light: stretchesOf(view.lit),
      legal: { ...this.last?.legal, [battle?.actor ?? ""]: legal.map(formatCommand).join() },
      options: battle && battle.options.map((option) => this.chain.write(battle.actor, option)),
    };
    const patch = diff(this.last, frame);
    this.last = { ...frame, options: null };
    return patch;
  }
}

export class FrameReader {
  private frame: unknown = null;
  private chain = new OptionChain();

  /** Throws if the patch does not fit. */
  next(patch: Patch | undefined): Shown {
    if (Array.isArray(patch)) this.chain = new OptionChain();
    const frame = (this.frame = applyPatch(this.frame, patch)) as Frame;
    const { battle } = frame.view;
    const legal = must(frame.legal[battle?.actor ?? ""])
      .split(",")
      .filter(Boolean)
      .map(commandFrom);
    const optionsOf = (actor: string): OptionView[] =>
      legal.filter(isMove).map((command, index) => this.chain.read(actor, command, must(frame.options?.[index])));
    return {
      view: {
        ...frame.view,
        lit: tilesOf(frame.light),
        battle: battle && { ...battle, options: optionsOf(battle.actor) },
      },
      legal,
    };
  }
}

function isMove(command: Command): command is BattleCommand {
  return command.type === "attack" || command.type === "skill" || command.type === "defend";
}

export function commandFrom(text: string): Command {
  const parsed = parseCommand(text);
  if (!parsed?.ok || parsed.order.type === "auto") throw new Error(`No command: ${text}`);
  return parsed.order;
}

function stretchesOf(tiles: readonly number[]): string {
  const lengths: number[] = [];
  let end = -1;
  for (const tile of tiles) {
    if (tile === end) lengths.push((lengths.pop() ?? 0) + 1);
    else lengths.push(tile - Math.max(0, end), 1);
    end = tile + 1;
  }
  return lengths.join(" ");
}

function tilesOf(stretches: string): number[] {
  const tiles: number[] = [];
  let at = 0;
  for (const [index, length] of stretches.split(" ").map(Number).entries()) {
    if (!(at + length <= LIMITS.mapWidth * LIMITS.mapHeight && length >= 0))
      throw new RangeError("Light beyond any map");
    for (const end = at + length; at < end; at++) if (index % 2 === 1) tiles.push(at);
  }
  return tiles;
}

// A replay carries what was on screen after each command, as a patch on the frame before.
// A frame is laid out so that those patches are small.

import { LIMITS } from "../../content/index.js";
import type { BattleCommand, Command, OptionView, View } from "../../core/index.js";
import { must } from "../../lib/index.js";
import { applyPatch, diff, type Patch } from "../formats/patch.js";
import { formatCommand, parseCommand } from "../protocol/index.js";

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
  /** By who is to act, since a hero's choices are most like those of its last turn. "" is for outside battle. */
  choices: Record<string, { options: Record<string, Omit<OptionView, "command">>; legal: string }>;
}

export class FrameWriter {
  private last: Frame | null = null;

  /** The first patch of a writer holds a whole frame, so it may follow those of any other. */
  next({ view, legal }: Shown): Patch | undefined {
    const { battle } = view;
    const options = Object.fromEntries(
      battle?.options.map(({ command, ...rest }) => [formatCommand(command), rest]) ?? [],
    );
    const frame: Frame = {
      view: { ...view, lit: [], battle: battle && { ...battle, options: [] } },
      light: stretchesOf(view.lit),
      choices: { ...this.last?.choices, [battle?.actor ?? ""]: { options, legal: legal.map(formatCommand).join() } },
    };
    const patch = diff(this.last, frame);
    this.last = frame;
    return patch;
  }
}

export class FrameReader {
  private frame: unknown = null;

  /** Throws if the patch does not fit. */
  next(patch: Patch | undefined): Shown {
    const { view, light, choices } = (this.frame = applyPatch(this.frame, patch)) as Frame;
    const { options, legal } = must(choices[view.battle?.actor ?? ""]);
    const commands = legal.split(",").filter(Boolean);
    // The legal commands list the options in their order, which a patch does not keep.
    const ordered = commands.flatMap((text) => {
      const option = Object.hasOwn(options, text) && options[text];
      return option ? { command: commandFrom(text) as BattleCommand, ...option } : [];
    });
    return {
      view: { ...view, lit: tilesOf(light), battle: view.battle && { ...view.battle, options: ordered } },
      legal: commands.map(commandFrom),
    };
  }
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

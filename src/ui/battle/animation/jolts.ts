import { clock } from "../../input/index.js";
import { blastedBy } from "./beats.js";
import type { Force } from "./motions.js";
import type { Shot } from "./playback.js";

/** Keeps jolts of the whole screen under three a second, however fast the blows come. */
const QUIET_MS = 500;

export interface Jolt {
  x: number;
  y: number;
  flash: boolean;
}

const CALM: Jolt = { x: 0, y: 0, flash: false };

/** The shake and the flash of a hero's Risky hit. */
export class Jolts {
  private lastAt = -Infinity;
  private allowed = false;

  onBlast(): void {
    const now = clock();
    this.allowed = now - this.lastAt >= QUIET_MS;
    if (this.allowed) this.lastAt = now;
  }

  /** Every shaken frame is sent anew, so the usual intensity has only one. */
  at(shot: Shot | null, { shake, flash }: Force): Jolt {
    const since = shot ? shot.frame - shot.motion.impact : -1;
    if (
      !shot?.beat.isChosen ||
      !this.allowed ||
      since < 0 ||
      since >= Math.min(shake, 3) ||
      blastedBy(shot.beat).length === 0
    )
      return CALM;
    const way = since % 2 === 0 ? 1 : -1;
    return { x: way * (shake - since), y: shake > 2 && since === 1 ? 1 : 0, flash: flash && since === 0 };
  }
}

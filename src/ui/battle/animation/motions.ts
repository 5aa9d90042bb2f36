import type { Beat } from "./beats.js";

/** A frame is this long at the usual speed, and no motion has more than seven. */
export const FRAME_MS = 55;

/** Where the actor's icon is in one frame. */
export interface Pose {
  /** How far it has gone towards its target, from 0 to 1. */
  reach?: number;
  /** Columns to the side. */
  sway?: number;
  /** How much it has grown, from 0 to 2. */
  swell?: number;
}

export interface Motion {
  /** Null while the actor is in its place, with its stats on show. */
  poses: readonly (Pose | null)[];
  /** The frame on which the beat's events take effect. */
  impact: number;
}

const WOBBLE: Motion = { poses: [{ sway: -2 }, { sway: 2 }, { sway: -1 }, { sway: 1 }, null, null], impact: 2 };
const DASH: Motion = {
  poses: [{ reach: 0.25 }, { reach: 0.6 }, { reach: 1 }, { reach: 0.5 }, null, null],
  impact: 2,
};
const SLAM: Motion = {
  poses: [{ swell: 1 }, { swell: 2 }, { swell: 2, reach: 0.45 }, { swell: 1, reach: 1 }, { reach: 0.6 }, null, null],
  impact: 3,
};
/** A Risky defence has nobody to dash at. */
const BRACE: Motion = { poses: [{ swell: 1 }, { swell: 2 }, { swell: 2 }, null, null, null], impact: 2 };
const GESTURE: Motion = { poses: [{}, { swell: 1 }, {}, null, null, null], impact: 1 };
const still = (frames: number): Motion => ({ poses: Array<null>(frames).fill(null), impact: 0 });
const [PAUSE, ANNOUNCEMENT] = [still(4), still(7)];

export function motionOf({ act, banner }: Beat): Motion {
  if (!act) return banner ? ANNOUNCEMENT : PAUSE;
  if (act.move === "counter") return DASH;
  if (act.move === "wait") return PAUSE;
  if (act.risk === null) return GESTURE;
  if (act.move === "defend") return act.risk === "risky" ? BRACE : WOBBLE;
  return { safe: WOBBLE, normal: DASH, risky: SLAM }[act.risk];
}

/** How far the effects go, at an intensity from 1 to 999. */
export interface Force {
  /** Behind a unit that dashes. */
  particles: number;
  /** Rings of an explosion. */
  rings: number;
  /** Columns by which a Risky hit shakes the screen. */
  shake: number;
  flash: boolean;
}

const STEPS = { particles: [10, 40, 80, 150, 300], rings: [1, 50, 200, 600], shake: [50, 250, 500, 800], flash: 500 };

export function forceOf(intensity: number): Force {
  const passed = (steps: readonly number[]): number => steps.filter((step) => intensity >= step).length;
  const { particles, rings, shake, flash } = STEPS;
  return { particles: passed(particles), rings: passed(rings), shake: passed(shake), flash: intensity >= flash };
}

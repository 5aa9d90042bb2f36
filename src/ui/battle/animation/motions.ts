import type { Risk } from "../../../core/index.js";
import type { Beat } from "./beats.js";

/** A frame is this long at the usual speed. Only a roll, or relics that act, take more than seven. */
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
  /** The relics that fire, in order, each on a frame of its own. */
  relics?: { id: string; at: number }[];
}

// Each change of pose sends a sprite again, so a pose is held for two frames where it can be.
const WOBBLE: Motion = { poses: [{ sway: -1 }, { sway: -1 }, { sway: 1 }, { sway: 1 }, null, null], impact: 2 };
const DASH: Motion = { poses: [{ reach: 0.4 }, { reach: 0.4 }, { reach: 1 }, { reach: 1 }, null, null], impact: 2 };
const SLAM: Motion = {
  poses: [{ swell: 1 }, { swell: 2 }, { swell: 2 }, { swell: 1, reach: 1 }, { swell: 1, reach: 1 }, null, null],
  impact: 3,
};
/** Several foes may follow one decision, so theirs have fewer poses. */
const FOE_MOTIONS: Record<Risk, Motion> = {
  safe: { poses: [{}, { sway: -1 }, { sway: -1 }, { sway: -1 }, null, null], impact: 2 },
  normal: { poses: [{}, { reach: 1 }, { reach: 1 }, { reach: 1 }, null, null], impact: 2 },
  risky: { poses: [{ swell: 1 }, { swell: 1 }, { swell: 1 }, { reach: 1 }, { reach: 1 }, null, null], impact: 3 },
};
/** A Risky defence has nobody to dash at. */
const BRACE: Motion = { poses: [{ swell: 1 }, { swell: 2 }, { swell: 2 }, null, null, null], impact: 2 };
const GESTURE: Motion = { poses: [{}, { swell: 1 }, {}, null, null, null], impact: 1 };
const still = (frames: number): Motion => ({ poses: Array<null>(frames).fill(null), impact: 0 });
const [PAUSE, ANNOUNCEMENT] = [still(4), still(7)];

/** The needle runs while the hero gathers itself. */
const SUSPENSE: readonly Pose[] = [{ swell: 1 }, { swell: 1 }, { swell: 1 }, { swell: 1 }];
/** Relics lengthen a beat by no more than this. */
const MOST_RELIC_FRAMES = 10;

export function motionOf(beat: Beat): Motion {
  const { poses, impact } = beat.roll ? suspended(plainMotionOf(beat)) : plainMotionOf(beat);
  const relics: NonNullable<Motion["relics"]> = [];
  for (const event of beat.effective ?? beat.events) {
    if (event.type !== "relic" || relics.some(({ id }) => id === event.id)) continue;
    // One that only bent the numbers fires before the blow, and one that acts fires after it.
    const last = relics.at(-1)?.at ?? -1;
    const at = event.quiet ? last + 1 : Math.max(impact + 1, last + 2);
    relics.push({ id: event.id, at: Math.min(at, impact + MOST_RELIC_FRAMES) });
  }
  const more = Math.max(0, (relics.at(-1)?.at ?? 0) + 3 - poses.length);
  return { poses: [...poses, ...Array<null>(more).fill(null)], impact, relics };
}

/** The same after a wait, and held still at the moment of impact. */
function suspended({ poses, impact }: Motion): Motion {
  const held = poses.toSpliced(impact, 0, poses[impact] ?? null);
  return { poses: [...SUSPENSE, ...held, null, null], impact: SUSPENSE.length + impact };
}

function plainMotionOf({ act, banner, isChosen }: Beat): Motion {
  if (!act) return banner ? ANNOUNCEMENT : PAUSE;
  if (act.move === "counter") return DASH;
  if (act.move === "wait") return PAUSE;
  if (act.risk === null) return GESTURE;
  if (!isChosen) return FOE_MOTIONS[act.move === "defend" ? "safe" : act.risk];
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

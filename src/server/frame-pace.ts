import { performance } from "node:perf_hooks";
import { clamp } from "../lib/index.js";

const FRAME_MS = { min: 33, max: 300 };
/** How busy the process may be for the sake of animation. Past this, keys begin to queue. */
const TARGET_LOAD = 0.5;
const LOOK_EVERY_MS = 200;

/** The time between the frames of everyone's animations. A busy server draws fewer, and answers keys as fast as ever. */
export class FramePace {
  private ms = FRAME_MS.min;
  private lookedAt = performance.now();
  private usage = performance.eventLoopUtilization();

  frameMs(): number {
    const now = performance.now();
    if (now - this.lookedAt >= LOOK_EVERY_MS) {
      const usage = performance.eventLoopUtilization();
      const load = performance.eventLoopUtilization(usage, this.usage).utilization;
      this.ms = clamp(this.ms * (load / TARGET_LOAD), FRAME_MS.min, FRAME_MS.max);
      [this.lookedAt, this.usage] = [now, usage];
    }
    return Math.round(this.ms);
  }
}

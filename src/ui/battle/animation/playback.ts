import type { Voice } from "../../../text/index.js";
import type { Cancel, Ui } from "../../app/index.js";
import { clock } from "../../input/index.js";
import { after, type Figure, type Mark } from "../figures.js";
import { type Beat, blastedBy } from "./beats.js";
import { type Float, floatsOf, marksOf } from "./floats.js";
import { FRAME_MS, type Motion, motionOf } from "./motions.js";

/** The frames for which a number rises. It may outlast its beat. */
const FLOAT_FRAMES = 6;

/** One frame of a beat. */
export interface Shot {
  beat: Beat;
  motion: Motion;
  frame: number;
  /** The numbers in the air, and the frames since they appeared. */
  rising: { floats: readonly Float[]; age: number }[];
}

/** The relics of a beat that have fired by this frame. */
export function firedIn({ motion, frame }: Shot): string[] {
  return (motion.relics ?? []).filter(({ at }) => at <= frame).map(({ id }) => id);
}

export interface PlaybackListener {
  /** A Risky blow has just landed. */
  onBlast(): void;
  onEnd(): void;
}

/**
 * Shows one command's beats in turn. It knows nothing of the rules: the events carry every number.
 * It goes by the clock, so a busy machine drops frames and does not slow down.
 */
export class BeatPlayer {
  /** The index of the last event that has taken effect. */
  shown: number;

  private index = 0;
  private frame = 0;
  private age = 0;
  private readonly landed: { floats: Float[]; at: number }[] = [];
  private cancel: Cancel | null = null;
  private paused = false;
  /** How many of the beats that have landed are in `field`. */
  private applied = 0;
  private marked: ReadonlyMap<string, Mark> | null = null;

  constructor(
    private readonly ui: Ui,
    private readonly say: Voice,
    private field: readonly Figure[],
    private readonly beats: readonly Beat[],
    private readonly listener: PlaybackListener,
  ) {
    const [first] = beats;
    this.shown = first ? first.last - first.events.length : -1;
  }

  /** The field as far as it has been shown. Without animation, nobody asks. */
  get figures(): readonly Figure[] {
    for (const { events } of this.beats.slice(this.applied, this.landed.length))
      this.field = events.reduce(after, this.field);
    this.applied = this.landed.length;
    return this.field;
  }

  get marks(): ReadonlyMap<string, Mark> {
    return (this.marked ??= marksOf(this.landed.flatMap(({ floats }) => floats)));
  }

  /** Null once it is over. */
  get shot(): Shot | null {
    const beat = this.beats[this.index];
    if (!beat) return null;
    const rising = this.landed.map(({ floats, at }) => ({ floats, age: this.age - at }));
    return { beat, motion: motionOf(beat), frame: this.frame, rising: rising.filter(({ age }) => age < FLOAT_FRAMES) };
  }

  /** Starts, or goes on after a pause. */
  play(): void {
    this.paused = false;
    this.strike();
    this.schedule(clock());
  }

  pause(): void {
    this.paused = true;
    this.cancel?.();
  }

  /** Goes to the end at once, without a word to the listener. */
  finish(): void {
    this.pause();
    for (const beat of this.beats.slice(this.landed.length)) this.land(beat);
    this.index = this.beats.length;
  }

  private schedule(due: number): void {
    if (this.paused) return;
    if (this.index >= this.beats.length) return this.listener.onEnd();
    const step = FRAME_MS / this.ui.settings.speed;
    // A server under load asks for fewer frames.
    const wait = Math.max(Math.ceil(due + step - clock()), this.ui.host.frameMs?.() ?? 1);
    this.cancel = this.ui.after(wait, () => {
      const frames = Math.max(1, Math.floor((clock() - due) / step));
      for (let done = 0; done < frames && !this.paused; done++) this.step();
      this.schedule(due + frames * step);
    });
  }

  private step(): void {
    const beat = this.beats[this.index];
    if (!beat) return;
    this.age++;
    if (++this.frame >= motionOf(beat).poses.length) [this.index, this.frame] = [this.index + 1, 0];
    this.strike();
  }

  private strike(): void {
    const beat = this.beats[this.index];
    if (!beat || this.landed.length > this.index || this.frame < motionOf(beat).impact) return;
    this.land(beat);
    if (blastedBy(beat).length > 0) this.listener.onBlast();
  }

  private land(beat: Beat): void {
    this.landed.push({ floats: beat.events.flatMap((event) => floatsOf(this.say, event)), at: this.age });
    this.marked = null;
    this.shown = beat.last;
  }
}

import { INTENSITY } from "../../../session/index.js";
import { relicsIn, type Session } from "../../scene/index.js";
import type { Figure, Mark } from "../figures.js";
import { type Beat, blastedBy } from "./beats.js";
import { Jolts } from "./jolts.js";
import { MockError } from "./mock-error.js";
import { BeatPlayer, firedIn, type Shot } from "./playback.js";

/** A server that can spare fewer frames than this would show no motion, only a late result. */
const SLOWEST_FRAME_MS = 200;
const NO_MARKS: ReadonlyMap<string, Mark> = new Map();

/** Decides how each command is shown: played out, or all at once. */
export class Show {
  readonly jolts = new Jolts();
  private playback: BeatPlayer | null = null;
  private beats: readonly Beat[] = [];
  private playing = false;
  private error: "unseen" | "open" | "seen" = "seen";

  /** `rested` is told when a showing has come to its end by itself. */
  constructor(
    private readonly session: Session,
    private readonly rested: () => void,
  ) {}

  get busy(): boolean {
    return this.playing || this.error === "open";
  }

  get shot(): Shot | null {
    return this.playback?.shot ?? null;
  }

  /** The field as far as the last command has been shown. */
  get figures(): readonly Figure[] {
    return this.playback?.figures ?? [];
  }

  get marks(): ReadonlyMap<string, Mark> {
    return this.playback?.marks ?? NO_MARKS;
  }

  /** The index of the last event shown, while there are more to come. */
  get upTo(): number | undefined {
    return this.playing ? this.playback?.shown : undefined;
  }

  /** The hero's action has yet to land, so nothing on screen may tell how it went. */
  get isPending(): boolean {
    return this.playing && (this.playback?.shown ?? Infinity) < (this.beats[0]?.last ?? -1);
  }

  /** The relics that have been seen to fire in the last command. */
  get fired(): string[] {
    const { shot, beats } = this;
    const done = shot ? beats.slice(0, beats.indexOf(shot.beat)) : beats;
    return [...done.flatMap(({ events, effective = events }) => relicsIn(effective)), ...(shot ? firedIn(shot) : [])];
  }

  /** Some of what has been shown of the last command made the crowd roar. */
  get cheered(): boolean {
    const shown = this.playback?.shown ?? -1;
    return this.beats.some(({ last, events }) => last <= shown && events.some(({ type }) => type === "cheer"));
  }

  /** `hurried` leaves out everything but the result. */
  begin(figures: readonly Figure[], beats: readonly Beat[], hurried: boolean): void {
    const { ui, run } = this.session;
    this.finish();
    this.beats = beats;
    this.error = hurried ? "seen" : "unseen";
    this.playback = new BeatPlayer(ui, { t: ui.t, content: run.content }, figures, beats, {
      onBlast: () => {
        if (this.shot?.beat.isChosen) this.jolts.onBlast();
        this.crash();
      },
      onEnd: () => {
        this.playing = false;
        this.rested();
      },
    });
    const smooth = (ui.host.frameMs?.() ?? 0) < SLOWEST_FRAME_MS;
    this.playing = ui.settings.animation && smooth && !hurried && beats.length > 0;
    if (this.playing) return this.playback.play();
    this.playback.finish();
    if (beats.some((beat) => blastedBy(beat).length > 0)) this.crash();
  }

  finish(): void {
    this.playback?.finish();
    this.playing = false;
  }

  /** Once a command at most. The picture freezes behind it, as a crashed program's would. */
  private crash(): void {
    const { ui, watching } = this.session;
    if (ui.settings.intensity < INTENSITY.max || watching || this.error !== "unseen") return;
    this.error = "open";
    this.playback?.pause();
    const dismissed = (): void => {
      this.error = "seen";
      if (this.playing) this.playback?.play();
      else this.rested();
    };
    ui.push(new MockError(ui, dismissed));
  }
}

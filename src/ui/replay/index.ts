import type { Playback } from "../../session/index.js";
import type { Cancel, Key, Line, Ui } from "../app/index.js";
import { type Audience, RunScreen } from "../run/index.js";
import type { Hint } from "../widgets/index.js";

const SPEEDS = [0.5, 1, 2, 4, 8, 16, 32];
/** A command's time on screen at speed 1: enough for a blow's animation, and to read its line. */
const BEAT_MS = 800;

/** Plays a replay on the game's own screens, and quits when the viewer leaves. */
export function showReplay(ui: Ui, playback: Playback): void {
  const controls = new ReplayControls(ui, playback);
  const screen = new RunScreen(ui, playback, controls);
  controls.isShowing = () => screen.busy;
  ui.push(screen);
  controls.play();
}

class ReplayControls implements Audience {
  /** An animation is still running. */
  isShowing = (): boolean => false;
  private speed = 1;
  /** Null while paused. */
  private cancel: Cancel | null = null;

  constructor(
    private readonly ui: Ui,
    private readonly playback: Playback,
  ) {}

  caption(): Line {
    const { position, length, isOver } = this.playback;
    const state = isOver ? "ended" : this.cancel ? "playing" : "paused";
    return this.ui.t(`replay.caption.${state}`, { position, length, speed: this.speed });
  }

  hints(): Hint[] {
    const { t } = this.ui;
    if (this.playback.isOver) return [];
    return this.cancel
      ? [
          ["confirm", t("replay.key.pause")],
          [["down", "up"], t("replay.key.speed")],
        ]
      : [
          ["confirm", t("replay.key.play")],
          ["right", t("replay.key.step")],
          ["page-down", t("replay.key.stage")],
        ];
  }

  onKey({ action }: Key): boolean {
    if (action === "confirm" && this.cancel) this.pause();
    else if (action === "confirm") this.play();
    else if (action === "right") this.pauseAfter(() => this.playback.step());
    else if (action === "page-down") this.pauseAfter(() => this.skipStage());
    else if (action === "up" || action === "down") this.changeSpeed(action === "up" ? 1 : -1);
    else return false;
    return true;
  }

  onClose(): void {
    this.pause();
    this.ui.quit();
  }

  play(ms = BEAT_MS / this.speed): void {
    this.pause();
    if (this.playback.isOver) return;
    this.cancel = this.ui.after(ms, () => {
      // Unhurried, a turn is watched to its end.
      if (this.speed <= 1 && this.isShowing()) return this.play(BEAT_MS / 2);
      this.pauseAfter(() => this.playback.step());
      this.play();
    });
  }

  private pause(): void {
    this.cancel?.();
    this.cancel = null;
  }

  private pauseAfter(move: () => void): void {
    this.pause();
    move();
  }

  private skipStage(): void {
    const { playback } = this;
    const { stage } = playback.view;
    while (!playback.isOver && playback.view.stage === stage) playback.step();
  }

  private changeSpeed(by: number): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed;
    if (this.cancel) this.play();
  }
}

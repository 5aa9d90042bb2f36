import type { View } from "../../core/index.js";
import { autoCommand, optionOf } from "../../session/index.js";
import { breaksWager } from "../../text/index.js";
import type { Cancel } from "../app/index.js";
import type { Session } from "../scene/index.js";

/** Between two commands: a breath after an animation, or the time to read a line where there is none. */
const PAUSE_MS = { animated: 80, still: 350 };

/** Leaves the party to the built-in player, and hands it back when a hero gets into trouble or the wager is at stake. */
export class Autoplay {
  private mode: "off" | "paced" | "rushing" = "off";
  private cancel: Cancel | null = null;

  private hasWarned = false;

  constructor(
    private readonly session: Session,
    private readonly warnOfWager: () => void,
  ) {}

  get on(): boolean {
    return this.mode !== "off";
  }

  /** It is playing too fast for anything to be shown. */
  get rushing(): boolean {
    return this.mode === "rushing";
  }

  start(): void {
    this.mode = "paced";
    this.play();
  }

  /** Plays to the end of the battle at once. */
  rush(): void {
    this.mode = "rushing";
    while (this.rushing) this.play();
  }

  stop(): void {
    this.mode = "off";
    this.cancel?.();
  }

  /** The last command has been shown. */
  proceed(): void {
    if (this.mode !== "paced") return;
    const { ui } = this.session;
    const { animation, speed } = ui.settings;
    this.cancel?.();
    this.cancel = ui.after(PAUSE_MS[animation ? "animated" : "still"] / speed, () => this.play());
  }

  /** Stops for a hero who has just fallen, or fallen under the set HP. One who was under it already is the player's own risk. */
  check(before: View, now: View): string | null {
    const limit = this.session.ui.settings.autoStopHp;
    const trouble = (view: View, id: string): number => {
      const { hp = 0, maxHp = 0 } = view.party.find((hero) => hero.id === id) ?? {};
      return hp * 100 >= limit * maxHp ? 0 : hp > 0 ? 1 : 2;
    };
    const hurt = this.on ? now.party.find(({ id }) => trouble(now, id) > trouble(before, id)) : undefined;
    if (hurt) this.stop();
    return hurt?.id ?? null;
  }

  private play(): void {
    if (!this.hasWarned && this.risksWager()) {
      this.hasWarned = true;
      this.stop();
      this.warnOfWager();
    } else if (!this.session.send({ type: "auto" })) this.stop();
  }

  private risksWager(): boolean {
    const { run, say } = this.session;
    const { wager, battle } = run.view;
    if (!wager || wager.broken || !battle) return false;
    const effects = optionOf(run.view, autoCommand(run))?.effects ?? [];
    return effects.some((effect) => breaksWager(say, run.view, effect));
  }
}

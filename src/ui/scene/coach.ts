import type { Action, Ui } from "../app/index.js";

/** Teaches a first run: one line at a time, each at the moment it matters and never again. */
export class Coach {
  private offered: { id: string; text: string } | null = null;
  private readonly shown = new Set<string>();

  constructor(
    private readonly ui: Ui,
    private readonly silent: boolean,
  ) {}

  /** Whether a hint has yet to be learnt, for one that takes work to word. */
  wants(id: string): boolean {
    const { settings, player } = this.ui;
    return !this.silent && settings.hints && !this.offered && !player.hasSeenHint(id);
  }

  /** While drawing, offer every hint that applies, the most pressing first. */
  offer(id: string, text: string): void {
    if (this.wants(id)) this.offered = { id, text };
  }

  /** How a hint names a way to do something: by its key, or where there are buttons for keys, by the button's word. */
  name(action: Action, word: string): string {
    return this.ui.host.hasButtons ? `[${word}]` : this.ui.keyLabel(action);
  }

  /** The hint for the frame being drawn. */
  get hint(): string | null {
    return this.offered?.text ?? null;
  }

  /** The same, which is now on show. */
  take(): string | null {
    const hint = this.offered;
    this.offered = null;
    if (hint) this.shown.add(hint.id);
    return hint?.text ?? null;
  }

  /** The player has acted, so what was on show has been read. */
  moveOn(): void {
    for (const id of this.shown) this.ui.player.seeHint(id);
    this.shown.clear();
  }
}

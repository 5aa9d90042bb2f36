import type { View } from "../../core/index.js";
import { describeFeat, summary } from "../../text/index.js";
import type { Session } from "../scene/index.js";

/** Tells of each feat as it is first earned. */
export class FeatNews {
  private readonly known: Set<string>;
  private readonly untold: string[] = [];

  constructor(private readonly session: Pick<Session, "ui" | "run" | "say" | "watching">) {
    this.known = new Set([...Object.keys(session.ui.player.profile.feats), ...session.run.view.feats]);
  }

  follow({ feats }: View): void {
    for (const id of feats) {
      if (!this.known.has(id)) this.untold.push(id);
      this.known.add(id);
    }
  }

  /** Practice keeps no feats, and the end of a run lists its own. */
  tell(): void {
    const { ui, run, say, watching } = this.session;
    const earned = this.untold.splice(0);
    if (watching || run.view.mode === "over" || ("practice" in run && run.practice)) return;
    for (const id of earned) ui.notify(`★ ${say.t("run.feat", { feat: summary(describeFeat(say, id)) })}`, "gold");
  }
}

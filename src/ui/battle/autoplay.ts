import type { Command, View } from "../../core/index.js";
import { autoCommand, optionOf } from "../../session/index.js";
import { breaksWager } from "../../text/index.js";
import type { Cancel } from "../app/index.js";
import type { Session } from "../scene/index.js";
import { lossOf } from "./figures.js";

/** Between two commands: a breath after an animation, or the time to read a line where there is none. */
const PAUSE_MS = { animated: 80, still: 350 };

/** Leaves the party to the built-in player, and hands it back when a hero gets into trouble or the wager is at stake. */
export class Autoplay {
  private mode: "off" | "paced" | "rushing" = "off";
  private cancel: Cancel | null = null;

  private hasWarned = false;
  /** The heroes whose last action by Auto was a defence. */
  private readonly defended = new Set<string>();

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
    const command = this.nextCommand();
    if (!this.hasWarned && this.risksWager(command)) {
      this.hasWarned = true;
      this.stop();
      return this.warnOfWager();
    }
    const actor = this.session.run.view.battle?.actor;
    if (actor) this.defended[command.type === "defend" ? "add" : "delete"](actor);
    if (!this.session.send(command)) this.stop();
  }

  /** The bot can defend for turns on end against weak foes, so a hero does so twice running only to save its life. */
  private nextCommand(): Command {
    const { run } = this.session;
    const { content, view } = run;
    const { battle } = view;
    const actor = view.party.find(({ id }) => id === battle?.actor);
    if (!battle || !actor || !this.defended.has(actor.id) || lossOf(battle.foes, actor) >= actor.hp)
      return autoCommand(run);
    const options = battle.options.filter(({ command }) => command.type !== "defend");
    return autoCommand(options.length > 0 ? { content, view: { ...view, battle: { ...battle, options } } } : run);
  }

  private risksWager(command: Command): boolean {
    const { run, say } = this.session;
    const { wager, battle } = run.view;
    if (!wager || wager.broken || !battle) return false;
    return optionOf(run.view, command)?.effects.some((effect) => breaksWager(say, run.view, effect)) ?? false;
  }
}

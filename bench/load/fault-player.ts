import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import ssh2, { type ClientChannel } from "ssh2";
import type { RunSave, Store } from "../../src/session/index.js";
import { hasEnded, loadRun } from "../../src/session/saved-run.js";

const PROMPT = /(^|\n)> $/;
const RETRY_MS = 100;

/** One connection in the line mode, where a prompt says that a turn has been shown. */
export class Dialogue {
  private readonly client = new ssh2.Client().on("error", () => {});
  private channel: ClientChannel | undefined;
  private text = "";
  private answer: (text: string | null) => void = () => {};
  /** Settles when the line is gone, or the server has ended the session. */
  readonly closed = new Promise<void>((resolve) => this.client.once("close", resolve));
  /** Every prompt so far. */
  prompts = 0;
  isOver = false;

  constructor(readonly port: number) {
    void this.closed.then(() => this.giveUp());
  }

  /** Each of these gives the text up to the next prompt, or null if none comes. */
  open(privateKey: string, command: string): Promise<string | null> {
    const hear = (error: Error | undefined, channel: ClientChannel): void => {
      if (error) return this.close();
      this.channel = channel.setEncoding("utf8").once("close", () => this.close());
      channel.on("data", (text: string) => this.receive(text)).stderr.resume();
    };
    this.client.connect({ host: "127.0.0.1", port: this.port, username: "bot", privateKey }).setNoDelay(true);
    once(this.client, "ready")
      .then(() => this.client.exec(command, hear))
      .catch(() => this.close());
    return this.next();
  }

  say(line: string): Promise<string | null> {
    this.channel?.write(`${line}\n`);
    return this.next();
  }

  /** Stops waiting, and leaves the line open. */
  giveUp(): void {
    this.isOver = true;
    this.answer(null);
  }

  close(): void {
    this.client.destroy();
    this.giveUp();
  }

  private next(): Promise<string | null> {
    return this.isOver ? Promise.resolve(null) : new Promise((resolve) => (this.answer = resolve));
  }

  private receive(more: string): void {
    this.prompts += more.match(/(^|\n)> /g)?.length ?? 0;
    if (!PROMPT.test((this.text += more))) return;
    this.answer(this.text);
    this.text = "";
  }
}

export interface Tally {
  turns: number;
  /** Turns that were held up with a notice, and then shown on the same connection. */
  resumed: number;
  /** Connections that were left on a paused process, and sent more turns after the run had moved. */
  abandoned: number;
  broken: string[];
}

export interface PlayerOptions {
  privateKey: string;
  files: Store;
  tally: Tally;
  /** Of a process that is up, as a balancer would choose. */
  port(): number | undefined;
  turnsInARun(): number;
  pauseMs: number;
}

/** Plays ranked runs a turn at a time, comes back whenever it is cut off, and counts what it was shown. */
export class FaultPlayer {
  /** By run: the turns shown, and whether one more was sent that may have been stored. */
  readonly runs = new Map<string, { shown: number; unsure: number }>();
  line: Dialogue | null = null;
  /** It stops once it next has a run open. */
  isFinishing = false;
  private hasQuit = false;
  private wantsNewRun = true;
  private readonly leftBehind: Dialogue[] = [];
  private readonly checks: Promise<void>[] = [];

  constructor(private readonly options: PlayerOptions) {}

  async play(): Promise<void> {
    while (!this.hasQuit) {
      const port = this.options.port();
      const isDone = port !== undefined && (await this.visit((this.line = new Dialogue(port))));
      if (this.line && !this.leftBehind.includes(this.line)) this.line.close();
      if (isDone) return void (await Promise.all(this.checks));
      await sleep(RETRY_MS);
    }
  }

  quit(): void {
    this.hasQuit = true;
    this.line?.close();
  }

  /** As someone would whose screen has frozen: in another window, with the first still open. */
  moveOn(): void {
    if (!this.line || this.line.isOver) return;
    // One that has not yet opened the run would take it back, as any newer connection does.
    if (this.line.prompts === 0) return this.line.close();
    this.leftBehind.push(this.line);
    this.line.giveUp();
  }

  private async visit(line: Dialogue): Promise<boolean> {
    const { privateKey, tally, pauseMs } = this.options;
    let text = await line.open(
      privateKey,
      `play --screen-reader ${this.wantsNewRun ? "--hero warrior" : "--continue"}`,
    );
    if (text?.includes("Give up your saved run")) text = await line.say("y");
    if (text === null) return false;
    const save = await this.saved();
    if (line.isOver) return false;
    this.wantsNewRun = !save || hasEnded(save);
    if (!save || this.wantsNewRun) return false;
    for (const old of this.leftBehind.splice(0)) this.checks.push(this.tempt(old));

    const run = this.runs.get(save.info.id) ?? { shown: 0, unsure: 0 };
    this.check(save.info.id, save.steps);
    this.runs.set(save.info.id, Object.assign(run, { shown: save.steps, unsure: 0 }));
    const last = this.options.turnsInARun();
    while (!this.isFinishing && !this.wantsNewRun) {
      await sleep(pauseMs * 2 * Math.random());
      if (line.isOver) return false;
      run.unsure = 1;
      if ((text = await line.say("auto")) === null) return false;
      Object.assign(run, { shown: run.shown + 1, unsure: 0 });
      tally.turns++;
      if (text.includes("cannot store your move")) tally.resumed++;
      this.wantsNewRun = run.shown >= last || text.includes("Main menu.");
    }
    return this.isFinishing && !this.wantsNewRun;
  }

  /** Holds the number of turns that the store has of a run against the number that were shown. */
  check(id: string, stored: number): void {
    const { shown, unsure } = this.runs.get(id) ?? { shown: 0, unsure: 0 };
    if (stored < shown) this.options.tally.broken.push(`Run ${id} lost turns: ${shown} shown, ${stored} stored.`);
    if (stored > shown + unsure)
      this.options.tally.broken.push(`Run ${id} has turns too many: ${shown} shown, ${stored} stored.`);
  }

  async saved(): Promise<RunSave | null> {
    while (!this.hasQuit) {
      const loaded = await loadRun(this.options.files).catch(() => null);
      if (loaded) return loaded.value?.save ?? null;
      await sleep(RETRY_MS);
    }
    return null;
  }

  /** When its process wakes, it may show the one turn that it had stored, and no other. */
  private async tempt(old: Dialogue): Promise<void> {
    const { tally } = this.options;
    const before = old.prompts;
    tally.abandoned++;
    for (let turn = 0; turn < 3; turn++) void old.say("auto");
    await old.closed;
    if (old.prompts > before + 1) tally.broken.push("A process went on with a run that had been taken over.");
  }
}

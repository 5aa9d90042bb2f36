// One player's game. Input goes to the top of a stack of screens; once whatever it played has been saved, the stack is
// drawn as blessed elements. Input and timers that come in the meantime wait their turn.

import type { Content } from "../../core/index.js";
import { must, type Spot } from "../../lib/index.js";
import { noticeText, type Player, type Run, type Settings, type ThemeName, type Trouble } from "../../session/index.js";
import type { Language, Translator } from "../../text/index.js";
import { Display, type Span, type Style } from "../canvas/index.js";
import { HeldKeys, latinKeys, looksPasted, type Mouse } from "../input/index.js";
import type { Terminal } from "../terminal/index.js";
import { drawNotes, drawNotSaved, drawStack } from "./draw-stack.js";
import { type Action, type Keymap, RESERVED_KEYS } from "./keymap.js";
import { frameSize, isTooSmall } from "./layout.js";
import { type Look, lookOf } from "./look.js";
import type { Cancel, Host, HostAction, Key, Screen, Ui } from "./screen.js";
import { Timers } from "./timers.js";

export interface AppOptions {
  terminal: Terminal;
  /** Already loaded. */
  player: Player;
  /** The language when no setting names one. */
  locale?: Language;
  /** Laid over the player's settings for this launch, each until the player changes it. */
  overrides?: Partial<Settings>;
  host?: Host;
}

/** The screens that the app itself has to open. */
export interface Routes {
  /** The bottom of the stack. */
  home(ui: Ui): Screen;
  run(ui: Ui, run: Run): Screen;
  /** Explains the words on screen, beginning with one that was clicked. */
  lookUp(ui: Ui, clicked?: Spot): Screen;
  /** Asks whether to `leave` although the latest moves are not saved. */
  unsaved(ui: Ui, leave: () => void): Screen;
}

/** What the top row of a French keyboard types without Shift, and the letters of layouts that are not known. */
const FOREIGN_KEY = /^[&"\u0080-\uffff]$/;

export class App implements Ui {
  readonly player: Player;
  readonly host: Host;
  /** Settles once the terminal is restored: fulfilled on quitting, rejected with whatever a screen threw. */
  readonly done: Promise<void>;
  readonly display: Display;
  private readonly terminal: Terminal;
  private readonly locale: Language;
  private readonly stack: Screen[] = [];
  private readonly timers = new Timers((action) => this.update(action));
  private readonly held = new HeldKeys(
    (key) => this.press(key),
    (ms, action) => this.after(ms, action),
  );
  private readonly backlog: (() => void)[] = [];
  private readonly stopListening: () => void;
  /** How many pieces of work are being waited for. */
  private waits = 0;
  private overrides: Partial<Settings>;
  private look: Look;
  private notes: Span[] = [];
  /** Notes that keys do not clear yet. */
  private readonly pinned = new Set<Span>();
  /** The top screen's hints in this frame, and those that the host last heard of. */
  private offered: HostAction[] = [];
  private more: { on: Screen | undefined; open(): void } | null = null;
  private lastOffered = "";
  private unsavedQuestion: Screen | null = null;
  private redrawAsked = false;
  private ended = false;
  private resolve!: () => void;
  private reject!: (error: unknown) => void;

  constructor(
    { terminal, player, locale = "en", overrides = {}, host = {} }: AppOptions,
    private readonly routes: Routes,
  ) {
    this.terminal = terminal;
    this.display = new Display(terminal.screen);
    this.player = player;
    this.host = host;
    this.locale = locale;
    this.overrides = overrides;
    this.look = this.currentLook();
    this.done = new Promise((resolve, reject) => ([this.resolve, this.reject] = [resolve, reject]));
    this.stopListening = player.onTrouble((trouble) => this.onTrouble(trouble));
    this.inTurn(() => {
      this.push(routes.home(this));
      host.opening?.(this);
    });
    if (this.ended) return;
    terminal.open({
      key: (name) => this.onKey(name),
      mouse: (mouse) => this.onInput(() => this.onMouse(mouse)),
      paste: (text) => this.onInput(() => this.stack.at(-1)?.onPaste?.(text)),
      isPaste: (text) => !this.stack.at(-1)?.typing && looksPasted(text, (key) => this.keymap.isBound(key)),
      refresh: () => this.draw(),
    });
  }

  get content(): Content {
    return this.player.run?.content ?? this.player.content;
  }

  get t(): Translator {
    return this.look.t;
  }

  get say(): Ui["say"] {
    return { t: this.t, content: this.content };
  }

  get settings(): Readonly<Settings> {
    return this.look.settings;
  }

  get keymap(): Keymap {
    return this.look.keymap;
  }

  get theme(): ThemeName {
    return this.look.palette.theme;
  }

  get ascii(): boolean {
    return this.look.glyphSet === "ascii";
  }

  get emoji(): boolean {
    return this.settings.emoji && (this.look.glyphSet === "unicode" || this.look.glyphSet === "narrow");
  }

  get isWaiting(): boolean {
    return this.waits > 0;
  }

  changeSettings(change: Partial<Settings>): void {
    this.player.changeSettings(change);
    this.overrides = Object.fromEntries(Object.entries(this.overrides).filter(([name]) => !(name in change)));
    this.look = this.currentLook();
  }

  keyLabel(action: Action): string {
    return this.keymap.labelOf(action, this.ascii);
  }

  offer(action: Action, label: string): void {
    if (!this.host.onActions || this.offered.some((each) => each.action === action)) return;
    this.offered.push({ action, label, key: this.keyLabel(action), run: () => this.perform(action) });
  }

  offerMore(open: () => void): void {
    this.more = { on: this.stack.at(-1), open };
  }

  perform(action: Action): void {
    this.press("click", action);
  }

  push(screen: Screen): void {
    if (screen.asks) this.held.ignore(false);
    this.stack.push(screen);
  }

  close(screen: Screen): void {
    const depth = this.stack.indexOf(screen);
    if (depth < 0) return;
    if (depth === 0) return this.quit();
    this.closeFrom(depth);
    this.stack.at(-1)?.onResume?.();
  }

  showMenu(): void {
    this.unlessUnsaved(() => {
      this.closeFrom(1);
      this.wait(this.player.leave(), () => this.stack[0]?.onResume?.());
    });
  }

  showRun(run: Run): void {
    this.closeFrom(1);
    // A screen may push others as it is made, and they belong above it.
    this.stack.splice(1, 0, this.routes.run(this, run));
  }

  quit(): void {
    this.unlessUnsaved(() => this.stop());
  }

  /** Ends the game at once, with no question. */
  stop(): void {
    this.end(this.resolve);
  }

  redraw(): void {
    if (this.redrawAsked) return;
    this.redrawAsked = true;
    setImmediate(() => this.redrawAsked && this.draw());
  }

  after(ms: number, action: () => void): Cancel {
    return this.timers.after(ms, action);
  }

  wait<T>(work: Promise<T>, then?: (result: T) => void): void {
    this.waits++;
    work.then(
      (result) => {
        this.waits--;
        this.run(() => then?.(result));
        while (!this.isWaiting && this.backlog.length > 0) this.run(must(this.backlog.shift()));
        this.draw();
      },
      (error: unknown) => this.end(() => this.reject(error)),
    );
  }

  ignoreHeldKeys(): void {
    this.held.ignore(true);
  }

  notify(text: string, style: Style = "text", pinMs = 0): void {
    const note = { text, style };
    this.notes.push(note);
    if (pinMs > 0) {
      this.pinned.add(note);
      this.after(pinMs, () => this.pinned.delete(note));
    }
    this.redraw();
  }

  /** Makes a change from outside, and draws it. An error in it ends this game and no other. */
  update(action: () => void): void {
    this.inTurn(action);
    this.draw();
  }

  /** Says why play is held up. The last frame stays, since the next might show a move that is not stored. */
  interrupt(text: string): void {
    if (this.ended) return;
    this.held.ignore(true);
    this.display.amend((canvas) => drawNotes(canvas, [{ text, style: "warning" }]));
    if (this.terminal.ready) this.terminal.show(() => null);
  }

  /** A server is holding play up until it can store the last move. */
  private get isStalled(): boolean {
    return this.player.trouble !== null && this.player.saving !== null;
  }

  private onKey(name: string): void {
    if (name === "ctrl-c") {
      const isSure = this.isStalled || this.stack.at(-1) === this.unsavedQuestion;
      return isSure ? this.stop() : this.inTurn(() => this.quit());
    }
    if (name === "ctrl-z") return this.host.suspend?.();
    if (name === "ctrl-l") return this.terminal.invalidate();
    if (RESERVED_KEYS.includes(name) || isTooSmall(this.terminal.screen)) return;
    this.onInput(() => {
      const isOwn = this.stack.at(-1)?.typing || this.keymap.isBound(name);
      for (const key of isOwn ? [name] : latinKeys(name)) this.held.offer(key);
    });
  }

  private press(name: string, meaning?: Action): void {
    const screen = this.stack.at(-1);
    const key: Key = {
      name,
      action: meaning ?? this.keymap.actionOf(name, screen?.keys ?? ["menu"]),
      digit: /^\d$/.test(name) ? Number(name) : null,
      text: name === "space" ? " " : [...name].length === 1 ? name : null,
    };
    const isForeign = screen?.keys?.length !== 0 && FOREIGN_KEY.test(name) && !this.keymap.isBound(name);
    this.notes = this.notes.filter((note) => this.pinned.has(note));
    if (isForeign) this.notes.push({ text: this.t("frame.foreign-key", { key: name }), style: "warning" });
    if (key.action === "look-up" && screen?.keys?.length !== 0 && !screen?.reads) this.push(this.routes.lookUp(this));
    else if (key.action === "more" && screen?.keys?.length !== 0 && this.more?.on === screen) this.more?.open();
    else screen?.onKey(key);
  }

  private onMouse(mouse: Mouse): void {
    const { kind } = mouse;
    const screen = this.stack.at(-1);
    if (!screen || isTooSmall(this.terminal.screen) || !this.terminal.ready) return;
    if (kind === "right-click") return this.press(kind, "back");
    if (kind !== "click") {
      if (screen.keys?.includes("menu") ?? true) this.press(kind, kind === "wheel-up" ? "up" : "down");
      return;
    }
    if (this.notes.length > 0) return void (this.notes = []);
    if (screen.onClick?.()) return;
    // A key in the same packet may have changed what is there.
    this.draw();
    if (!this.display.click(mouse) && !screen.typing) this.push(this.routes.lookUp(this, this.display.inFrame(mouse)));
  }

  private onInput(action: () => void): void {
    if (!this.isStalled) this.inTurn(action);
  }

  private onTrouble(trouble: Trouble | null): void {
    if (trouble && this.isStalled) this.interrupt(noticeText(this.t, trouble));
    else this.redraw();
  }

  private inTurn(action: () => void): void {
    if (this.isWaiting) this.backlog.push(action);
    else this.run(action);
  }

  private run(action: () => void): void {
    this.guarded(action);
    const { saving } = this.player;
    if (saving && !this.isWaiting && !this.ended) this.wait(saving);
  }

  private guarded(action: () => void): void {
    try {
      if (!this.ended) action();
    } catch (error) {
      this.end(() => this.reject(error));
    }
  }

  private draw(): void {
    const { terminal, display, player } = this;
    this.redrawAsked = false;
    if (this.isWaiting) return;
    this.held.frameShown();
    if (!terminal.ready) return;
    this.guarded(() => {
      if (this.look.capabilities !== terminal.capabilities) this.look = this.currentLook();
      const { t, palette, glyphSet } = this.look;
      if (glyphSet === "unicode") terminal.probeWidths();
      for (const notice of player.takeNotices()) this.notes.push({ text: noticeText(t, notice), style: "warning" });
      const { marks } = display;
      if (this.stack.at(-1)?.reads) display.marks = [];
      display.compose(frameSize(terminal.screen), palette, glyphSet, (canvas) => {
        drawStack(canvas, this.stack, t, () => ([this.offered, this.more] = [[], null]));
        drawNotes(canvas, this.notes);
        if (player.trouble) drawNotSaved(canvas, t);
      });
      if (!marks) display.marks = null;
      terminal.show(() => display.cursor);
      this.tellActions();
    });
  }

  private tellActions(): void {
    const { host, offered } = this;
    if (!host.onActions) return;
    const typing = Boolean(this.stack.at(-1)?.typing);
    const now = JSON.stringify([offered, typing]);
    if (now !== this.lastOffered) host.onActions(offered, { typing });
    this.lastOffered = now;
  }

  private unlessUnsaved(leave: () => void): void {
    if (this.player.trouble) this.push((this.unsavedQuestion = this.routes.unsaved(this, leave)));
    else leave();
  }

  private closeFrom(depth: number): void {
    while (this.stack.length > depth) this.stack.pop()?.onClose?.();
  }

  private end(settle: () => void): void {
    if (this.ended) return;
    this.ended = true;
    try {
      this.closeFrom(0);
    } catch (error) {
      this.reject(error);
    }
    this.stopListening();
    this.timers.cancelAll();
    this.terminal.close();
    settle();
  }

  private currentLook(): Look {
    return lookOf({ ...this.player.settings, ...this.overrides }, this.terminal.capabilities, this.locale);
  }
}

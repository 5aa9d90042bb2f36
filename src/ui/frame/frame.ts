import { convertHangulToQwerty } from "es-hangul";
import type { Content } from "../../core/index.js";
import { noticeText, type Player, type Run } from "../../play/index.js";
import type { Settings } from "../../storage/index.js";
import type { Language, Translator } from "../../text/index.js";
import type { Cells, Span, Style, ThemeName } from "../canvas/index.js";
import type { Mouse, Terminal } from "../terminal/index.js";
import { compose, easelFor, isTooSmall } from "./compose.js";
import { HeldKeys } from "./held-keys.js";
import { type Action, type Keymap, RESERVED_KEYS } from "./keymap.js";
import { type Look, lookOf } from "./look.js";
import type { Cancel, Host, Key, Screen, Ui } from "./screen.js";
import { Timers } from "./timers.js";

const FRAME_MS = 33;
const HANGUL = /[ㄱ-ㅣ가-힣]/;

export interface FrameOptions {
  terminal: Terminal;
  player: Player;
  /** The language when no setting names one. */
  locale?: Language;
  /** Laid over the player's settings for this launch, each until the player changes it. */
  overrides?: Partial<Settings>;
  host?: Host;
}

/** The two screens that the frame itself has to open. */
export interface Routes {
  /** The bottom of the stack. */
  home(ui: Ui): Screen;
  run(ui: Ui, run: Run): Screen;
}

/** One player's game: takes keys from a terminal to a stack of screens, and their frames back. */
export class Frame implements Ui {
  readonly player: Player;
  readonly host: Host;
  /** Settles once the terminal is restored: fulfilled on quitting, rejected with whatever a screen threw. */
  readonly done: Promise<void>;

  private readonly terminal: Terminal;
  private readonly locale: Language;
  private readonly stack: Screen[] = [];
  private readonly timers = new Timers(
    (action) => this.update(action),
    () => this.host.frameMs?.() ?? FRAME_MS,
  );
  private readonly held = new HeldKeys();
  private overrides: Partial<Settings>;
  private look: Look;

  private notes: Span[] = [];

  private redrawAsked = false;
  private ended = false;
  private resolve!: () => void;
  private reject!: (error: unknown) => void;

  constructor(
    { terminal, player, locale = "en", overrides = {}, host = {} }: FrameOptions,
    private readonly routes: Routes,
  ) {
    this.terminal = terminal;
    this.player = player;
    this.host = host;
    this.locale = locale;
    this.overrides = overrides;
    this.look = this.currentLook();
    this.done = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
    this.change(() => {
      this.push(routes.home(this));
      host.opening?.(this);
    });
    if (this.ended) return;
    terminal.open({
      key: (name) => this.change(() => this.onKey(name)),
      mouse: (mouse) => this.change(() => this.onMouse(mouse)),
      paste: (text) => this.change(() => this.stack.at(-1)?.onPaste?.(text)),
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
    return this.settings.emoji && this.look.glyphSet === "unicode";
  }

  changeSettings(change: Partial<Settings>): void {
    this.player.changeSettings(change);
    this.overrides = Object.fromEntries(Object.entries(this.overrides).filter(([name]) => !(name in change)));
    const { palette } = this.look;
    this.look = this.currentLook();

    // The margins round a centred frame have the old theme's colour.
    if (palette.paper !== this.look.palette.paper) this.terminal.invalidate();
  }

  keyLabel(action: Action): string {
    return this.keymap.labelOf(action, this.ascii);
  }

  perform(action: Action): void {
    this.press("click", action);
  }

  push(screen: Screen): void {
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
    this.closeFrom(1);
    this.player.run?.close();
    this.stack[0]?.onResume?.();
  }

  showRun(run: Run): void {
    this.closeFrom(1);
    // A screen may push others as it is made, and they belong above it.
    this.stack.splice(1, 0, this.routes.run(this, run));
  }

  quit(): void {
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

  animate(frame: (elapsed: number) => boolean): Cancel {
    return this.timers.animate(frame);
  }

  ignoreHeldKeys(): void {
    this.held.ignore();
  }

  notify(text: string, style: Style = "text"): void {
    this.notes.push({ text, style });
    this.redraw();
  }

  /** Makes a change from outside, and draws it. An error in it ends this game and no other. */
  update(action: () => void): void {
    this.change(action);
    this.draw();
  }

  private onKey(name: string): void {
    if (name === "ctrl-c") return this.quit();
    if (name === "ctrl-z") return this.host.suspend?.();
    if (name === "ctrl-l") return this.terminal.invalidate();
    if (RESERVED_KEYS.includes(name) || isTooSmall(this.terminal)) return;
    const typed = HANGUL.test(name) && !this.stack.at(-1)?.typing ? [...convertHangulToQwerty(name)] : [name];
    for (const key of typed) if (this.held.admits(key)) this.press(key);
  }

  private press(name: string, meaning?: Action): void {
    const screen = this.stack.at(-1);
    const text = name === "space" ? " " : name.length === 1 ? name : null;
    const key: Key = {
      name,
      action: meaning ?? this.keymap.actionOf(name, screen?.keys ?? ["menu"]),
      digit: /^\d$/.test(name) ? Number(name) : null,
      text,
    };
    this.notes = [];
    screen?.onKey(key);
  }

  private onMouse({ kind, x, y }: Mouse): void {
    const screen = this.stack.at(-1);
    if (!screen || isTooSmall(this.terminal)) return;
    if (kind === "right-click") return this.press(kind, "back");
    if (kind !== "click") {
      if (screen.keys?.includes("menu") ?? true) this.press(kind, kind === "wheel-up" ? "up" : "down");
      return;
    }
    if (this.notes.length > 0) return void (this.notes = []);
    if (screen.onClick?.()) return;
    this.compose([]).hotspotAt(x, y)?.click(x, y);
  }

  private change(action: () => void): void {
    if (this.ended) return;
    try {
      action();
    } catch (error) {
      this.end(() => this.reject(error));
    }
  }

  private draw(): void {
    this.redrawAsked = false;
    this.held.frameShown();
    if (!this.terminal.ready) return;
    this.change(() => {
      for (const notice of this.player.takeNotices()) {
        this.notes.push({ text: noticeText(this.t, notice), style: "warning" });
      }
      this.terminal.show(this.compose(null));
      if (this.host.crowded) this.stack.at(-1)?.onIdle?.();
    });
  }

  private compose(hotspots: Cells["hotspots"]): Cells {
    const cells = easelFor(this.terminal, this.look);
    cells.hotspots = hotspots;
    compose(cells, this.stack, this.notes, this.t);
    return cells;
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
    this.timers.cancelAll();
    this.terminal.close();
    settle();
  }

  private currentLook(): Look {
    return lookOf({ ...this.player.settings, ...this.overrides }, this.terminal.capabilities, this.locale);
  }
}

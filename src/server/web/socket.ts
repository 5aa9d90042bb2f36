import type { Socket } from "node:net";
import { Readable, Writable } from "node:stream";
import type { WebSocket } from "ws";
import { clamp, isObject } from "../../lib/index.js";
import type { Limits } from "../limits.js";
import {
  Connection,
  type ConnectionOptions,
  type Dismissal,
  LOGGED,
  type Session,
  type SessionRequest,
  TokenBucket,
  type Window,
} from "../transport/index.js";
import { BEAT_MS, SILENCE_MS, type ToPage, type ToServer } from "./protocol.js";

export const LONGEST_MESSAGE = 8192;

/** The page around a game, as the game sees it. */
export interface Page {
  send(message: ToPage): void;
  onButton?(action: string): void;
  /** Something has been drawn or printed. */
  onOutput?(): void;
}

/** What a page has asked for. */
export interface WebGame extends Pick<SessionRequest, "command" | "env" | "window" | "key"> {
  play(session: Session, page: Page): Promise<void>;
}

export function turnAway(webSocket: WebSocket, text: string): void {
  webSocket.on("error", () => {});
  webSocket.send(JSON.stringify({ type: "bye", text, back: "soon" } satisfies ToPage), () => webSocket.terminate());
}

/** A WebSocket, which carries one session. */
export class WebConnection extends Connection {
  private readonly input = new Readable({ read() {} });
  private readonly session: Session;
  private readonly buttons: TokenBucket;
  /** What the server says as the session ends, which the page shows apart from the game. */
  private lastWords = "";

  constructor(
    socket: Socket,
    private readonly webSocket: WebSocket,
    options: Omit<ConnectionOptions, "answer">,
    { play, window, ...request }: WebGame,
    private readonly page: Page = { send: (message) => webSocket.send(JSON.stringify(message)) },
  ) {
    super(socket, { ...options, answer: (session) => play(session, page).then(() => 0) });
    this.buttons = new TokenBucket(this.limits.commandRate);
    webSocket.on("message", (data: Buffer) => this.hear(data));
    webSocket.on("error", (error) => this.refuse(error.message));
    this.meter();

    const beat = (): void => page.send({ type: "beat", at: Math.round(performance.now()) });
    const beats = setInterval(beat, BEAT_MS).unref();
    socket.once("close", () => clearInterval(beats));
    beat();
    const output = new Writable({ write: (bytes: Buffer, _, done) => this.write(bytes, done) });
    const channel = {
      input: this.input,
      output,
      farewell: (text: string) => (this.lastWords = text),
      close: (_: number, reason: Dismissal | "done") => this.close(reason),
    };
    this.session = this.start({ ...request, channel, window: window && fitted(window, this.limits) });
  }

  private write(bytes: Buffer, done: () => void): void {
    this.webSocket.send(bytes, () => done());
    this.page.onOutput?.();
  }

  private close(reason: Dismissal | "done"): void {
    const text = this.lastWords || this.session.t("web.bye");
    const back = reason === "shutdown" ? "soon" : reason === "idle" ? "when-looked-at" : "when-asked";
    this.page.send({ type: "bye", text, back });
    this.webSocket.close();
  }

  private hear(data: Buffer): void {
    const { session, buttons } = this;
    const message = parse(data);
    if (!message) return this.refuse("not a message of the page");
    if (session.over) return;
    if (message.type === "size") {
      const window = fitted(message, this.limits);
      const { columns, rows } = session.window ?? window;
      if (columns !== window.columns || rows !== window.rows) this.resize(session, window);
    } else if (performance.now() - message.at > SILENCE_MS) {
      // It was held up on the way, and the player has since been told that the line is down.
    } else if (message.type === "keys") this.input.push(message.text);
    else if (buttons.wait > 0) session.dismiss("flood");
    else {
      buttons.spend(1);
      session.touch();
      this.work(() => this.page.onButton?.(message.action));
    }
  }

  private refuse(error: string): void {
    if (!this.socket.destroyed) this.log("bad-protocol", { error: error.slice(0, LOGGED) });
    this.drop("bad-protocol");
  }
}

/** By hand, since it runs for every key. */
function parse(data: Buffer): ToServer | null {
  let message: unknown;
  try {
    message = JSON.parse(data.toString());
  } catch {
    return null;
  }
  if (!isObject(message)) return null;
  const { type, text, action, at, columns, rows } = message;
  const isInput = type === "keys" ? typeof text === "string" : type === "button" && typeof action === "string";
  const isWhole = isInput
    ? typeof at === "number"
    : type === "size" && Number.isInteger(columns) && Number.isInteger(rows);
  return isWhole ? (message as ToServer) : null;
}

function fitted({ columns, rows }: Window, limits: Limits): Window {
  return { columns: clamp(columns, 0, limits.maxColumns), rows: clamp(rows, 0, limits.maxRows) };
}

import { type Input, SILENCE_MS, type ToPage, type ToServer } from "../src/server/web/protocol.js";
import { element } from "./dom.js";

const RETRY_MS = { first: 250, last: 8000 };
/** A slow network needs longer to connect than to carry a beat. */
const CONNECT_MS = 15_000;

export interface LineListener {
  /** The query of each new connection. */
  query(): URLSearchParams;
  /** A new session has begun. */
  opened?(): void;
  output(bytes: Uint8Array): void;
  message?(message: ToPage): void;
}

/** The connection to the game. It mends itself, says so meanwhile, and never keeps input for later. */
export class Line {
  private socket: WebSocket | null = null;
  /** Null until a connection has been heard from. */
  private beat: number | null = null;
  private timer = 0;
  private retryMs = RETRY_MS.first;
  /** The server has said goodbye, and only the player can go back. */
  private isOver = false;
  private readonly notice = element("notice");

  constructor(private readonly listener: LineListener) {
    const wake = (): void => void (this.socket || this.isOver || document.hidden || this.connect());
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", wake);
    // Coming back by the browser's history may bring the page back as it was left.
    addEventListener("pageshow", wake);
    addEventListener("pagehide", () => this.hangUp());
    element("again").addEventListener("click", () => this.connect());
    // The server takes a WebSocket only from its public address.
    const { site } = document.body.dataset;
    if (site && site !== location.origin) location.replace(site + location.pathname + location.search);
    else this.connect();
  }

  /** Says whether it went. */
  send(input: Input): boolean {
    return this.beat !== null && this.post({ ...input, at: this.beat });
  }

  post(message: ToServer): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  private connect(): void {
    this.hangUp();
    this.isOver = false;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/play?${this.listener.query()}`);
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) =>
      typeof data === "string" ? this.hear(JSON.parse(data) as ToPage) : this.listener.output(new Uint8Array(data));
    socket.onclose = () => this.retry();
    this.socket = socket;
    this.after(CONNECT_MS, () => this.retry());
  }

  private hear(message: ToPage): void {
    if (message.type === "beat") {
      const isFirst = this.beat === null;
      this.beat = message.at;
      this.after(SILENCE_MS, () => this.retry());
      if (isFirst) {
        this.show("playing", "");
        this.listener.opened?.();
      } else this.retryMs = RETRY_MS.first;
    } else if (message.type === "kept") {
      for (const kept of document.querySelectorAll(".kept")) {
        kept.textContent = message.text;
        kept.classList.toggle("safe", message.isSafe);
      }
    } else if (message.type === "go") {
      this.hangUp();
      location.assign(message.path);
    } else if (message.type === "bye") {
      if (message.back === "soon") this.retry(message.text);
      else this.end(message.text, message.back === "when-asked");
    }
    this.listener.message?.(message);
  }

  /** A hidden page waits until it is looked at, or it would take the game from wherever the player has gone on. */
  private retry(why = ""): void {
    this.hangUp();
    this.show("away", `${why} ${this.notice.dataset.away}`);
    this.after(this.retryMs * (0.5 + Math.random()), () => document.hidden || this.connect());
    this.retryMs = Math.min(2 * this.retryMs, RETRY_MS.last);
  }

  private end(why: string, isOver: boolean): void {
    this.hangUp();
    this.isOver = isOver;
    this.show("over", why);
    element("again").focus();
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (this.socket) this.socket.onmessage = this.socket.onclose = null;
    this.socket?.close();
    this.socket = this.beat = null;
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }

  private show(state: "playing" | "away" | "over", text: string): void {
    document.body.dataset.line = state;
    if (this.notice.textContent !== text) this.notice.textContent = text;
  }
}

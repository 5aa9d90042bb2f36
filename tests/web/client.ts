import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { eventually } from "../ssh/support.js";

/** A browser without the browser: a jar of cookies, forms, and the game's WebSocket. */
export class Client {
  readonly cookies = new Map<string, string>();

  constructor(
    private readonly url: string,
    private readonly headers: Record<string, string> = {},
  ) {}

  async get(path: string, init: RequestInit = {}) {
    const headers = { ...this.allHeaders(), ...init.headers };
    const response = await fetch(this.url + path, { ...init, headers, redirect: "manual" });
    for (const cookie of response.headers.getSetCookie())
      this.cookies.set(...(/^(.*?)=([^;]*)/.exec(cookie)!.slice(1) as [string, string]));
    return { status: response.status, headers: response.headers, text: await response.text() };
  }

  post(path: string, fields: Record<string, string> = {}, headers = {}) {
    return this.get(path, { method: "POST", body: new URLSearchParams(fields), headers });
  }

  async connect(query = "size=80x24", headers = {}) {
    const socket = new WebSocket(`${this.url.replace("http", "ws")}/play?${query}`, {
      headers: { ...this.allHeaders(), ...headers },
    });
    const heard = { output: "", at: 0, bye: "", path: "" };
    socket.on("message", (data, isBinary) => {
      if (isBinary) return void (heard.output += data);
      const message = JSON.parse(String(data));
      if (message.type === "beat") heard.at = message.at;
      if (message.type === "bye") heard.bye = message.text;
      if (message.type === "go") heard.path = message.path;
    });
    await once(socket, "message");
    onTestFinished(() => socket.terminate());
    return {
      socket,
      heard,
      type: (text: string, at = heard.at) => socket.send(JSON.stringify({ type: "keys", text, at })),
      until: (words: string | RegExp) => eventually(() => expect(heard.output).toMatch(words)),
    };
  }

  /** Gets a cookie and starts a run, which makes an account. */
  async begin(seed = "1") {
    await this.get("/");
    const game = await this.connect(`size=80x24&seed=${encodeURIComponent(seed)}`);
    await game.until("Warrior");
    game.type("\r");
    await game.until("Belly");
    return game;
  }

  private allHeaders() {
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    return { origin: this.url, cookie, ...this.headers };
  }
}

import { existsSync } from "node:fs";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { folderStore } from "../../src/node/index.js";
import type { Store } from "../../src/session/index.js";
import { eventually, serve } from "../ssh/support.js";
import { tempDir } from "../support/cli.js";
import { rewriteSave } from "../support/play.js";

const executablePath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH!.split(delimiter).map((dir) => join(dir, name)))
  .find(existsSync);

export const browserTest = test.skipIf(!executablePath && !process.env.COLOSSEUM_NO_SKIP);

export const DESK = { viewport: { width: 1280, height: 720 } };
export const phone = (width = 360, height = 640) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

/** The built server with its web site, until the test ends. */
export async function serveSite(flags: string[] = [], env = {}, home = tempDir()) {
  const server = await serve(["--http", "0", ...flags], home, env);
  const { httpPort } = await server.logged({ event: "listening" });
  const filesOf = (account: string) => folderStore(join(home, "server", "accounts", account), { unguarded: true });
  return { ...server, httpPort: httpPort as number, url: `http://127.0.0.1:${httpPort}`, filesOf };
}

export type Site = Awaited<ReturnType<typeof serveSite>>;

/** One Chromium for a file of tests. Without WebGL the game's text is in the page, where a test can read it. */
export function useChromium({ webgl = false } = {}) {
  let launched: Promise<Browser> | undefined;
  afterAll(async () => (await launched)?.close());
  return async function newBrowser(options: BrowserContextOptions = DESK) {
    if (!executablePath) throw new Error("Chromium is not on the PATH");
    const args = webgl ? ["--enable-unsafe-swiftshader"] : ["--disable-gpu", "--disable-3d-apis"];
    const context = await (await (launched ??= chromium.launch({ executablePath, args }))).newContext(options);
    context.setDefaultTimeout(30_000);
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => request.url().startsWith("http://127.0.0.1:") || faults.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return new Tab(await context.newPage(), Boolean(options.hasTouch));
  };
}

export class Tab {
  constructor(
    readonly page: Page,
    private readonly isTouch: boolean,
  ) {}

  async open(url: string) {
    await this.page.goto(url);
    return this;
  }

  async rows() {
    return (await this.page.locator(".xterm-rows > div").allTextContents()).map((row) => row.replaceAll("\u00a0", " "));
  }

  until(wanted: string | RegExp) {
    return eventually(async () => {
      const text = (await this.rows()).join("\n");
      expect(text).toMatch(wanted);
      return text;
    });
  }

  /** Taps or clicks those words of the game, in English. */
  async tap(words: string) {
    const rows = (await this.until(words)).split("\n");
    const y = rows.findIndex((row) => row.includes(words));
    const box = (await this.page.locator(".xterm-screen").boundingBox())!;
    const left = box.x + ((rows[y]!.indexOf(words) + 1.5) * box.width) / Math.max(...rows.map(({ length }) => length));
    const top = box.y + ((y + 0.5) * box.height) / rows.length;
    await (this.isTouch ? this.page.touchscreen.tap(left, top) : this.page.mouse.click(left, top));
  }

  /** Of the page around the game. */
  async press(name: string) {
    await this.page
      .getByRole("button", { name, exact: true })
      .or(this.page.getByRole("link", { name, exact: true }))
      .first()
      .click();
  }

  async says(words: string) {
    await this.page.getByText(words).locator("visible=true").first().waitFor();
  }

  /** Starts a run on a seed, from a link, and waits on its first floor. */
  async begin(url: string, seed = "1") {
    await this.open(`${url}/?seed=${seed}`);
    await this.until("Warrior");
    await this.page.keyboard.press("Enter");
    await this.until("100/100");
    return this;
  }

  /** Waits a turn for each point of belly down to that. */
  async waitUntil(belly: number) {
    for (let now = Number(/Belly\D+(\d+)\/100/.exec(await this.until("Belly"))![1]); now > belly; now--) {
      await this.page.keyboard.press(".");
      await this.until(`${now - 1}/100`);
    }
  }
}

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

/** Leaves the account's saved run one turn from starving. Nobody may be playing it. */
export async function doom(store: Store) {
  await rewriteSave(store, ({ state }) => {
    state.belly = 0;
    state.bag = [];
    for (const hero of state.party) hero.hp = 1;
  });
}

/** Stands between a browser and the site, as a network that can stall or fail. */
export async function flakyLine(port: number) {
  const sockets = new Set<Socket>();
  let isDown = false;
  const relay = createServer((near) => {
    if (isDown) return void near.destroy();
    const far = connect(port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from);
      from
        .on("data", (bytes) => to.write(bytes))
        .on("error", () => {})
        .on("close", () => to.end());
    }
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void (relay.close(), sockets.forEach((socket) => socket.destroy())));
  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    /** Holds all bytes back, and tells neither end. */
    stall: () => ((isDown = true), sockets.forEach((socket) => socket.pause())),
    /** What was held back arrives after all. */
    mend: () => ((isDown = false), sockets.forEach((socket) => socket.resume())),
  };
}

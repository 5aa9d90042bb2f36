import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { eventually } from "../ssh/support.js";
import { liftFinger } from "../support/pty.js";
import { findChromium } from "./chromium.js";

const executablePath = findChromium();

export const browserTest = test.skipIf(!executablePath && !process.env.COLOSSEUM_NO_SKIP);

const DESK = { viewport: { width: 1280, height: 720 } };
export const phone = (width = 360, height = 640) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

/** One Chromium for a file of tests. Without WebGL the game's text is in the page, where a test can read it. */
export function useChromium({ webgl = false } = {}) {
  let launched: Promise<Browser> | undefined;
  afterAll(async () => (await launched)?.close());
  return async function newBrowser(options: BrowserContextOptions = DESK) {
    if (!executablePath) throw new Error("Chromium is not on the PATH");
    const args = webgl ? ["--enable-unsafe-swiftshader"] : ["--disable-gpu", "--disable-3d-apis"];
    const context = await (await (launched ??= chromium.launch({ executablePath, args }))).newContext(options);
    context.setDefaultTimeout(60_000);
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
      await liftFinger();
    }
  }
}

import { chromium } from "playwright-core";
import { findChromium } from "../../tests/web/chromium.js";
import { must } from "../../src/lib/index.js";
import { median } from "../figures.js";
import { slowLine } from "./slow-line.js";

const [BITS_PER_SECOND, ROUND_TRIP_MS] = [4e6, 100];
const SAY_WHEN_DRAWN = `new MutationObserver(() => {
  if (/true odds/.test(document.querySelector(".xterm-rows")?.textContent)) console.log(performance.now());
}).observe(document, { childList: true, subtree: true })`;

/** A phone with an empty cache opens the link, until the game's first words are drawn. */
export async function firstScreen(port: number, visits: number): Promise<{ bytes: number; ms: number }> {
  // Without WebGL the game's text is in the page, where it can be waited for.
  const browser = await chromium.launch({
    executablePath: must(findChromium(), "Chromium"),
    args: ["--disable-gpu", "--disable-3d-apis"],
  });
  const [sizes, times]: [number[], number[]] = [[], []];
  for (let visit = 0; visit < visits; visit++) {
    const line = await slowLine(port, BITS_PER_SECOND, ROUND_TRIP_MS);
    const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
    await page.addInitScript(SAY_WHEN_DRAWN);
    const drawn = page.waitForEvent("console");
    await page.goto(`http://127.0.0.1:${line.port}`, { waitUntil: "commit" });
    times.push(Number((await drawn).text()));
    sizes.push(line.bytes);
    await page.close();
    line.close();
  }
  await browser.close();
  return { bytes: Math.max(...sizes), ms: median(times) };
}

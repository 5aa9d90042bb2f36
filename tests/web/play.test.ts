import { expect } from "vitest";
import { eventually, wait } from "../ssh/support.js";
import { savedIn } from "../support/play.js";
import { browserTest, phone, useChromium } from "./browser.js";
import { doom, flakyLine, serveSite } from "./support.js";

const newBrowser = useChromium();
const browserWithWebgl = useChromium({ webgl: true });

browserTest("on a phone, one tap leads to a fight, which is played by touch and outlives a reload", async () => {
  const site = await serveSite();
  const tab = await (await newBrowser({ ...phone(), deviceScaleFactor: 2 })).open(site.url);
  const { page } = tab;
  await tab.until("tied to this");
  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [640, 360],
    [360, 640],
  ] as const) {
    await page.setViewportSize({ width, height });
    await eventually(async () => {
      const rows = await tab.rows();
      const [screen, bar] = await Promise.all(
        [".xterm-screen", "#bar"].map((part) => page.locator(part).boundingBox()),
      );
      expect(rows.join()).toContain("true odds");
      expect(rows.length).toBeGreaterThanOrEqual(width > height ? 16 : 30);
      expect(screen!.width * screen!.height + bar!.width * bar!.height).toBeGreaterThan(0.9 * width * height);
      expect(screen!.x + screen!.width).toBeLessThanOrEqual(width > height ? bar!.x + 1 : width + 1);
      expect(
        await page.locator(".xterm-rows").evaluate((rows) => parseFloat(getComputedStyle(rows).fontSize)),
      ).toBeGreaterThanOrEqual(12);
    });
  }
  expect(site.log().map(({ event }) => event)).not.toContain("account-made");

  await page.getByRole("button", { name: "Straight to a fight" }).tap();
  await tab.until(/Risky [ ▇░]+\d+%/);
  const files = site.filesOf((await site.logged({ event: "account-made" })).account);
  await eventually(async () => {
    if ((await savedIn(files)).view.tally.rolls.safe === 0) await tab.tap("Safe");
    expect((await savedIn(files)).view.tally.rolls.safe).toBeGreaterThan(0);
  });
  expect(await page.evaluate(() => document.activeElement?.tagName)).not.toMatch(/INPUT|TEXTAREA/);

  await page.goto("about:blank");
  await site.logged({ event: "close" });
  const { hash, view } = await savedIn(files);
  await page.goBack();
  await tab.until(`${view.party[0]!.hp}/${view.party[0]!.maxHp}`);
  expect((await savedIn(files)).hash).toBe(hash);
});

browserTest("a phone's keyboard opens for a seed, and closes after it", async () => {
  const site = await serveSite();
  const tab = await (await newBrowser(phone(390, 844))).open(`${site.url}/?seed=first`);
  await tab.page.locator('[data-action="seed"]').tap();
  await tab.page.locator("#field:focus").fill("<i>둘째");
  await tab.page.keyboard.press("Enter");
  await tab.page.locator("#field").waitFor({ state: "hidden" });
  await tab.page.locator('[data-action="confirm"]').tap();
  const { account } = await site.logged({ event: "account-made" });
  await eventually(async () => expect((await savedIn(site.filesOf(account))).info.seed).toBe("<i>둘째"));
});

browserTest("a lost line and a restart mend by themselves, and no key typed meanwhile is played", async () => {
  const site = await serveSite();
  const line = await flakyLine(site.httpPort);
  const tab = await (await newBrowser()).begin(line.url);
  await tab.says("tied to this browser alone");
  await tab.waitUntil(98);

  line.stall();
  await tab.page.keyboard.type("...");
  await tab.says("Reconnecting");
  await tab.page.keyboard.type("...");
  line.mend();
  await tab.page.locator('[data-line="playing"]').waitFor();

  site.child.kill();
  await site.exited;
  await tab.says("Reconnecting");
  const next = await serveSite(["--http", String(site.httpPort)], {}, site.home);
  const { account } = await next.logged({ event: "play" });
  await tab.page.locator('[data-line="playing"]').waitFor();
  expect((await savedIn(next.filesOf(account))).view.belly).toBe(98);
  await tab.waitUntil(97);
});

browserTest("a code takes a run from SSH to the page, and from the page to another key", async () => {
  const site = await serveSite();
  const { key } = await site.signUp("Ada");
  const desk = site.screen("play --seed 1", { key });
  await wait(desk, 2);

  const tab = await (await newBrowser()).open(`${site.url}/account`);
  expect(await tab.page.content()).not.toContain("Sign in with");
  await tab.page.getByLabel("One-time code").fill((await site.run("add-key", { key })).stdout.trim());
  await tab.press("Join");
  await tab.says("has joined");
  await tab.press("Play");
  await tab.until("98/100");
  await desk.until("taken over");
  await tab.waitUntil(97);

  await tab.press("Playing as Ada");
  await tab.press("Show a one-time code");
  const other = await site.signUp("Bea");
  const code = await tab.page.locator(".code").textContent();
  expect((await site.run(`join ${code} --force`, other)).stdout).toBe("Playing as Ada\n");
  await site.screen("", other).until("97/100");
});

browserTest("a screen reader gets the game as lines in a log", async () => {
  const site = await serveSite();
  const tab = await (await newBrowser()).begin(site.url);
  await tab.page.getByRole("link").first().press("Enter");
  const log = tab.page.getByRole("log");
  await log
    .getByText(/belly 100/i)
    .first()
    .waitFor();
  await tab.page.getByLabel("Command").fill("wait");
  await tab.press("Send");
  const { account } = await site.logged({ event: "account-made" });
  await eventually(async () => expect((await savedIn(site.filesOf(account))).view.belly).toBe(99));
  expect(await log.textContent()).not.toContain("\x1b");
});

browserTest("a run is watched live, then shared, replayed and tried by a stranger", async () => {
  const site = await serveSite();
  const seed = '"><b>x';
  const player = await (await newBrowser()).begin(site.url, encodeURIComponent(seed));
  const files = site.filesOf((await site.logged({ event: "account-made" })).account);
  await player.waitUntil(99);
  await player.press("Account");
  await site.logged({ event: "close" });
  await eventually(() => doom(files));
  await files.write([{ type: "replace", name: "settings.json", data: '{"watchable": true}' }]);
  await player.press("Play");
  await player.until(" 0/100");

  const stranger = await (await newBrowser()).open(`${site.url}/watch`);
  await stranger.page.locator(".card").getByRole("link", { name: "Watch" }).click();
  await stranger.until("Watching Gladiator");
  await player.page.keyboard.press(".");
  await player.press("Share this run");
  await player.says("Only you can see");
  // With the player gone, the watcher is taken back to the list, which would cut across any other navigation.
  await stranger.page.waitForURL(`${site.url}/watch`);
  expect((await stranger.page.goto(player.page.url()))!.status()).toBe(404);

  await player.press("Share it");
  await player.says("Anyone can see");
  await stranger.open(player.page.url());
  await stranger.says(`seed ${seed}`);
  await stranger.says("No dice were rolled");
  expect(await stranger.page.locator("b, form").count()).toBe(0);
  await stranger.press("Replay");
  await stranger.until("End of the replay");
  await stranger.page.keyboard.press("Escape");
  await stranger.press("Try this seed");
  await stranger.until(seed);
  expect(site.log().filter(({ event }) => event === "account-made")).toHaveLength(1);
});

browserTest("with WebGL it draws, and only Korean fetches Hangul", async () => {
  const site = await serveSite();
  const tab = await (await browserWithWebgl({ viewport: { width: 720, height: 480 } })).open(site.url);
  const fetched = () =>
    tab.page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  await tab.page.locator('[data-line="playing"] .xterm-screen canvas').first().waitFor();
  expect(await fetched()).not.toContain("/hangul.");
  await tab.press("한국어");
  await tab.says("이 브라우저에만");
  await eventually(async () => expect(await fetched()).toContain("/hangul."));
});

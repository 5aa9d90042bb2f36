import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { siteWithSignIn } from "./provider.js";
import { browserTest, type Tab, useChromium } from "./browser.js";

const newBrowser = useChromium();

/** With no name, the provider refuses. */
async function signIn(tab: Tab, url: string, who: string) {
  await tab.page.context().clearCookies({ name: /^_/ });
  await tab.open(`${url}/account`);
  await tab.press("Sign in with 127.0.0.1");
  await tab.page.locator('[name="who"]').fill(who);
  await tab.press("Go on");
}

const tokenOf = async ({ page }: Tab) =>
  (await page.context().cookies()).find(({ name }) => name === "colosseum-browser")!.value;

browserTest("progress follows a sign-in to another browser, and where both have a run neither is lost", async () => {
  const site = await siteWithSignIn();
  site.provider.claims = { email: "ada@example.com" };
  const home = await (await newBrowser()).begin(site.url);
  await home.waitUntil(97);
  const guestToken = await tokenOf(home);
  await signIn(home, site.url, "ada");
  await home.says("You are signed in");
  expect(await tokenOf(home)).not.toBe(guestToken);

  const away = await (await newBrowser()).begin(site.url);
  await away.waitUntil(99);
  await signIn(away, site.url, "ada");
  await away.press("Play");
  await away.until("97/100");
  await away.says("Playing as Gladiator");
  await away.press("Account");
  await away.press("Go on with this one");
  await away.until("99/100");

  await home.press("Play");
  await away.says("taken over");
  await home.until("99/100");
  await away.open(`${site.url}/account`);
  await away.press("Sign out");
  await away.press("Play");
  await away.until("Straight to a fight");

  const accounts = join(site.home, "server", "accounts");
  const [id, ...others] = readdirSync(accounts);
  expect(others).toEqual([]);
  const kept = readFileSync(join(accounts, id!, "account.json"), "utf8") + site.rawLog();
  for (const secret of ["example.com", "a secret", await tokenOf(home)]) expect(kept).not.toContain(secret);
});

browserTest("a sign-in that goes wrong says why, and changes nothing", async () => {
  const site = await siteWithSignIn();
  const { url, provider } = site;
  const tab = await newBrowser();
  await signIn(tab, url, "");
  await tab.says("cancelled or refused");

  await tab.press("Sign in with 127.0.0.1");
  await tab.page.locator('[name="who"]').waitFor();
  await tab.open(`${url}/sign-in/done?code=planted&state=wrong`);
  await tab.says("not begun in this browser");

  const spoilt = [
    { exp: Math.floor(Date.now() / 1000) - 3600 },
    { nonce: "other" },
    { aud: "other" },
    { iss: "https://other.example" },
  ];
  for (provider.claims of spoilt) {
    await signIn(tab, url, "ada");
    await tab.says("expired or was not valid");
  }
  expect(site.log().map(({ event }) => event)).not.toContain("account-made");

  // As Google may spell it.
  provider.claims = { iss: new URL(provider.issuer).host };
  await signIn(tab, url, "ada");
  await tab.says("You are signed in");
});

browserTest("while the issuer is down, sign-in says so and the game goes on", async () => {
  const [early, late] = await Promise.all([siteWithSignIn(), siteWithSignIn()]);
  const tab = await (await newBrowser()).open(`${early.url}/account`);
  early.provider.stop();
  await tab.press("Sign in with 127.0.0.1");
  await tab.says("cannot be reached");
  await tab.begin(early.url);

  late.provider.failsAtToken = true;
  await signIn(tab, late.url, "ada");
  await tab.says("cannot be reached");
});

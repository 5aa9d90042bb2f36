import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseCommand } from "../../src/session/index.js";
import { colosseum, jsonLines, tempDir } from "../support/cli.js";
import { playerOn } from "../support/play.js";
import { choose, eventually, newKey, serve, wait } from "./support.js";

test("a player picks a name, plays, loses the line, and finds the same turn; a second connection takes over", async () => {
  const [server, key] = [await serve(), newKey()];
  const first = await server.screen("", { key }).until("Pick a name");
  await first.press("!?", "enter").until("Use Latin letters");
  await first.press("ctrl-u", "민아", "enter").until("Playing as 민아");
  await first.until("watch");
  await first.press("enter").until("> New run");
  await first.press("enter").until("Warrior");
  await wait(first.press("enter"), 3);
  const map = first.lines.slice(0, 16);
  first.child.kill("SIGKILL");
  await server.logged({ event: "close", reason: "dropped" });

  const second = await server.screen("", { key }).until("97/100");
  await eventually(() => expect(second.lines.slice(0, 16)).toEqual(map));
  await wait(second, 1);

  const third = await server.screen("", { key }).until("96/100");
  expect((await second.exited).exitCode).toBe(0);
  expect(second.text.replaceAll("\n", "")).toContain("taken over by another connection");
  expect(second.restored).toBe(true);
  await wait(third, 1);

  // Leaving on purpose leads back to the menu.
  expect((await third.press("ctrl-c").exited).exitCode).toBe(0);
  expect(third.restored).toBe(true);
  const fourth = await server.screen("", { key }).until("> Continue");
  await fourth.press("enter").until("95/100");
});

test("a guest is told that nothing is kept, and nothing is", async () => {
  const server = await serve();
  const guest = await server.screen("play --seed 1").until("Nothing is kept");
  await wait(guest.press("enter"), 1);
  await guest.press("ctrl-c").exited;
  const again = await server.screen().until("Nothing is kept");
  await again.press("enter").until("> New run");

  // BatchMode answers no interview, even one with no questions.
  const batch = await server.run("keys", { key: newKey(), flags: ["-l", "guest", "-o", "BatchMode=yes"] });
  expect(batch).toMatchObject({ code: 1, stderr: expect.stringContaining("A guest has no account") });
});

test("a one-time code adds a second key, which can remove the first", async () => {
  const server = await serve();
  const [{ key }, second] = [await server.signUp("Ada"), newKey()];
  const laptop = server.screen("", { key });
  await choose(laptop, "Account");
  await choose(laptop, "Add a key");
  const [code] = /\d{4}-\d{4}-\d{4}/.exec((await laptop.until("It works once")).text)!;

  const desktop = await server.screen("", { key: second }).until("Pick a name");
  await desktop.press("0000-1111", "enter").until("That code is wrong");
  await desktop.press("ctrl-u", code, "enter").until("Playing as Ada");
  expect((await server.run(`join ${code}`, { key: newKey() })).stderr).toContain("wrong, used");

  await choose(desktop, "Account");
  await choose(desktop, "SSH key (");
  await desktop.until(key.fingerprint);
  await desktop.press("down", "enter").until(() => !desktop.text.includes("SSH key ("));
  expect((await server.run("keys", { key })).stderr).toContain("no account yet");
});

test("RSA and ECDSA keys manage an account by commands, and a removed key's game ends", async () => {
  const server = await serve();
  const [rsa, ecdsa] = [["rsa", "-b", "2048"], ["ecdsa"]].map((kind) => {
    const file = join(tempDir(), "id");
    execFileSync("ssh-keygen", ["-q", "-N", "", "-f", file, "-t", ...kind]);
    return { key: { file }, fingerprint: String(execFileSync("ssh-keygen", ["-lf", file])).split(" ")[1]! };
  });
  expect((await server.run("name Ada L", rsa)).stdout).toBe("Playing as Ada L\n");
  expect((await server.run("name ada_l", ecdsa)).stderr).toContain("taken");
  await server.run("name Slip", ecdsa);
  const code = (await server.run("add-key", rsa)).stdout.trim();
  expect((await server.run(`join ${code}`, ecdsa)).stderr).toContain("only key of Slip");
  expect((await server.run(`join ${code} --force`, ecdsa)).stdout).toBe("Playing as Ada L\n");
  expect((await server.run("keys", rsa)).stdout.match(/SHA256:\S+/g)).toEqual([rsa!.fingerprint, ecdsa!.fingerprint]);

  const game = await server.screen("", ecdsa).until("Playing as Ada L");
  expect((await server.run(`remove-key ${rsa!.fingerprint}`, rsa)).code).toBe(1);
  expect((await server.run(`remove-key ${ecdsa!.fingerprint}`, rsa)).code).toBe(0);
  await game.exited;
  expect(game.text).toContain("This key was removed");
});

test("a watcher follows a live game in their own language, changes nothing, and can be shut out", async () => {
  const server = await serve();
  const ada = await server.signUp("Ada");
  const game = server.screen("play --seed 1", ada);
  await wait(game, 1);
  const watcher = await server.screen("", { env: { LANG: "ko_KR.UTF-8" } }).until("아무것도");
  await watcher.press("enter").until(() => !watcher.text.includes("ssh-keygen"));
  await choose(watcher, "관전");
  await choose(watcher, "Ada");
  await watcher.until("Ada 관전 중");
  const header = watcher.lines[0];
  await wait(game, 1);
  await watcher.until(() => watcher.lines[0] !== header);

  await watcher.press(".", "s", "l", "o", "tab").until("[가방]");
  expect((await ada.saved()).history).toHaveLength(3);

  await choose(game.press("escape"), "Let others watch");
  await watcher.until("더 이상 볼 수 없습니다");
  expect(watcher.text).toContain("지금은 도전 중인 사람이 없습니다");
});

test("each connection has its own size, colours and language, and resizing works", async () => {
  const server = await serve();
  const wide = server.screen("play --practice --seed 1", { ...(await server.signUp("Wide")), columns: 120, rows: 40 });
  const plain = server.screen("play --practice --seed 1", {
    ...(await server.signUp("Plain")),
    env: { LANG: "C", NO_COLOR: "1" },
  });
  await Promise.all([wide.until("Settings"), plain.until("Settings")]);
  expect([wide.find("Settings").y, plain.find("Settings").y]).toEqual([39, 23]);
  expect(wide.output).toContain("38;5;");
  expect(plain.output).not.toMatch(/38;5;|[\x80-\uffff]/);

  await wide.resize(60, 20).until("40x30");
  await wide.resize(100, 30).until(() => wide.lines[29]!.includes("Settings"));
  expect(wide.flaws()).toEqual([]);
});

test("scores are shared, and an account has one scored try at the daily run", async () => {
  const server = await serve();
  const [ada, bo] = [await server.signUp("Ada"), await server.signUp("Bo")];
  const first = server.screen("play --daily", ada);
  await first.until("100/100");
  const scoredTry = (await ada.saved()).info.id;
  await first.press("ctrl-c").exited;

  // The second try goes further than the first, and Bo's score is one that the server died before posting.
  const second = await server.screen("play --daily", ada).until("Warrior");
  await second.press("up", "enter").until("had your scored try");
  await second.press("ctrl-c").exited;
  for (const [{ store }, stage] of [
    [ada, 3],
    [bo, 2],
  ] as const) {
    const player = await playerOn(store, { onScore: () => Promise.reject(new Error("The server died")) });
    const run = player.saved ? await player.resume() : await player.start({});
    while (run.view.stage < stage && !run.ending) run.send({ type: "auto" });
    await player.abandon().catch(() => {});
    await player.close();
  }
  for (const caller of [ada, bo]) await server.run("play --screen-reader", caller);

  const table = JSON.parse((await server.run("scores --json")).stdout);
  expect(table).toMatchObject([{ name: "Bo" }, { name: "Ada", id: scoredTry }]);
  expect((await server.run("scores --daily")).stdout).toMatch(/^#.*Player.*\n1 +0 +Ada +Warrior +1 +Abandoned.*\n$/);
  const menu = server.screen("", ada);
  await choose(menu, "Scores");
  await menu.until(/1 +\d+ +Bo/);
});

test("two players on one seed, interleaved, get the hashes that they would get alone", async () => {
  const server = await serve();
  const players = await Promise.all(
    [
      ["Ada", "1"],
      ["Bo", "3"],
    ].map(async ([name, risk]) => {
      const account = await server.signUp(name!);
      const game = await server.screen("play --seed twins --no-animation", account).until("100/100");
      return { ...account, game, risk: risk! };
    }),
  );
  await wait(players[0]!.game, 1);
  for (let step = 1; step <= 12; step++) {
    for (const { game, saved, risk } of players) {
      const { view, hash } = await saved();
      // A key that comes hard on the start or end of a battle is taken for a held one, and dropped.
      await expect
        .poll(
          async () =>
            (await saved()).hash !== hash ||
            !game.press(...(view.choice ? ["1", "enter"] : [view.battle ? risk : "o"])),
          {
            interval: 150,
            timeout: 60_000,
          },
        )
        .toBe(true);
    }
  }
  const hashes = [];
  for (const { game, store, saved } of players) {
    await game.press("ctrl-c").exited;
    const replay = await (await (await playerOn(store)).resume()).replay();
    const steps = replay.steps.filter(({ command }) => command !== null);
    const alone = await (await playerOn()).start({ seed: "twins" });
    for (const { command } of steps) alone.send(parseCommand(command)!.order);
    expect(steps.some(({ command }) => command.startsWith("attack"))).toBe(true);
    expect((await saved()).hash).toBe(alone.hash);
    hashes.push(alone.hash);
  }
  expect(hashes[0]).not.toBe(hashes[1]);
});

test("two scripts, interleaved, get byte for byte what a local one prints, and nothing is saved", async () => {
  const server = await serve();
  const ada = await server.signUp("Ada");
  const commands = Array.from({ length: 40 }, (_, n) => (n % 7 ? "auto\n" : "search\n"));
  const bots = [ada, {}].map((caller) => server.follow("script --json --seed 'two words'", caller));
  for (const [n, command] of commands.entries()) {
    for (const bot of bots) {
      bot.child.stdin.write(command);
      await eventually(() => expect(bot.stdout.split("\n")).toHaveLength(n + 3));
    }
  }
  const local = await colosseum(["script", "--json", "--seed", "two words"], { input: commands.join("") });
  for (const bot of bots) {
    bot.child.stdin.end();
    expect(await bot.exited).toBe(0);
    expect(bot.stdout).toBe(local.stdout);
  }
  expect(new Set(jsonLines(local.stdout).map(({ hash }) => hash)).size).toBeGreaterThan(20);
  expect(await ada.store.has("run.json")).toBe(false);
});

test("without a terminal it explains ssh -t; the line mode and a typed script work with one", async () => {
  const [server, key] = [await serve(), newKey()];
  expect(await server.run("")).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining('"ssh -t"') });
  expect((await server.run("help --lang ko")).stdout).toContain("서버 순위");

  const reader = await server.screen("play --screen-reader", { key }).until("Pick a name");
  await reader.press("Ada", "enter").until("Playing as Ada");
  expect(reader.output).not.toContain("\x1b");
  expect((await reader.press("ctrl-d").exited).exitCode).toBe(0);

  const typist = await server.screen("script --seed 1").until("Warrior");
  await typist.press("waix", "backspace", "t", "enter").until("> wait");
  expect((await typist.press("ctrl-c").exited).exitCode).toBe(0);
});

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BIN, colosseum, tempDir } from "../support/cli.js";
import { launch, liftFinger, Pty, type PtyOptions } from "../support/pty.js";

const GAME = `"${process.execPath}" "${BIN}"`;
const shell = (script: string, options?: PtyOptions) => new Pty("sh", ["-c", script], options);

async function waitedOnce(env: Record<string, string>) {
  const game = await launch(["--seed", "1"], { env }).until("100/100");
  return game.press(".").until("99/100");
}

async function savedTurn(COLOSSEUM_HOME: string) {
  const { stdout } = await colosseum(["script", "--continue", "--json"], { env: { COLOSSEUM_HOME } });
  return JSON.parse(stdout).view.turn;
}

describe.skipIf(process.platform === "win32")("the real program", () => {
  test("kill -9 the moment that a turn is on the screen loses nothing", async () => {
    const env = { COLOSSEUM_HOME: tempDir() };
    for (let turn = 1; turn <= 5; turn++) {
      const game = await launch(turn === 1 ? ["--seed", "1"] : ["--continue"], { env }).until(`${101 - turn}/100`);
      await game.press(".").until(`${100 - turn}/100`);
      game.child.kill("SIGKILL");
      await game.exited;
    }
    expect(await savedTurn(env.COLOSSEUM_HOME)).toBe(5);
  });

  test.each([
    "xterm",
    "tmux-256color",
    "screen",
    "linux",
    "putty",
    "xterm-kitty",
    "xterm-ghostty",
    "alacritty",
    "../x",
  ])("starts in colour on TERM=%s, with nothing on stderr, and leaves the terminal as it was", async (TERM) => {
    const env = { TERM, ERRORS: join(tempDir(), "stderr") };
    const game = await shell(`was=$(stty -g); ${GAME} 2>"$ERRORS" && [ "$(stty -g)" = "$was" ]`, { env }).until("Quit");
    const { x, y } = (await game.until("Safe")).find("Safe");
    expect(game.cell(x, y).fg > 15).toBe(!["screen", "linux"].includes(TERM));
    expect(game.cell(x, y).fg).toBeGreaterThan(0);
    expect((await game.press("ctrl-c").exited).exitCode).toBe(0);
    expect(game.restored).toBe(true);
    expect(readFileSync(env.ERRORS, "utf8")).toBe("");
  });

  test("--ascii --no-color sends seven-bit bytes and no colour", async () => {
    const game = await launch(["--ascii", "--no-color", "--lang", "ko"]).until("Quit");
    expect(game.output).toMatch(/^\p{ASCII}*$/u);
    const styles = game.output.match(/(?<=\[)[\d;]+(?=m)/g)!.flatMap((codes) => codes.split(";"));
    // Codes from 30 up are the colours.
    expect(styles.filter((code) => Number(code) >= 30)).toEqual([]);
  });

  test("the locale chooses Korean, and TERM=dumb gets plain lines", async () => {
    const [korean, dumb] = [launch([], { env: { LANG: "ko_KR.UTF-8" } }), launch([], { env: { TERM: "dumb" } })];
    await korean.until("새 도전");
    await dumb.until("New run");
    expect(dumb.output).not.toContain("\x1b");
  });

  test.each(["SIGTERM", "SIGHUP", "SIGINT"])("%s restores the terminal and keeps the run", async (signal) => {
    const COLOSSEUM_HOME = tempDir();
    const game = await waitedOnce({ COLOSSEUM_HOME });
    game.child.kill(signal);
    expect(await game.exited).toMatchObject({ exitCode: 0, signal: 0 });
    expect(game.restored).toBe(true);
    expect(await savedTurn(COLOSSEUM_HOME)).toBe(1);
  });

  test("a closed terminal ends it at once and cleanly, even if no hang-up signal reaches it", async () => {
    const env = { COLOSSEUM_HOME: tempDir(), OUT: join(tempDir(), "out") };
    const game = shell(`trap "" HUP; ${GAME} --seed 1 2>"$OUT.err"; echo $? >"$OUT"`, { env });
    await (await game.until("100/100")).press(".").until("99/100");
    game.hangUp();
    await expect.poll(() => existsSync(env.OUT) && readFileSync(env.OUT, "utf8"), { timeout: 30_000 }).toBe("0\n");
    expect(readFileSync(`${env.OUT}.err`, "utf8")).toBe("");
    expect(await savedTurn(env.COLOSSEUM_HOME)).toBe(1);
  });

  test("Ctrl-S does not freeze it, and it comes back from a 1x1 window", async () => {
    const game = await waitedOnce({});
    await game.press("ctrl-s", ".").until("98/100");
    await game.resize(1, 1).until(() => game.text === "4");
    await game.resize(100, 30).until("98/100");
    await liftFinger();
    await game.press(".").until("97/100");
    expect(game.flaws()).toEqual([]);
  });

  test("Ctrl-Z gives the shell its terminal, and fg brings the game back at the window's new size", async () => {
    const bash = new Pty("bash", ["--norc", "-i"], { env: { PS1: "ready$ " } });
    await bash.press(`${GAME} --seed 1`, "enter").until("100/100");
    await bash.press("ctrl-z").until(/Stopped[^]*ready\$/);
    expect(bash.xterm.buffer.active.type).toBe("normal");
    await bash.resize(60, 20).press("fg", "enter").until("60x20");
    await bash.resize(80, 24).until("100/100");
    await bash.press(".").until("99/100");
  });

  test("Ctrl-Z with no shell to go back to changes nothing", async () => {
    const game = await waitedOnce({});
    await game.press("ctrl-z").until(() => game.output.split("\x1b[?1049h").length > 2);
    await game.press(".").until("98/100");
  });

  test("an uncaught error restores the terminal, keeps the save and writes a report that replays", async () => {
    const COLOSSEUM_HOME = tempDir();
    const bug = join(tempDir(), "bug.cjs");
    writeFileSync(bug, 'process.on("SIGUSR2", () => { throw new Error("planted"); });');
    const game = await waitedOnce({ COLOSSEUM_HOME, NODE_OPTIONS: `--require ${bug}` });
    game.child.kill("SIGUSR2");
    expect((await game.exited).exitCode).toBe(1);
    expect(game.restored).toBe(true);
    expect(game.text).toMatch(/planted\nYour run is safe/);
    expect(game.text).not.toContain("    at ");
    expect(await savedTurn(COLOSSEUM_HOME)).toBe(1);
    const report = /attach (.+?), which/.exec(game.output)![1]!;
    expect((await colosseum(["replay", report, "--verify"])).code).toBe(0);
  });

  test("flags for a new run ask before replacing the saved one, and --continue opens it", async () => {
    const env = { COLOSSEUM_HOME: tempDir() };
    await (await waitedOnce(env)).press("ctrl-c").exited;
    await (await launch(["--daily"], { env }).until("Replace the saved run?")).press("ctrl-c").exited;
    await launch(["--continue"], { env }).until("99/100");
  });

  test("--practice plays any stage and writes nothing", async () => {
    const COLOSSEUM_HOME = tempDir();
    const game = await launch(["--practice", "--stage", "13"], { env: { COLOSSEUM_HOME } }).until("100/100");
    await (await game.press(".").until("99/100")).press("ctrl-c").exited;
    expect(readdirSync(COLOSSEUM_HOME)).toEqual([]);
  });

  test.each([
    [["--continue"], 1, /no saved run/i],
    [["--theme", "lite"], 2, /light/],
    [["--hero", "warior"], 2, /warrior/],
  ])("%j is refused before the screen opens", async (args, exitCode, message) => {
    const game = launch(args);
    expect((await game.exited).exitCode).toBe(exitCode);
    expect(game.output).toMatch(message);
    expect(game.output).not.toContain("\x1b[?1049h");
  });
});

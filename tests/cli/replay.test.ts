import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readReplay } from "../../src/node/index.js";
import { formatReplay } from "../../src/session/index.js";
import { colosseum, jsonLines, ROOT, tempDir } from "../support/cli.js";
import { auto, content, playerOn } from "../support/play.js";
import { launch } from "../support/pty.js";

function saved(text: string | Uint8Array, name = "run.replay") {
  const file = join(tempDir(), name);
  writeFileSync(file, text);
  return file;
}

const text = formatReplay(await auto(await (await playerOn()).practice({ seed: "replay" }), 6).replay());

test("--record keeps the accepted commands, which verify and play back as text and as replies", async () => {
  const file = join(tempDir(), "run.replay");
  const scenario = saved('{"foes": [{"monster": "slime", "level": 9}]}', "duel.json");
  const commands = "attack f0 safe; wait; dance; auto";
  const played = await colosseum([
    "script",
    "--json",
    "--scenario",
    scenario,
    "--record",
    file,
    "--commands",
    commands,
  ]);
  expect(await colosseum(["replay", file, "--verify"])).toEqual({
    code: 0,
    stdout: "Verified: 2 commands, and every hash matches.\n",
    stderr: "",
  });
  expect((await colosseum(["replay", file])).stdout).toMatch(/^1> attack f0 safe\n.*Slime/m);
  const replies = jsonLines((await colosseum(["replay", file, "--json"])).stdout);
  expect(replies).toEqual(jsonLines(played.stdout).filter(({ ok }) => ok));
});

test("--verify names the first command that differs", async () => {
  const lines = jsonLines(text);
  for (const line of lines.slice(5)) line.hash = "0".repeat(16);
  const { code, stdout, stderr } = await colosseum([
    "replay",
    saved(lines.map((line) => JSON.stringify(line)).join("\r\n")),
    "--verify",
    "--json",
  ]);
  expect([code, stderr]).toEqual([1, expect.stringContaining(`differs at command 4 (${lines[5].command})`)]);
  expect(JSON.parse(stdout)).toMatchObject({
    ok: false,
    difference: { at: 4, command: lines[5].command, kind: "drifted" },
  });
});

test("a replay pasted into a bug report, or saved by PowerShell, still verifies", async () => {
  const pasted = `\uFEFF\`\`\`json\n${text}\`\`\`\n`.replaceAll("\n", "\r\n");
  expect((await colosseum(["replay", saved(Buffer.from(pasted, "utf16le")), "--verify"])).code).toBe(0);
});

test("a replay from other rules or data says so", async () => {
  const pack = join(tempDir(), "dear");
  mkdirSync(pack);
  writeFileSync(join(pack, "items.json"), JSON.stringify([{ ...content.items.get("apple"), price: 9999 }]));
  const file = join(tempDir(), "run.replay");
  await colosseum(["script", "--data", pack, "--record", file, "--commands", "wait"]);
  expect((await colosseum(["replay", file, "--verify", "--data", pack])).code).toBe(0);

  writeFileSync(file, formatReplay(await readReplay(file)).replace(/"game":"[^"]*"/, '"game":"0.0.1"'));
  const { code, stderr } = await colosseum(["replay", file, "--verify"]);
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/rules of version 0\.0\.1.*\n.*other data.*pack "dear".*--data/),
  ]);
});

test.each([
  ["no replay", "{}", /run\.replay is not a replay/],
  ["cut off", text.slice(0, -9), /run\.replay:8: the file is cut off/],
  ["newer", text.replace(/"version":\d+/, '"version":999'), /newer version/],
])("a file that is %s is refused in a line", async (_, bad, message) => {
  expect(await colosseum(["replay", saved(bad)])).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("--record does not write over a file that is no replay, and fails before playing if it cannot write", async () => {
  const file = saved("my notes");
  expect(await colosseum(["script", "--record", file])).toMatchObject({ code: 1, stdout: "" });
  expect(readFileSync(file, "utf8")).toBe("my notes");
  expect(await colosseum(["script", "--record", join(tempDir(), "missing", "run.replay")])).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("no such file or directory"),
  });
});

test("in a terminal it plays on the game's screens, and Esc leaves", async () => {
  const viewer = await launch(["replay", saved(text)]).until(/Belly[^]*\/6 x1/);
  await viewer.press("pagedown").until("End of the replay, 6/6");
  expect(await viewer.press("escape").exited).toMatchObject({ exitCode: 0 });
});

test("--record keeps an earlier replay under another name", async () => {
  const file = saved(text);
  expect((await colosseum(["script", "--record", file, "--commands", "wait"])).stderr).toContain("run.1.replay");
  expect(readFileSync(file.replace("run.", "run.1."), "utf8")).toBe(text);
});

test("a replay of 1.0.0 shows its set-up, every command and its record, and names the version that acts it out", async () => {
  const old = readFileSync(join(ROOT, "tests/storage/fixtures/1.0.0/run.replay"), "utf8");
  const file = saved(old);
  writeFileSync(file.replace(/replay$/, "txt"), "The record.\n");
  const { code, stdout } = await colosseum(["replay", file]);
  expect([code, stdout.match(/^\d+> /gm)!.length]).toEqual([0, jsonLines(old).length - 1]);
  expect(stdout).toMatch(/colosseum@1\.0\.0[^]*"seed":"fixture"[^]*The record\./);
  expect(readFileSync(file, "utf8")).toBe(old);
});

test("a run that ends after its pack has gone is listed", async () => {
  const [pack, env] = [join(tempDir(), "gone"), { COLOSSEUM_HOME: tempDir() }];
  mkdirSync(pack);
  writeFileSync(join(pack, "items.json"), JSON.stringify([{ id: "apple", price: 9999 }]));
  await colosseum(["script", "--save", "--data", pack, "--seed", "packed"], { env });
  rmSync(pack, { recursive: true });
  expect(await colosseum(["script", "--continue"], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/gone[^]*--without-pack/),
  });
  await colosseum(["script", "--save", "--force"], { env });
  expect((await colosseum(["scores"], { env })).stdout).toContain("--data gone");
  expect((await colosseum(["scores", "--data", pack], { env })).stdout).toContain("packed");
});

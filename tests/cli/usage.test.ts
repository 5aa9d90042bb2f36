import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { COMMANDS } from "../../src/cli/commands/index.js";
import { packOf } from "../content/support.js";
import { colosseum } from "../support/cli.js";

test.each([
  [[], 2, /needs a terminal.*\n.*"colosseum script".*"ssh -t"/],
  [["scirpt"], 2, /no command "scirpt"\. Did you mean script\?/],
  [["script", "--sede", "1"], 2, /no option --sede\. Did you mean --seed\?\nSee "colosseum script --help"/],
  [["script", "--seed"], 2, /--seed needs a value/],
  [["script", "--hero", "worrior"], 2, /no hero "worrior"\. Did you mean warrior\?/],
  [["script", "--stage", "37"], 2, /no stage 37.*1 to 36/],
  [["script", "--stage", "2", "--save"], 2, /--save does not go with --stage/],
  [["script", "--save", "--dungeon", "MT-Steel"], 2, /locked until you have 2 clears/],
  [["--stage", "2"], 2, /Add --practice/],
  [["--seed", "1", "scores"], 2, /--seed does not go with scores/],
  [["--lang", "ko", "replay"], 2, /file 값이 필요합니다/],
  [["script", "--scenario", "no-such-file.json"], 1, /no-such-file\.json/],
])("colosseum %j exits %i with a line or two on stderr", async (args, code, message) => {
  const result = await colosseum(args);
  expect(result).toEqual({ code, stdout: "", stderr: expect.stringMatching(message) });
  expect(result.stderr.trimEnd().split("\n").length).toBeLessThanOrEqual(2);
});

test.each(["sim", "map"])("%s explains a bad stage by the pack's dungeons", async (command) => {
  const pack = packOf({ "dungeons.json": [{ id: "mt-steel", floors: 9 }] });
  const result = await colosseum([command, "--data", pack, "--dungeon", "mt-steel", "--stage", "10"]);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("1 to 9") });
});

test("--version prints the package's", async () => {
  expect(await colosseum(["--version"])).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: "" });
});

test("the help lists every command, and each has its own, with examples", async () => {
  const { stdout: overview } = await colosseum(["--help"]);
  for (const { name } of COMMANDS) {
    expect(overview).toMatch(new RegExp(`^  ${name} +\\w`, "m"));
    const help = await colosseum(["help", name]);
    expect(help).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(new RegExp(`Examples:[^]*colosseum ${name}`)),
    });
  }
});

test("shared flags may stand before the command, and the locale picks the language", async () => {
  const env = { LANG: "ko_KR.UTF-8" };
  expect((await colosseum(["--seed", "7", "script"], { env })).stdout).toMatch(/^시드 7\n/);
  expect((await colosseum(["--ascii", "script", "--seed", "é", "--json"], { env })).stdout).toMatch(/^[ -~]+\n$/);
});

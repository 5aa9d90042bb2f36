import { join } from "node:path";
import { expect, test } from "vitest";
import { packOf } from "../content/support.js";
import { colosseum, ROOT } from "../support/cli.js";

const sim = (source: string, ...flags: string[]) =>
  colosseum(["sim", "--runs", "2", "--stage", "36", "--json", "--bot", "./bot.mjs", ...flags], {
    cwd: packOf({ "bot.mjs": source }),
  });

test("a file that says auto plays as skilled does, whatever it prints or does to its view", async () => {
  const source = `export default async (view, legal) => {
    if (view.choice) console.log("thinking");
    view.party[0].skills.length = 0;
    return legal.at(-1);
  }`;
  const [mine, ours] = await Promise.all([sim(source), sim("", "--bot", "skilled")]);
  expect(JSON.parse(mine.stdout)).toEqual({ ...JSON.parse(ours.stdout), bot: "bot.mjs", seconds: expect.any(Number) });
});

test("the example bot fights a battle", async () => {
  const bot = join(ROOT, "examples", "mine.mjs");
  const { stdout } = await colosseum(["battle", "--foes", "slime", "--trials", "3", "--bot", bot]);
  expect(stdout).toMatch(/3 battles by the mine\.mjs bot[^]*Won 3 of 3/);
});

test.each([
  ["export default (", /could not be loaded: SyntaxError/],
  ["export const decide = () => 'auto'", /must export a function by default/],
  ["export default (view) => view.nothing.here", /threw an error \(seed 1, stage 36[^]*TypeError.*bot\.mjs:1/],
  ["export default () => {}", /returned undefined/],
  ["export default () => 'atack f0'", /Did you mean attack/],
  ["export default () => 'choose 99'", /stuck on "choose 99"/],
  ["export default () => new Promise(() => {})", /stopped without an answer/],
])("a bot that is `%s` is told what is wrong", async (source, message) => {
  expect(await sim(source)).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(message) });
});

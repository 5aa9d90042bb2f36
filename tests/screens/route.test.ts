import { expect, test } from "vitest";
import { newRun, viewOf } from "../../src/core/index.js";
import { createPlayer, memoryStore } from "../../src/session/index.js";
import { describeBoss, nameOf, traitsOf } from "../../src/text/index.js";
import { rowsOfStops } from "../../src/ui/run/route/lanes.js";
import { openGame } from "../support/game.js";
import { content, holdTheClock, play } from "./support.js";

holdTheClock();

test("the chart has every stop, and a line for each way and no other", async () => {
  for (const seed of ["a", "b", "c"]) {
    const game = (await play({ seed })).type("t");
    const { route } = game.view();
    const rows = rowsOfStops(route);
    const { x: left, y: first } = game.find("Boss");
    const top = first - rows.at(-1)!;
    const chart = game.lines.slice(top, top + 5).map((line) => line.slice(1, -1));
    route.forEach(({ kind, step, status }, at) => {
      const x = left - 1 - 6 * (11 - step);
      expect(chart[rows[at]!]!.slice(x, x + 5)).toContain(status === "here" ? "@" : game.ui.t(`terms.stage.${kind}`));
      expect(chart[rows[at]!]![x + 5] === "─").toBe(route[at]!.next.some((to) => rows[to] === rows[at]));
    });
    // A way that skips a lane shares its first and last cells with its neighbours.
    const slopes = route.flatMap(({ next, step }, at) =>
      next.flatMap((to) =>
        [1, 3]
          .filter((y) => (rows[at]! - y) * (rows[to]! - y) < 0)
          .map((y) => `${left + 4 - 6 * (11 - step)} ${y} ${rows[to]! > y ? "╲" : "╱"}`),
      ),
    );
    const drawn = chart.flatMap((line, y) => [...line.matchAll(/[╱╲]/g)].map((hit) => `${hit.index} ${y} ${hit[0]}`));
    expect(new Set(drawn)).toEqual(new Set(slopes));
  }
});

test("stops side by side keep their order, so no two ways cross", () => {
  for (let seed = 0; seed < 20; seed++) {
    const { route } = viewOf(content, newRun(content, { seed: `${seed}` }).state);
    const rows = rowsOfStops(route);
    route.forEach(({ lane }, at) => lane > 0 && expect(rows[at]).toBeGreaterThan(rows[at - 1]! + 1));
  }
});

test("a click on the header tells each Elite's name, danger and traits, the boss's bend and the rank", async () => {
  const game = await play({ rank: 2 }, { columns: 120, rows: 50 });
  const { text } = game.click("Rank 2");
  const { say } = game.ui;
  for (const { foes, danger } of game.view().route.filter(({ kind }) => kind === "elite")) {
    expect(text).toMatch(
      new RegExp(
        `${nameOf(say, "monsters", foes![0]!)}.*\\n.*Grade ${["fair", "hard", "deadly"].indexOf(danger!) + 1}/3, for`,
      ),
    );
    for (const trait of traitsOf(say, foes!)) expect(text).toContain(trait.slice(0, 60));
  }
  for (const fact of describeBoss(say, game.view().boss).facts) expect(text).toContain(fact.slice(0, 60));
  expect(game.type("pagedown").text).toContain([...content.ranks.values()][1]!.name.en);
});

test("a feat is announced when it is earned", async () => {
  const player = createPlayer({ store: memoryStore(), content });
  const run = await player.start({ seed: "a" });
  const game = await openGame({ player, host: { opening: (ui) => ui.showRun(run) } });
  game.ui.update(() => {
    while (run.view.feats.length === 0 && run.view.mode !== "over") run.send({ type: "auto" });
  });
  await game.settle();
  expect(game.text).toContain(`Feat earned! ${content.feats.get(run.view.feats[0]!)!.name.en}`);
});

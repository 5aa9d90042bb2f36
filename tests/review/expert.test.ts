import { expect, test } from "vitest";
import { BattleCost, chanceOf, MODEL, rankOptions, Weigher } from "../../src/bots/expert/index.js";
import { createBot } from "../../src/bots/index.js";
import { imagine, isWalkable, newRun, runDice, type View, viewOf } from "../../src/core/index.js";
import { content } from "../support/play.js";
import { played } from "./support.js";

test("an imagined run shows the party, the offers and the battle as the real one does", () => {
  const shown = ({ party, relics, gold, belly, bag, choice, choices, battle, route }: View) => ({
    ...{ party, relics, gold, belly, bag, choice, choices },
    route: route.map(({ kind, foes, prize }) => [kind, foes, prize]),
    order: battle?.order,
    foes: battle?.foes.map(({ id, hp, totals, intent }) => [
      id,
      hp,
      totals,
      intent?.action,
      intent?.hits.map(({ target }) => target),
    ]),
    options: battle?.options.filter(({ command }) => command.type !== "skill"),
  });
  const modes = new Set<string>();
  played({ seed: "imagine" }, (view) => {
    if (view.stage > 8) return null;
    if (view.mode === "explore" || view.pausedBattle) return;
    modes.add(view.choice ?? view.mode);
    expect(shown(viewOf(content, imagine(content, view, "other")))).toEqual(shown(view));
  });
  expect(modes.size).toBeGreaterThan(3);
});

test("other hidden dice, traps and tiles never change the expert's choice", () => {
  const asked = new Set<string>();
  played({ seed: "fair" }, (view, state) => {
    if (view.stage > 1) return null;
    const usual = createBot("skilled", content).decide(view);
    const sort = view.choice ?? (usual.type === "gate" ? "gate" : view.mode);
    if (asked.has(sort)) return;
    asked.add(sort);
    const other = structuredClone(state);
    other.dice = runDice("other", "secret");
    if (other.floor) {
      const { tiles, known, traps } = other.floor;
      other.floor.traps = traps.filter((trap) => trap.state !== "hidden");
      const isFar = (x: number, y: number) =>
        known.slice(Math.max(0, y - 1), y + 2).every((row) => row.slice(Math.max(0, x - 1), x + 2).trim() === "");
      other.floor.tiles = tiles.map((row, y) =>
        [...row].map((tile, x) => (isWalkable(tile) && isFar(x, y) ? "#" : tile)).join(""),
      );
    }
    const [mine, theirs] = [view, viewOf(content, other)].map((each) => createBot("expert", content).decide(each));
    expect(theirs, sort).toEqual(mine);
  });
  expect([...asked]).toEqual(expect.arrayContaining(["explore", "battle", "relic", "gate"]));
});

test("the model prefers health, relics and a lower rank", () => {
  const view = viewOf(content, newRun(content, { seed: "1", stage: 22 }).state);
  const worse: View[] = [
    { ...view, party: view.party.map((hero) => ({ ...hero, hp: hero.hp >> 2 })) },
    { ...view, relics: [], party: view.party.map((hero) => ({ ...hero, relics: [] })) },
    { ...view, rank: 10 },
  ];
  for (const each of worse) expect(chanceOf(content, each)).toBeLessThan(chanceOf(content, view));
});

test("the model was fitted to these dungeons and heroes", () => {
  const known = [...Object.keys(MODEL.round), ...Object.keys(MODEL.power)];
  const wanted = [
    ...[...content.dungeons.keys()].map((id) => `in:${id}`),
    ...[...content.heroes.keys()].map((id) => `hero:${id}`),
  ];
  expect(known, "run `npm run fit`").toEqual(expect.arrayContaining(wanted));
});

test("every option of every event can be played out from a floor", () => {
  const view = viewOf(content, newRun(content, { seed: "1", stage: 5 }).state);
  const weigher = new Weigher(content);
  for (const { id: event, options } of content.events.values()) {
    const choices = options.map(({ id }, index) => ({ n: index + 1, kind: "event" as const, id }));
    for (const { n } of choices.filter((_, index) => !JSON.stringify(options[index]).match(/lose-relic|"pick"/)))
      expect(
        weigher.outcome({ ...view, mode: "choice", choice: "event", event, choices }, { type: "choose", n }),
        event,
      ).not.toBeNull();
  }
});

test("a lone hero is better off with a recruit, and no free offer is turned down", () => {
  const { drafter } = new Weigher(content);
  const asked = new Set<string>();
  played({ seed: "alone" }, (view) => {
    if (view.stage > 12) return null;
    if (!["recruit", "talent", "rest", "boon"].includes(view.choice ?? "")) return;
    asked.add(view.choice!);
    expect(drafter.decide(view).type).not.toBe("leave");
    if (view.choice === "recruit")
      expect(drafter.prospects(view)[0]!.chance).toBeGreaterThan(drafter.prospect(view, { type: "leave" })!.chance);
  });
  expect([...asked]).toEqual(expect.arrayContaining(["recruit", "talent"]));
});

test("a slow battle costs more than a quick one, and a defence is worth less as the turns run out", () => {
  const [quick, slow] = [2, 20].map((turns) => {
    const cost = new BattleCost(100);
    cost.note([
      { type: "battle-start", foes: [{ hp: 10 }] },
      { type: "battle-end", result: "won", turns },
    ] as never);
    return cost.lost;
  });
  expect(slow! - quick!).toBeCloseTo(0.396);

  const worths: number[] = [];
  played({ seed: "alone" }, (view) => {
    if (worths.length > 0) return null;
    const worthAt = (turn: number) =>
      rankOptions(content, view, { ...view.battle!, turn }).find(({ command }) => command.type === "defend")!.worth;
    if (view.battle?.shares.foes === 100 && worthAt(1) > 0) worths.push(worthAt(1), worthAt(6));
  });
  expect(worths[1]).toBeLessThan(0.8 * worths[0]!);
});

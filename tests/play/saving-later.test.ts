import { expect, test } from "vitest";
import { memoryStore } from "../../src/storage/index.js";
import { auto, playerOn } from "../support/play.js";

function putOff() {
  const files = new Map<string, string>();
  const waiting: (() => void)[] = [];
  const player = playerOn(memoryStore(files), { later: (write) => void waiting.push(write) });
  return {
    files,
    player,
    run: player.start({ seed: "1" }),
    afterDeath: () => playerOn(memoryStore(new Map(files))),
    savedSteps: () => JSON.parse(files.get("run.json")!).data.steps,
    answer: () => waiting.splice(0).forEach((write) => write()),
  };
}

test("a command is in the log before its answer, and in the state after it", () => {
  const { run, afterDeath, savedSteps, answer } = putOff();
  for (let steps = 1; steps <= 20; steps++) {
    run.send({ type: "place", hero: "h0", slot: steps % 2 });
    expect([savedSteps(), afterDeath().resume().hash]).toEqual([steps - 1, run.hash]);
    answer();
    expect(savedSteps()).toBe(steps);
  }
});

test("keys that come faster than their answers leave the state one command behind at most", () => {
  const { run, afterDeath, savedSteps } = putOff();
  for (let steps = 1; steps <= 60; steps++) {
    auto(run, 1);
    expect(steps - savedSteps()).toBeLessThanOrEqual(1);
    expect(afterDeath().resume().hash).toBe(run.hash);
  }
});

test("a write that is put off past the end or the closing of a run does nothing", () => {
  for (const leave of ["close", "abandon"] as const) {
    const { files, player, run, answer } = putOff();
    auto(run, 1);
    player[leave]();
    const left = new Map(files);
    answer();
    expect(files).toEqual(left);
    expect(files.has("run.json")).toBe(leave === "close");
  }
});

test("a hint that was read goes with the next write", () => {
  const { player, run, afterDeath, answer } = putOff();
  auto(run, 1);
  player.seeHint("floor.start");
  answer();
  expect(afterDeath().hasSeenHint("floor.start")).toBe(true);
  player.seeHint("floor.foe");
  player.close();
  expect(afterDeath().profile.hints).toEqual(["floor.start", "floor.foe"]);
});

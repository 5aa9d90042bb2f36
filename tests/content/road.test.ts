import { describe, expect, test } from "vitest";
import { type Feat, type Needs, type RunState, type StoryEvent, twistOn } from "../../src/core/index.js";
import { drawEvent } from "../../src/core/run/events.js";
import { keepCount } from "../../src/core/run/feats.js";
import { boutAt, buildFloor, stageAt } from "../../src/core/world/index.js";
import { Audit } from "../rules/support/audit.js";
import { playOut } from "../rules/support/play.js";
import { content, distinct, overSeeds, Run, runWhere, scenario } from "../rules/support/scenario.js";

const ROUNDS = ["underground", "colosseum", "kings-arena"];
const ids = (list: Iterable<{ id: string }>) => distinct([...list].map(({ id }) => id));
const [events, pieces, feats] = [
  [...content.events.values()],
  [...content.rooms.values()],
  [...content.feats.values()],
];
const monsters = [...content.monsters.values()];
const bossesOf = (dungeon: string) => [content.dungeons.get(dungeon)!.boss].flat();
const elitesOf = (dungeon: string) =>
  monsters.filter(({ rank, spawn }) => rank === "elite" && spawn!.zones!.includes(dungeon));
const placesOf = ({ id, zones = ROUNDS }: StoryEvent) =>
  zones.length > 0 ? zones : pieces.flatMap(({ event, zones }) => (event === id ? zones : []));
const givenBy = ({ options }: StoryEvent) =>
  options.flatMap(({ stakes = [], win, lose }) => [...stakes, ...(win.gives ?? []), ...(lose?.gives ?? [])]);
const episodeOf = ({ event, option, won = true }: NonNullable<Needs["after"]>) => ({
  event,
  option: option ?? content.events.get(event)!.options[0]!.id,
  won,
});

/** A party with all that an event and one of its options ask for. */
function readyFor(event: StoryEvent, needs: Needs = {}, seed = "1", more = {}) {
  const { hero = "warrior", relic = "horseshoe", after } = { ...event.needs, ...needs };
  const dungeon = placesOf(event)[0]!;
  const place = ROUNDS.includes(dungeon) ? { stage: 2 + 12 * ROUNDS.indexOf(dungeon) } : { dungeon };
  const run = scenario(
    { party: [{ hero, level: 10, hp: 400 }], relics: [relic], gold: 2000, map: ["@..>"], ...more },
    { seed, ...place },
  );
  if (after) run.state.story.push(episodeOf(after));
  return run;
}

function stepInto(run: Run, event: string) {
  run.state.floor!.sights.push({ x: 1, y: 0, id: "ossuary", seen: true, event });
  return run.do("move e");
}

const offerOf = (run: Run, option: string) => run.view.choices.find(({ id }) => id === option);

describe("events", () => {
  test("there are 42 for the arenas and 6 for Mt. Steel, each with a choice to make", () => {
    const steel = events.filter((event) => placesOf(event).includes("mt-steel"));
    expect(steel.length).toBeGreaterThanOrEqual(6);
    expect(events.length - steel.length).toBeGreaterThanOrEqual(42);
    expect(ids(events.filter(({ options }) => options.filter(({ needs }) => !needs).length < 2))).toEqual([]);
  });

  test("each is short enough for a phone", () => {
    const isLong = ({ text, options }: StoryEvent) =>
      text.en.length > 140 || options.some((option) => option.text.en.length > 36);
    expect(ids(events.filter(isLong))).toEqual([]);
  });

  test("each is on a set piece, or is drawn by a party that has what it needs", () => {
    for (const event of events) {
      expect(placesOf(event), event.id).not.toEqual([]);
      if (event.zones?.length === 0) continue;
      const { state } = readyFor(event);
      for (const { id } of events) if (id !== event.id) state.story.push({ event: id, option: null, won: false });
      expect(drawEvent({ content, state }).event).toBe(event.id);
    }
  });

  test("a sequel comes in a later round than its beginning, and only a relic that can be had is asked for", () => {
    const last = (event: StoryEvent) => Math.max(...placesOf(event).map((place) => ROUNDS.indexOf(place)));
    for (const { id, needs, zones } of events) {
      if (needs?.after)
        expect(ROUNDS.indexOf(zones![0]!), id).toBeGreaterThan(last(content.events.get(needs.after.event)!));
      if (needs?.relic) expect(events.flatMap(givenBy), id).toContainEqual({ type: "relic", relic: needs.relic });
    }
  });

  test("every relic and modifier that is kept for events is given by one", () => {
    const given = events.flatMap(givenBy).flatMap((each) => each.relic ?? each.modifier ?? []);
    const kept = [...content.relics.values(), ...content.modifiers.values()].filter(({ from }) => from === "event");
    expect(ids(kept).filter((id) => !given.includes(id))).toEqual([]);
  });

  test.each(events)("$id gives what each option shows, however it falls", (event) => {
    for (const { id, needs, chance } of event.options) {
      for (const won of chance ? [true, false] : [true]) {
        let before;
        const run = runWhere(
          (seed) => {
            const run = stepInto(readyFor(event, needs, seed), event.id);
            before = run.view;
            return run.do(`choose ${offerOf(run, id)!.n}`);
          },
          (run) => run.saw("event", { won }).length > 0,
        );
        const { odds } = before.choices.find((offer) => offer.id === id);
        const stakes = [...odds.always, ...(won ? odds.win : odds.lose)];
        const of = (type: string) => stakes.filter((stake) => stake.type === type);
        const { gold, party, relics, choices } = run.state;
        expect(gold - before.gold, id).toBe(of("gold").reduce((total, stake) => total + stake.gold, 0));
        expect(party[0]!.modifiers.filter((id) => id !== "law-of-the-mountain")).toEqual(
          of("modifier").map(({ modifier }) => modifier),
        );
        expect(party.slice(1).map(({ kind }) => kind)).toEqual(of("hero").map(({ hero }) => hero));
        expect(relics.length).toBe(1 + of("relic").length - of("lose-relic").length);
        expect(choices.filter(({ offers }) => offers.length > 0)).toHaveLength(of("pick").length);
        expect(run.saw("heal").length + run.saw("damage").length).toBe(of("hp").length);
      }
    }
  });

  test("a result says so if a story follows from it", () => {
    const { choices } = stepInto(readyFor(content.events.get("thorn")!), "thorn").view;
    const results = choices.flatMap(({ odds }) => [odds!.win, odds!.lose]);
    expect(results.map((stakes) => stakes.some(({ type }) => type === "sequel"))).toEqual([true, false, false, false]);
  });

  test("a stake of belly is paid from the bag too, and a hero joins only once", () => {
    const event = content.events.get("waterfall")!;
    const cost = -event.options[0]!.stakes![0]!.belly;
    const at = (more) => stepInto(readyFor(event, {}, "1", { belly: 21, ...more }), event.id);
    expect(offerOf(at({}), "fast")).toBeUndefined();
    expect(offerOf(at({ bag: ["big-apple"], autoEat: false }), "fast")).toBeUndefined();
    expect(offerOf(at({ belly: 100, party: [{ hero: "meditite" }] }), "fast")).toBeUndefined();
    expect(at({ bag: ["big-apple"] }).do("choose 1").state).toMatchObject({ belly: 120 - cost, bag: [] });
  });
});

describe("bosses and Elites", () => {
  test.each(ROUNDS)("%s draws each of three bosses and five Elites", (dungeon) => {
    const stage = stageAt(content, "underground", 9 + 12 * ROUNDS.indexOf(dungeon));
    const states = overSeeds(40, (seed) => scenario({ map: ["@>"] }, { seed, stage: stage.number }).state);
    const leaders = (kind: "boss" | "elite") =>
      distinct(states.map((state) => boutAt({ content, state }, stage, kind).foes[0]));
    expect(leaders("boss")).toEqual(distinct(bossesOf(dungeon)));
    expect(leaders("elite")).toEqual(ids(elitesOf(dungeon)));
    expect([leaders("boss").length, leaders("elite").length]).toEqual([3, 5]);
  });

  test("each boss has a phase, an ending and a rule of its own against the party", () => {
    const bosses = ROUNDS.flatMap(bossesOf).map((id) => content.monsters.get(id)!);
    expect(ids(bosses.filter(({ phase, ending }) => !phase || !ending))).toEqual([]);
    const rules = bosses.map(({ skills }) => skills!.filter((id) => content.skills.get(id)!.against).join());
    expect(distinct(rules.filter(Boolean))).toHaveLength(9);
  });

  test.each(ROUNDS)("in %s, each uses all of its moves, and every forecast against it comes true", (dungeon) => {
    const audit = new Audit();
    const stage = 12 * (ROUNDS.indexOf(dungeon) + 1);
    for (const { id, skills = [], escorts = [], phase } of [
      ...bossesOf(dungeon).map((id) => content.monsters.get(id)!),
      ...elitesOf(dungeon),
    ]) {
      const foes = [id, ...escorts].map((monster) => ({ monster, level: stage * 1.5 }));
      const moves = [...skills, ...(phase?.skills ?? [])];
      const unused = new Set(moves.filter((id) => content.skills.get(id)!.kind !== "passive"));
      for (let seed = 0; seed < 2 || (unused.size > 0 && seed < 40); seed++) {
        const { log } = playOut(
          { seed: String(seed), stage, scenario: { foes, favour: 0, gold: 100 } },
          (run, command, view) => audit.check(view, command, run.do(command).last),
          seed === 0 ? "skilled" : "random",
        );
        for (const event of log) if (event.type === "act" && event.source === "f0") unused.delete(event.skill!);
      }
      expect([...unused], id).toEqual([]);
    }
    expect(audit.lies.slice(0, 3)).toEqual([]);
  });
});

describe("set pieces", () => {
  test("there are at least 18, none larger than 5 by 3", () => {
    expect(pieces.length).toBeGreaterThanOrEqual(18);
    expect(ids(pieces.filter(({ rows }) => rows.length > 3 || rows[0]!.length > 5))).toEqual([]);
  });

  test.each([...content.dungeons.values()])(
    "each of $id's is built, with its event on open ground",
    ({ id, floors }) => {
      const [start, first] = ROUNDS.includes(id) ? ["underground", 1 + 12 * ROUNDS.indexOf(id)] : [id, 1];
      const built = overSeeds(4, (seed) =>
        Array.from({ length: floors - 1 }, (_, index) => buildFloor(content, seed, start, first + index)),
      ).flat();
      expect(ids(built.flatMap(({ sights }) => sights))).toEqual(ids(pieces.filter(({ zones }) => zones.includes(id))));
      for (const { sights, tiles } of built)
        for (const { x, y, event } of sights) if (event) expect(tiles[y]![x]).toBe(".");
    },
  );
});

describe("twists and the rule of Mt. Steel", () => {
  const twists = ids([...content.modifiers.values()].filter(({ from }) => from === "twist"));

  test("each of at least ten twists has its day", () => {
    expect(twists.length).toBeGreaterThanOrEqual(10);
    expect(distinct(overSeeds(100, (seed) => twistOn(content, seed)))).toEqual(twists);
  });

  test("forecasts come true under every modifier", () => {
    const audit = new Audit();
    const foes = ["aron", "machop", "crag-hawk"].map((monster) => ({ monster, level: 4 }));
    for (const { id } of content.modifiers.values()) {
      const party = ["machop", "aron", "kallisto"].map((hero) => ({ hero, level: 12, modifiers: [id] }));
      playOut(
        { seed: id, scenario: { party, foes, favour: 0, gold: 50, belly: 15 } },
        (run, command, view) => audit.check(view, command, run.do(command).last),
        "random",
      );
    }
    expect(audit.lies.slice(0, 3)).toEqual([]);
    expect(audit.counts.blows).toBeGreaterThan(200);
  });

  test("a condition on a weakness holds only for an element that is strong against the target", () => {
    const chances = (monster: string) => {
      const run = scenario({
        party: [{ hero: "machop", spd: 99 }],
        foes: [{ monster }],
        relics: ["prospectors-hammer"],
      });
      return ["skill karate-chop f0 risky", "attack f0 risky"].map((line) => run.option(line).chance);
    };
    expect([chances("aron"), chances("crag-hawk")]).toEqual([
      [65, 40],
      [40, 40],
    ]);
  });

  test("the mountain's traps and relics stay there", () => {
    const own = ids([...content.traps.values()].filter(({ zones }) => zones));
    const laid = (start: string) =>
      distinct(overSeeds(12, (seed) => buildFloor(content, seed, start, 7).traps.map(({ kind }) => kind)).flat());
    expect(own.filter((id) => laid("mt-steel").includes(id))).toEqual(own);
    expect(laid("underground").filter((id) => own.includes(id))).toEqual([]);
    for (const kind of own) {
      const run = scenario({ map: ["@....>"], gold: 50, traps: [{ x: 1, y: 0, kind }] }, { dungeon: "mt-steel" });
      const worth = ({ gold, belly, party }: RunState) => gold + belly + party[0]!.hp;
      expect(worth(run.state) - worth(run.do("move e").state), kind).toBeGreaterThan(30);
    }
  });
});

describe("feats", () => {
  /** Puts a measure at a value. Any other is one of the run's counts. */
  const SETTERS: Record<string, (state: RunState, value: number) => unknown> = {
    stage: (state, value) => (state.stage = value),
    rank: (state, value) => (state.rank = Math.min(value, content.ranks.size)),
    clears: (state, value) => (state.clears = ROUNDS.slice(0, value)),
    won: (state) => (state.ending = { outcome: "won", cause: null }),
    kills: (state, value) => (state.tally.kills = value),
    "best-hit": (state, value) => (state.tally.bestHit = value),
    "safe-rolls": (state, value) => (state.tally.rolls.safe = value),
    "normal-rolls": (state, value) => (state.tally.rolls.normal = value),
    "risky-rolls": (state, value) => (state.tally.rolls.risky = value),
    build: (state, value) => (state.relics = Array(value).fill({ id: "horseshoe", counters: {} })),
    talents: (state, value) => (state.party[0]!.talents = [...content.talents.keys()].slice(0, value)),
    heroes: (state, value) => (state.party = Array(value).fill(state.party[0])),
    events: (state, value) => (state.story = Array(value).fill(episodeOf({ event: "stew" }))),
    belly: (state, value) => (state.belly = value),
    health: (state, value) => (state.party[0]!.hp = Math.ceil((state.party[0]!.hp * value) / 100)),
  };

  function earnedBy({ when = [], boss, dungeon, after }: Partial<Feat>) {
    const { state } = scenario({ map: ["@>"] }, { dungeon });
    for (const { measure, atLeast, atMost } of when) {
      const value = (atLeast ?? atMost)!;
      if (SETTERS[measure]) SETTERS[measure](state, value);
      else state.counts[measure] = value;
    }
    if (after) state.story.push(episodeOf(after));
    keepCount({ content, state, cause: null, events: [{ type: "clear", boss: boss ?? "" }, { type: "over" }] });
    return state.feats;
  }

  test("there are at least 44, most of them open to a lost run, and none comes for nothing", () => {
    const finals = [...bossesOf("kings-arena"), ...bossesOf("mt-steel")];
    const needsWin = ({ when = [], boss = "" }: Feat) =>
      finals.includes(boss) || when.some(({ measure }) => measure === "won");
    expect(feats.length).toBeGreaterThanOrEqual(44);
    expect(feats.filter(needsWin).length).toBeLessThan(feats.length / 4);
    expect(earnedBy({})).toEqual([]);
  });

  test("each is earned by what it asks for", () => {
    expect(ids(feats.filter((feat) => !earnedBy(feat).includes(feat.id)))).toEqual([]);
    const bosses = [...content.dungeons.keys()].flatMap(bossesOf);
    expect(distinct(feats.flatMap(({ boss }) => boss ?? []))).toEqual(distinct(bosses));
  });

  test("every locked hero has one, and no two open the same thing", () => {
    const opened = feats.flatMap(({ opens }) => opens?.hero ?? opens?.relic ?? []);
    expect(distinct(opened)).toHaveLength(opened.length);
    expect(ids([...content.heroes.values()].filter(({ id, unlock }) => unlock && !opened.includes(id)))).toEqual([]);
  });
});

// A way to every screen of the game. Each tour calls `stop` wherever there is something to look at.

import { vi } from "vitest";
import { CHOICE_KINDS, type Scenario, type View } from "../../src/core/index.js";
import { hostFor } from "../../src/server/screens/index.js";
import { NAME_WIDTH, tryName } from "../../src/server/world/index.js";
import { Welcome } from "../../src/server/web/welcome.js";
import { createPlayer, memoryStore, Playback } from "../../src/session/index.js";
import type { Action } from "../../src/ui/index.js";
import { showReplay } from "../../src/ui/replay/index.js";
import { openWorld, sessionOf, sit } from "../ssh/support.js";
import { type GameOptions, openGame } from "../support/game.js";
import { content, FIVE, type Game, onMap, play, TITAN } from "./support.js";

export type Opened = Awaited<ReturnType<typeof openGame>>;
export type Stop = (name: string, game: Opened) => void;

/** As if its key had been pressed, after a look at the screen. */
async function act(game: Opened, ...actions: Action[]) {
  for (const action of actions) {
    vi.advanceTimersByTime(1000);
    game.ui.update(() => game.ui.perform(action));
    await game.settle();
  }
  return game;
}

/** Moves down a list to a line, and chooses it. */
async function choose(game: Opened, label: string) {
  await act(game, "first");
  for (let line = 0; !game.text.includes(`> ${label}`); line++) {
    if (line > 30) throw new Error(`"${label}" is in no list:\n${game.text}`);
    await act(game, "down");
  }
  return act(game, "confirm");
}

const everyOther = (ids: Iterable<string>) => [...ids].filter((_, at) => at % 2 === 0);

/** Has scores, a saved run, ranks, and half of everything. */
async function veteran() {
  const player = createPlayer({ store: memoryStore(), content });
  for (const seed of ["the first", "a long seed for a narrow window", "saved"]) await player.start({ seed });
  await player.leave();
  vi.spyOn(player, "profile", "get").mockReturnValue({
    ...player.profile,
    clears: { underground: 2 },
    ranks: { underground: 10 },
    feats: Object.fromEntries(everyOther(content.feats.keys()).map((id) => [id, "run"])),
    bestiary: Object.fromEntries(everyOther(content.monsters.keys()).map((id) => [id, { met: 3, felled: 5 }])),
    collection: { relics: everyOther(content.relics.keys()), events: everyOther(content.events.keys()) },
  });
  return player;
}

const RELICS = [...content.relics.keys()].filter((_, at) => at % 9 === 1).slice(0, content.rules.relics.held);
const PARTY = ["warrior", "guan-yu", "zhang-fei", "kallisto", "zhang-jue"].map((hero) => ({ hero, level: 12 }));
const CROWDED: Scenario = {
  party: PARTY.map((hero) => ({ ...hero, statuses: ["poison"], hp: 400 })),
  relics: RELICS,
  bag: everyOther(content.items.keys()).slice(0, content.rules.loot.bagSize - 1),
  packs: [{ x: 8, y: 1, foes: ["poison-spider", "burning-bug", "rock-golem", "slime", "stump"] }],
  items: [{ x: 3, y: 1, id: "sabre" }],
};

/** Plays on to a choice, past any notice that comes before it. */
async function reach(
  game: Awaited<Game>,
  reached: (view: View) => unknown,
  bot?: Parameters<Awaited<Game>["until"]>[1],
) {
  game.until(reached, bot);
  game.ui.update(() => game.ui.showRun(game.player.run!));
  return game;
}

export const TOURS: Record<string, (options: GameOptions, stop: Stop) => Promise<void>> = {
  async "before a run"(options, stop) {
    stop("title", await openGame(options));
    const game = await openGame({ ...options, player: await veteran() });
    const { t } = game.ui;
    stop("daily", await act(game, "down", "down"));
    stop("daily hero", await act(game, "confirm"));
    await act(game, "back");
    stop("hero", await choose(game, t("menu.new")));
    stop("rank", await act(game, "rank"));
    stop("starting relic", await act(game, "back", "starting-relic", "down"));
    stop("locked hero", await act(game, "confirm", "last"));
    stop("seed", await act(game, "seed"));
    stop("replace the run", await act(game, "back", "first", "confirm"));
    await act(game, "back", "back");
    stop("scores", await choose(game, t("menu.scores")));
    stop("feats", await choose(await act(game, "back"), t("menu.feats")));
    stop("bestiary", await choose(await act(game, "back"), t("menu.collection")));
    for (const shelf of ["bosses", "relics", "events"]) stop(shelf, await act(game, "next-tab"));
  },

  async "help and settings"(options, stop) {
    const game = await openGame(options);
    stop("help keys", await act(game, "help"));
    for (const page of ["rules", "map", "stats", "words"]) stop(`help ${page}`, await act(game, "next-tab"));
    stop("look-up", await act(game, "look-up"));
    stop("settings", await choose(await act(game, "back", "back"), game.ui.t("menu.settings")));
    stop("keys", await choose(game, game.ui.t("settings.keys")));
    stop("rebinding", await act(game, "page-down", "confirm"));
  },

  async "a floor"(options, stop) {
    stop("first floor", await play({}, options));
    const game = await onMap(["##########", "#@.>.>...#", "##########"], CROWDED, options);
    stop("floor", game);
    stop("look", await act(game, "look"));
    stop("places", await act(game, "back", "gates"));
    stop("eat", await act(game, "back", "eat"));
    game.ui.update(() => game.ui.showRun(game.player.run!));
    stop("route", await act(game, "route"));
    stop("bets", await act(game, "back", "relics"));
    stop("history", await act(game, "back", "history"));
    stop("run settings", await act(game, "back", "back"));
  },

  async "the bag"(options, stop) {
    const game = await onMap(["#@..#"], { ...CROWDED, packs: [] }, options);
    stop("wear", await act(game, "wear"));
    stop("bag", await act(game, "back", "inventory", "down", "down", "down"));
    stop("item", await act(game, "details"));
    stop("bag hero", await act(game, "back", ...Array<Action>(9).fill("up")));
    stop("hero details", await act(game, "details"));
    stop("slot", await act(game, "back", "down", "confirm"));
    stop("formation", await act(game, "back", "formation"));
  },

  async "a battle"(options, stop) {
    stop("duel", await play({ scenario: { foes: [{ monster: "slime" }] } }, options));
    const foes = ["retiarius", "murmillo", "lion", "sagittarius", "court-magus"].map((monster) => ({
      monster,
      level: 12,
    }));
    const game = await play({ scenario: { ...CROWDED, packs: [], items: [], foes, favour: 2 } }, options);
    stop("battle", game);
    stop("skill", await act(game, "skill"));
    stop("defend", await act(game, "defend"));
    stop("inspect", await act(game, "attack", "inspect"));
    stop("why", await act(game, "back", "why"));
    stop("use", await act(game, "back", "use"));
    stop("swap", await act(game, "back", "swap"));
    stop("boss", await reach(await play({ stage: 36 }, options), (view) => view.battle));
  },

  async choices(options, stop) {
    const game = await play(
      { stage: 12, scenario: { party: FIVE.slice(0, 3), relics: RELICS.slice(0, 2), gold: 900 } },
      options,
    );
    const left = new Set<string>(
      CHOICE_KINDS.filter((kind) => !["shop", "rest", "reroll", "replace", "event"].includes(kind)),
    );
    while (left.size > 0) {
      const kind = (await reach(game, (view) => left.has(view.choice!))).view().choice!;
      left.delete(kind);
      stop(kind, game);
      stop(`${kind} selected`, await act(game, "right"));
    }
  },

  async "shop and rest"(options, stop) {
    const scenario = {
      ...CROWDED,
      party: FIVE.map((hero) => ({ ...hero, hp: 3000 })),
      bag: CROWDED.bag!.slice(9),
      packs: undefined,
      items: undefined,
      gold: 9000,
    };
    const shop = await reach(
      await play({ stage: 3, scenario }, options),
      (view) => view.choice === "shop",
      "gate-shop",
    );
    stop("shop relic", shop);
    stop("shop gear", await act(shop, "down", "down", "down"));
    stop("selling", await act(shop, "right"));
    stop("leaving", await act(shop, "back"));
    await act(shop, "back", "left", "first", "confirm");
    stop("make room", await act(shop, "down"));
    const rest = await reach(
      await play({ stage: 3, scenario }, options),
      (view) => view.choice === "rest",
      "gate-rest",
    );
    stop("rest", await act(rest, "right"));
    stop("training", await act(rest, "right"));
  },

  async "an event"(options, stop) {
    const game = await play({ scenario: { party: FIVE, gold: 900 } }, options);
    await reach(game, (view) => view.choices.length > 1 && view.choice === "gates", "gate-event");
    stop("fork", await act(game, "right"));
    stop(
      "event",
      await reach(game, (view) => view.choices.some(({ odds }) => odds && odds.chance < 100), "gate-event"),
    );
    stop("event selected", await act(game, "left"));
    stop("outcome", await act(game, "confirm"));
  },

  async "a replay"(options, stop) {
    const { player } = await reach(await play({}, options), (view) => view.battle);
    const playback = new Playback(content, await player.run!.replay());
    const game = await openGame({ ...options, host: { opening: (ui) => showReplay(ui, playback) } });
    stop("replay", await act(game, "confirm"));
    stop("replay of a battle", await act(game, "page-down"));
  },

  async "a server"(options, stop) {
    const world = await openWorld();
    const visit = async (key: string | null) => {
      const seat = await sit(world, sessionOf(key));
      return openGame({ ...options, player: seat.player, host: hostFor(world, seat, false, () => {}) });
    };
    const page = await openGame(options);
    page.ui.update(() => page.ui.push(new Welcome(page.ui, true, () => {})));
    stop("web welcome", page);
    stop("guest", await visit(null));
    stop("welcome", await visit("stranger"));
    for (const [key, name] of [
      ["rival", "Spartacus-the-2nd".slice(0, NAME_WIDTH.max)],
      ["regular", "Mina"],
    ]) {
      const session = sessionOf(key);
      await tryName(session.t, { world, session, key: session.key! }, name!);
    }
    const rival = await act(await visit("rival"), "down", "confirm");
    // Only a run with no seed of its own gets into the shared tables.
    await rival.player.start();
    await rival.player.start({ seed: "screens" });
    const game = await visit("regular");
    const { t } = game.ui;
    stop("watchable", game);
    stop("server menu", await act(game, "confirm"));
    stop("gallery", await choose(game, t("server.watch")));
    stop("watching", await act(game, "confirm"));
    stop("tables", await choose(await act(game, "back", "back"), t("menu.scores")));
    stop("account", await choose(await act(game, "back"), t("server.account")));
    stop("account key", await act(game, "last"));
    stop("code", await choose(game, t("server.keys.add")));
  },

  async "the end"(options, stop) {
    const round = await play({ stage: 12, scenario: { party: [TITAN] } }, options);
    stop(
      "round cleared",
      round.until((view) => view.clears.length > 0),
    );
    const won = await play({ stage: 36, scenario: { party: FIVE, relics: RELICS } }, options);
    stop("victory", await reach(won, (view) => view.outcome));
    const lost = await play({ stage: 12, scenario: { party: [{ hero: "warrior", level: 1 }] } }, options);
    stop("defeat", await reach(lost, (view) => view.outcome));
  },
};

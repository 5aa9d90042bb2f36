import type { GameEvent, Point, StopReason, View } from "../../core/index.js";
import { Cast } from "../cast.js";
import { capitalise } from "../catalogue/index.js";
import { nameOf, type Voice } from "../voice.js";
import { BAG_TELLERS } from "./bag.js";
import { gather, type Gathered } from "./batches.js";
import { BATTLE_TELLERS } from "./battle.js";
import { BET_TELLERS } from "./bets.js";
import { Bounty } from "./bounty.js";
import { FLOOR_TELLERS } from "./floor.js";
import type { Batch, LogContext, LogLine, Sentence, Tellers, Told } from "./model.js";
import { relicsBehind } from "./relics.js";
import { RUN_TELLERS } from "./run.js";
import { UNIT_TELLERS } from "./units.js";

/** An 80-column line, less a margin on each side. */
const ROOM = 78;

/** Only a guide to joining sentences, in which Hangul counts double; screens do their own measuring. */
const fits = (text: string): boolean =>
  text.length <= ROOM / 2 || (text.length <= ROOM && text.replace(/[가-힣]/g, "..").length <= ROOM);

const TELLERS: Tellers = {
  ...RUN_TELLERS,
  ...FLOOR_TELLERS,
  ...BATTLE_TELLERS,
  ...UNIT_TELLERS,
  ...BAG_TELLERS,
  ...BET_TELLERS,
};

/** The events that say why travel stopped better than the stop itself can. */
const NEWS: Partial<Record<StopReason, readonly GameEvent["type"][]>> = {
  foe: ["spot-pack", "wake"],
  item: ["spot-item", "bag-full", "pickup"],
  gate: ["spot-gate"],
  sight: ["spot-room"],
  trap: ["spot-trap", "trap"],
  hurt: ["shoot", "burst"],
  confused: ["stumble"],
  hunger: ["hungry", "starving"],
};

const SIGHTINGS: readonly GameEvent["type"][] = [
  "spot-pack",
  "spot-item",
  "spot-gate",
  "spot-room",
  "spot-trap",
  "wake",
];

/** Where a sighting stopped the party, the two are one sentence; other news needs no "you stop" at all. */
function foldStop(gathered: Gathered[]): Gathered | undefined {
  const stop = gathered.findLast(({ batch }) => batch[0].type === "stop");
  if (!stop) return undefined;
  const news = stop.batch[0].type === "stop" ? NEWS[stop.batch[0].reason] : undefined;
  const cause = gathered.findLast(({ batch }) => news?.includes(batch[0].type));
  if (!cause) return undefined;
  gathered.splice(gathered.indexOf(stop), 1);
  return ["spot-pack", "spot-item", "spot-gate"].includes(cause.batch[0].type) ? cause : undefined;
}

function sentencesFor(context: LogContext, { batch, relic }: Gathered): Sentence[] {
  const teller = TELLERS[batch[0].type] as (context: LogContext, batch: Batch) => Told;
  const told = (terse: boolean): Sentence[] => {
    context.cast.terse = terse;
    const sentences = teller(context, batch) ?? [];
    const [first, ...rest] = Array.isArray(sentences) ? sentences : [sentences];
    if (!first) return [];
    if (relic === undefined) return [first, ...rest];
    const text = context.t("log.relic.acts", { relic: nameOf(context, "relics", relic), news: first.text });
    return [{ ...first, text }, ...rest];
  };
  const full = told(false);
  return full.every(({ text }) => fits(text)) ? full : told(true);
}

/** `position` is known for the latest command. For an earlier one, only a step can give it. */
function tell(context: LogContext, events: readonly GameEvent[], position: Point | null): LogLine[] {
  const move = events.findLast(({ type }) => type === "step" || type === "warp" || type === "stage");
  context.position = move && "x" in move ? move : position;
  const lines: LogLine[] = [];
  const gathered = gather(events, relicsBehind(context.content, events));
  const halt = foldStop(gathered);
  // An aside belongs to what has just happened, not to a heading or an earlier action.
  let open = false;
  for (const entry of gathered) {
    for (const event of entry.batch) follow(context, event);
    const { type } = entry.batch[0];
    if (type === "act" || type === "turn" || type === "turn-end" || type === "step") open = false;
    for (const sentence of sentencesFor(context, entry)) {
      const halted = entry === halt ? context.t("log.stop.for", { news: sentence.text }) : null;
      const text = capitalise(halted && fits(halted) ? halted : sentence.text);
      const last = lines.at(-1);
      const at = Math.max(entry.at, last?.at ?? 0);
      if (sentence.aside && open && last && fits(`${last.text} ${text}`)) {
        last.text += ` ${text}`;
        last.at = at;
        delete last.isSighting;
      } else {
        lines.push({
          text,
          tone: sentence.tone,
          at,
          harm: sentence.harm,
          ...(SIGHTINGS.includes(type) && { isSighting: true }),
          ...(type === "battle-end" && { endsBattle: true }),
        });
      }
      // Loot that follows a new level is not its reward.
      open = type !== "level" && !["title", "story", "crowd", "dim"].includes(lines.at(-1)?.tone ?? "");
    }
  }
  return lines;
}

function tellEach(context: LogContext, moments: readonly { events: readonly GameEvent[] }[], now: View): LogLine[][] {
  return moments.map(({ events }, at) => tell(context, events, at === moments.length - 1 ? now.position : null));
}

function follow(context: LogContext, event: GameEvent): void {
  context.cast.follow(event);
  context.bounty.follow(event);
  if (event.type === "act") context.act = event;
  if (event.type === "turn") context.turn = event.turn;
  if (event.type === "hit") context.lastHit = event;
}

function contextOf(say: Voice, views: (View | null)[], turn = 0): LogContext {
  const { t, content } = say;
  const bounty = new Bounty(content, views[0] ?? null);
  return { t, content, cast: new Cast(say, views), bounty, act: null, turn, lastHit: null, position: null };
}

/** The log lines for one command. `before` names the foes of a battle that the command ended. */
export function narrate(say: Voice, events: readonly GameEvent[], before: View | null, after: View): LogLine[] {
  return tell(contextOf(say, [before, after], before?.battle?.turn), events, after.position);
}

/** As `narrateHistory`, for just enough of the latest commands to give `count` lines before those of the last. */
export function narrateLatest(
  say: Voice,
  moments: readonly { events: readonly GameEvent[] }[],
  now: View,
  count: number,
): LogLine[][] {
  const opensBattle = (index: number): boolean =>
    moments[index]?.events.some(({ type }) => type === "battle-start") ?? false;
  for (let span = count; ; span *= 4) {
    const from = Math.max(0, moments.length - span);
    // Foes are named only where their battle starts, so what came since is followed, if not told.
    let opening = from;
    while (opening > 0 && !opensBattle(opening)) opening--;
    const context = contextOf(say, [now]);
    for (const { events } of moments.slice(opening, from)) for (const event of events) follow(context, event);
    const told = tellEach(context, moments.slice(from), now);
    if (from === 0 || told.slice(0, -1).flat().length >= count) return told;
  }
}

/** The lines for each of several commands in a row, from their events alone. `now` names the heroes. */
export function narrateHistory(
  say: Voice,
  moments: readonly { events: readonly GameEvent[] }[],
  now: View,
): LogLine[][] {
  return tellEach(contextOf(say, [now]), moments, now);
}

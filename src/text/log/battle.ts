import { type EventOf, rowOf } from "../../core/index.js";
import { hash32, sum } from "../../lib/index.js";
import { isHero } from "../cast.js";
import { isCharging } from "../describe/battle.js";
import { eachText, flavourOf, kindName, nameOf, packName } from "../voice.js";
import { aside, type Batch, said, type LogContext, type Sentence, type Tellers, type Told, untold } from "./model.js";

const CHEERS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
const ROARS = [1, 2, 3, 4, 5, 6] as const;

function tellStart(
  context: LogContext,
  [{ kind, foes, resumed, ambush, corridor }]: Batch<EventOf<"battle-start">>,
): Told {
  const { t, content } = context;
  const kinds = foes.flatMap((foe) => foe.kind ?? []);
  const names =
    kinds.length === foes.length ? packName(context, kinds) : t.list(foes.map((foe) => context.cast.name(foe.id)));
  if (resumed) return said("title", t("log.battle.resumed", { foes: names }));
  const star = kinds.map((id) => content.monsters.get(id)).find((monster) => monster?.rank === kind);
  const flavour = star ? flavourOf(context, star) : null;
  const front = content.rules.battle.corridorFront;
  const isCramped = corridor && Math.max(foes.length, context.cast.partySize) > front;
  return [
    said("title", t(`log.battle.${kind}`, { foes: names })),
    ...(flavour ? [said("story", flavour)] : []),
    ...(isCramped ? [said("plain", t("log.battle.corridor", { front }))] : []),
    ...(ambush ? [said("good", t("log.battle.ambush"))] : []),
  ];
}

/** Blows and defences are told by their results, which name the action. */
function tellAct(context: LogContext, [act]: Batch<EventOf<"act">>): Told {
  const { t, cast, content } = context;
  const who = cast.name(act.source);
  if (act.action === "wait") return said("dim", t("log.act.wait", { who }));
  if (act.skill === null) return null;
  const skill = nameOf(context, "skills", act.skill);
  if (act.action === "wind-up")
    return said(isHero(act.source) ? "plain" : "warning", t("log.act.wind-up", { who, skill }));
  return content.skills.get(act.skill)?.kind === "support" ? said("plain", t("log.act.support", { who, skill })) : null;
}

function skillInUse(context: LogContext, source: string): string | null {
  const { act } = context;
  return act?.source === source && act.skill !== null ? nameOf(context, "skills", act.skill) : null;
}

function tellHits(context: LogContext, hits: Batch<EventOf<"hit">>): Sentence[] {
  const { t, cast, act, content } = context;
  const [{ source, risk }] = hits;
  const damages = hits.map((hit) => hit.damage);
  const blocked = sum(hits, (hit) => hit.blocked);
  const crit = hits.some((hit) => hit.crit);
  const skill = skillInUse(context, source);
  const way = skill ? "skill" : act?.action === "counter" && act.source === source ? "counter" : risk;
  const blow = t(`log.hit.${way}`, {
    who: cast.name(source),
    whom: cast.group(hits.map((hit) => hit.target)),
    skill: skill ?? "",
    damage: eachText(context, damages),
  });
  const absorbed = blocked === sum(hits, (hit) => hit.damage);
  const { factor } = content.rules.troops.charge;
  const striker = act?.source === source && way !== "counter" && cast.member(source);
  const hasCharged = striker && isCharging(context, striker, act.skill, context.turn);
  const heroTone = crit || risk === "risky" ? "good" : "plain";
  const tone = isHero(source) ? heroTone : absorbed ? "plain" : "bad";
  return [
    { ...said(tone, blow), harm: isHero(source) ? 0 : sum(hits, (hit) => hit.damage) - blocked },
    ...(hasCharged ? [aside(tone, t("log.hit.charge", { factor }))] : []),
    ...(crit ? [aside(tone, t("log.hit.crit"))] : []),
    ...(blocked > 0 ? [aside(tone, absorbed ? t("log.hit.absorbed") : t("log.hit.blocked", { blocked }))] : []),
  ];
}

function tellMisses(context: LogContext, misses: Batch<EventOf<"miss">>): Told {
  const { t, cast } = context;
  const [{ source, risk }] = misses;
  const skill = skillInUse(context, source);
  const names = { who: cast.name(source), whom: cast.group(misses.map((miss) => miss.target)) };
  const text = skill
    ? t("log.miss.skill", { ...names, skill })
    : t(risk === "risky" ? "log.miss.risky" : "log.miss.plain", names);
  return said(isHero(source) ? "warning" : "dim", text);
}

/** The pick comes from the blow itself: no dice are rolled, and a log that is read again says the same. */
function tellCheer({ t, cast, lastHit }: LogContext, [{ source, felled }]: Batch<EventOf<"cheer">>): Told {
  const mood = hash32(`${source} ${lastHit?.damage} ${lastHit?.hpAfter}`);
  const key = felled
    ? (`log.crowd.roar.${ROARS[mood % ROARS.length] ?? 1}` as const)
    : (`log.crowd.cheer.${CHEERS[mood % CHEERS.length] ?? 1}` as const);
  return said("crowd", t(key, { who: cast.name(source) }));
}

function tellEnd({ t }: LogContext, [{ result, onTime, turns }]: Batch<EventOf<"battle-end">>): Told {
  if (result === "retreated") return null;
  const text = onTime ? t(`log.end.time.${result}`) : t(`log.end.${result}`, { turns });
  return said(result === "won" ? "good" : "bad", text);
}

export const BATTLE_TELLERS = {
  "battle-start": tellStart,
  act: tellAct,
  hit: tellHits,
  miss: tellMisses,
  cheer: tellCheer,
  "battle-end": tellEnd,
  turn: untold,
  "turn-end": untold,
  hold: ({ t, cast }, [{ unit }]) => said("dim", t("log.act.hold", { who: cast.name(unit) })),
  synergy: (context, [{ id }]) => said("good", context.t("log.synergy", { synergy: nameOf(context, "synergies", id) })),
  jeer: ({ t }, [{ percent }]) => said("warning", t("log.crowd.jeer", { percent })),
  defend: ({ t, cast }, [{ unit, risk, success, block }]) =>
    success
      ? said("plain", t("log.defend.held", { who: cast.name(unit), block }))
      : said(
          isHero(unit) ? "warning" : "dim",
          t("log.defend.failed", { who: cast.name(unit), risk: t(`terms.risk.${risk}`) }),
        ),
  block: (context, gains) => {
    const blocks = new Map(gains.map(({ unit, block }) => [unit, block]));
    const units = [...blocks.keys()];
    const block = eachText(context, [...blocks.values()]);
    return aside("plain", context.t("log.block", { who: context.cast.group(units), n: units.length, block }));
  },
  charge: ({ t, cast }, [{ source, through }]) =>
    said("plain", t(through ? "log.charge.through" : "log.charge.stopped", { who: cast.name(source) })),
  focus: ({ t, cast }, batch) => {
    const units = [...new Set(batch.map(({ unit }) => unit))];
    return aside("dim", t("log.focus", { who: cast.group(units), n: units.length }));
  },
  refresh: ({ t, cast }, batch) => aside("good", t("log.refresh", { who: cast.group(batch.map(({ unit }) => unit)) })),
  interrupt: (context, batch) => {
    if (batch.length > 1)
      return said(
        "good",
        context.t("log.interrupt.all", { who: context.cast.group(batch.map(({ target }) => target)) }),
      );
    const [{ target, skill }] = batch;
    const who = context.cast.name(target);
    const text = skill
      ? context.t("log.interrupt.skill", { who, skill: nameOf(context, "skills", skill) })
      : context.t("log.interrupt.blow", { who });
    return said("good", text);
  },
  broken: (context, [{ unit, skill }]) =>
    said(
      isHero(unit) ? "bad" : "good",
      context.t("log.broken", { who: context.cast.name(unit), skill: nameOf(context, "skills", skill) }),
    ),
  stunned: ({ t, cast }, [{ unit }]) =>
    said(isHero(unit) ? "bad" : "plain", t("log.stunned", { who: cast.name(unit) })),
  disarm: (context, [{ source, target, item }]) => {
    const { t, cast } = context;
    return said(
      "good",
      t("log.disarm", { who: cast.name(source), whom: cast.name(target), item: nameOf(context, "items", item) }),
    );
  },
  retarget: ({ t, cast }, batch) => {
    const units = [...new Set(batch.map(({ unit }) => unit))];
    return said(
      "warning",
      t("log.retarget", { who: cast.group(units), n: units.length, whom: cast.name(batch[0].target) }),
    );
  },
  advance: ({ t, cast }, [{ units }]) => {
    // The fallen whose places they take are listed too.
    const ids = units.filter(({ slot }) => rowOf(slot) === "front").map(({ id }) => id);
    return said("plain", t("log.advance", { who: cast.group(ids), n: ids.length }));
  },
  swap: ({ t, cast }, [swap]) =>
    said("plain", t("log.swap", { who: cast.name(swap.unit), whom: cast.name(swap.with) })),
  summon: (context, batch) => {
    const foes = batch.map(({ foe }) => foe.kind ?? kindName(context, "monsters", foe));
    return said(
      "warning",
      context.t("log.summon", { who: context.cast.name(batch[0].source), foes: packName(context, foes) }),
    );
  },
  phase: ({ t, content }, [{ kind }]) => {
    const line = content.monsters.get(kind)?.phase?.line;
    return line ? said("story", t.words(line)) : null;
  },
  flee: ({ t, cast }, [{ unit }]) => said("warning", t("log.flee", { who: cast.name(unit) })),
  retreat: ({ t }) => said("warning", t("log.retreat")),
} satisfies Partial<Tellers>;

import { type EventOf, rowOf } from "../../core/index.js";
import { sum } from "../../lib/index.js";
import { isHero } from "../cast.js";
import type { Params } from "../catalogue/index.js";
import { eachText, nameOf } from "../voice.js";
import { aside, type Batch, said, type LogContext, type Tellers, type Told } from "./model.js";

/** `params`, with `who` and `n` added. */
function subjects(
  { cast }: LogContext,
  batch: readonly { target: string }[],
  params: Record<string, string | number> = {},
): Params {
  const ids = batch.map(({ target }) => target).filter((id, index, all) => all.indexOf(id) === index);
  params.who = cast.group(ids);
  params.n = ids.length;
  return params;
}

/** What each unit got in all: a long walk may hold many ticks of one poison. */
function totals<E extends { target: string }>(
  context: LogContext,
  batch: readonly E[],
  amount: (event: E) => number,
): string {
  const each = new Map<string, number>();
  for (const event of batch) each.set(event.target, (each.get(event.target) ?? 0) + amount(event));
  return eachText(context, [...each.values()]);
}

function tellDamage(context: LogContext, batch: Batch<EventOf<"damage">>): Told {
  const { t } = context;
  const [{ by, id, target }] = batch;
  const tone = isHero(target) ? "bad" : "plain";
  const params = subjects(context, batch, {
    damage: totals(context, batch, (event) => event.damage),
    status: by === "status" && id ? nameOf(context, "statuses", id) : "",
  });
  if (by === "starvation") return said(tone, t("log.damage.starvation", params));
  if (by === "status" && id) return said(tone, t("log.damage.status", params));
  const taken = aside(tone, t("log.damage.other", params));
  const blocked = sum(batch, (event) => event.blocked);
  return blocked > 0 ? [taken, aside(tone, t("log.hit.blocked", { blocked }))] : taken;
}

/** In English one *is* Daunted, but *suffers* Poison. */
const ADJECTIVE = /^\w+(ed|ble)$/;

function tellStatus(context: LogContext, batch: Batch<EventOf<"status">>): Told {
  const [{ status: id, target }] = batch;
  const kind = context.content.statuses.get(id);
  const harmful = kind?.harmful ?? true;
  const verb = ADJECTIVE.test(kind?.name.en ?? "") ? "is" : harmful ? "suffers" : "gains";
  const doses = [...new Map(batch.map((event) => [event.target, event.dose])).values()];
  const params = subjects(context, batch, { status: nameOf(context, "statuses", id), dose: eachText(context, doses) });
  const text = doses.some((dose) => dose > 0)
    ? context.t("log.status.dosed", params)
    : context.t(`log.status.${verb}`, params);
  return aside(harmful === isHero(target) ? "bad" : "good", text);
}

function tellLevels({ t, cast }: LogContext, batch: Batch<EventOf<"level">>): Told {
  const reached = new Map(batch.map(({ hero, level }) => [hero, level]));
  return [...new Set(reached.values())].map((level) => {
    const heroes = [...reached.keys()].filter((hero) => reached.get(hero) === level);
    return said("good", t("log.level", { who: cast.group(heroes), n: heroes.length, level }));
  });
}

export const UNIT_TELLERS = {
  damage: tellDamage,
  status: tellStatus,
  level: tellLevels,
  heal: (context, batch) =>
    aside(
      isHero(batch[0].target) ? "good" : "plain",
      context.t("log.heal", subjects(context, batch, { amount: totals(context, batch, (event) => event.amount) })),
    ),
  // That Stun is over follows from the action it has just cost.
  "status-end": (context, batch) =>
    batch[0].status === "stun"
      ? null
      : said(
          "dim",
          context.t(
            "log.status.end",
            subjects(context, batch, { status: nameOf(context, "statuses", batch[0].status) }),
          ),
        ),
  resist: (context, batch) =>
    aside(
      "plain",
      context.t("log.resist", subjects(context, batch, { status: nameOf(context, "statuses", batch[0].status) })),
    ),
  "no-heal": (context, batch) => aside("warning", context.t("log.no-heal", subjects(context, batch))),
  death: (context, batch) =>
    isHero(batch[0].target)
      ? said("bad", context.t("log.death.hero", subjects(context, batch)))
      : aside("good", context.t("log.death.foe", subjects(context, batch))),
  revive: (context, batch) =>
    said(
      isHero(batch[0].target) ? "good" : "warning",
      context.t("log.revive", subjects(context, batch, { hp: totals(context, batch, (event) => event.hpAfter) })),
    ),
  exp: ({ t, bounty }, [{ amount }]) => {
    const bonus = bounty.bonusIn(amount);
    if (bonus > 0) return aside("good", t("log.exp.behind", { amount, bonus }));
    return amount > 0 ? aside("good", t("log.exp", { amount })) : null;
  },
  place: ({ t, cast }, [{ hero, slot }]) =>
    said("plain", t("log.place", { who: cast.name(hero), row: t(`terms.row.${rowOf(slot)}`) })),
} satisfies Partial<Tellers>;

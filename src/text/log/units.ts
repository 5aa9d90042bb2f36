import type { EventOf } from "../../core/index.js";
import { sum } from "../../lib/index.js";
import { isHero } from "../cast.js";
import type { Params } from "../catalogue/index.js";
import { eachText, nameOf, rowOf } from "../voice.js";
import { aside, type Batch, said, type Scene, type Tellers, type Told } from "./model.js";

/** `params`, with `who` and `n` added. */
function subjects(
  { cast }: Scene,
  batch: readonly { target: string }[],
  params: Record<string, string | number> = {},
): Params {
  const ids = batch.map(({ target }) => target).filter((id, index, all) => all.indexOf(id) === index);
  params.who = cast.group(ids);
  params.n = ids.length;
  return params;
}

/** What each unit got in all: a long walk may hold many ticks of one poison. */
function totals<E extends { target: string }>(scene: Scene, batch: readonly E[], amount: (event: E) => number): string {
  const each = new Map<string, number>();
  for (const event of batch) each.set(event.target, (each.get(event.target) ?? 0) + amount(event));
  return eachText(scene, [...each.values()]);
}

function tellDamage(scene: Scene, batch: Batch<EventOf<"damage">>): Told {
  const { t } = scene;
  const [{ by, id, target }] = batch;
  const tone = isHero(target) ? "bad" : "plain";
  const params = subjects(scene, batch, {
    damage: totals(scene, batch, (event) => event.damage),
    status: by === "status" && id ? nameOf(scene, "statuses", id) : "",
  });
  if (by === "starvation") return said(tone, t("log.damage.starvation", params));
  if (by === "status" && id) return said(tone, t("log.damage.status", params));
  const taken = aside(tone, t("log.damage.other", params));
  const blocked = sum(batch, (event) => event.blocked);
  return blocked > 0 ? [taken, aside(tone, t("log.hit.blocked", { blocked }))] : taken;
}

/** In English one *is* Daunted, but *suffers* Poison. */
const ADJECTIVE = /^\w+(ed|ble)$/;

function tellStatus(scene: Scene, batch: Batch<EventOf<"status">>): Told {
  const [{ status: id, target }] = batch;
  const kind = scene.content.statuses.get(id);
  const harmful = kind?.harmful ?? true;
  const verb = ADJECTIVE.test(kind?.name.en ?? "") ? "is" : harmful ? "suffers" : "gains";
  const doses = [...new Map(batch.map((event) => [event.target, event.dose])).values()];
  const params = subjects(scene, batch, { status: nameOf(scene, "statuses", id), dose: eachText(scene, doses) });
  const text = doses.some((dose) => dose > 0)
    ? scene.t("log.status.dosed", params)
    : scene.t(`log.status.${verb}`, params);
  return aside(harmful === isHero(target) ? "bad" : "good", text);
}

function tellLevels({ t, cast }: Scene, batch: Batch<EventOf<"level">>): Told {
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
  heal: (scene, batch) =>
    aside(
      isHero(batch[0].target) ? "good" : "plain",
      scene.t("log.heal", subjects(scene, batch, { amount: totals(scene, batch, (event) => event.amount) })),
    ),
  // That Stun is over follows from the action it has just cost.
  "status-end": (scene, batch) =>
    batch[0].status === "stun"
      ? null
      : said(
          "dim",
          scene.t("log.status.end", subjects(scene, batch, { status: nameOf(scene, "statuses", batch[0].status) })),
        ),
  resist: (scene, batch) =>
    aside(
      "plain",
      scene.t("log.resist", subjects(scene, batch, { status: nameOf(scene, "statuses", batch[0].status) })),
    ),
  "no-heal": (scene, batch) => aside("warning", scene.t("log.no-heal", subjects(scene, batch))),
  death: (scene, batch) =>
    isHero(batch[0].target)
      ? said("bad", scene.t("log.death.hero", subjects(scene, batch)))
      : aside("good", scene.t("log.death.foe", subjects(scene, batch))),
  revive: (scene, batch) =>
    said(
      isHero(batch[0].target) ? "good" : "warning",
      scene.t("log.revive", subjects(scene, batch, { hp: totals(scene, batch, (event) => event.hpAfter) })),
    ),
  exp: ({ t }, [{ amount }]) => (amount > 0 ? aside("good", t("log.exp", { amount })) : null),
  place: ({ t, cast }, [{ hero, slot }]) =>
    said("plain", t("log.place", { who: cast.name(hero), row: t(`terms.row.${rowOf(slot)}`) })),
} satisfies Partial<Tellers>;

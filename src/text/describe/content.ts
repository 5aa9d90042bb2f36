import { type ActiveSkill, STATS, STATUS } from "../../core/index.js";
import { must } from "../../lib/index.js";
import { decimal, flavourOf, nameOf, signed, type TableName, type Voice } from "../voice.js";
import { commas, type Description, present } from "./description.js";
import { describeAmount, describeDeed, describeEffects, summarise } from "./effects.js";
import { summariseInFull } from "./figures.js";

/** The title and flavour of any entry; nothing more for an id that the content lacks. */
export function entry(say: Voice, table: TableName, id: string, kind = "", facts: string[] = []): Description {
  const named = say.content[table].get(id);
  return { title: nameOf(say, table, id), kind, facts, flavour: named ? flavourOf(say, named) : null };
}

export function describeItem(say: Voice, id: string): Description {
  const { t } = say;
  const item = say.content.items.get(id);
  if (!item) return entry(say, "items", id);
  const { use, stats = {} } = item;
  const rarity = t(`terms.rarity.${item.rarity}`);
  const kind = item.slot
    ? t("about.item.gear", { rarity, slot: t(`terms.slot.${item.slot}`), tier: item.tier })
    : t("about.item.supply", { rarity });
  const facts = present([
    commas(...STATS.map((stat) => stats[stat] && `${t(`terms.stat.${stat}`)} ${signed(stats[stat])}`)),
    ...describeEffects(say, item.effects),
    item.skill && t("about.item.skill", { skill: skillSummary(say, item.skill) }),
    ...(use?.deeds.map((deed) => describeDeed(say, deed, use.on === "hero" ? "hero" : "self")) ?? []),
    use?.deeds.some(({ type }) => type === "revive") && t("about.item.revives"),
    use && use.where !== "anywhere" && t(`about.item.${use.where}`),
  ]);
  return entry(say, "items", id, kind, facts);
}

/** A summary leaves out a skill's kind, and with it the element, which changes its damage. */
function skillSummary(say: Voice, id: string): string {
  const [about, skill] = [describeSkill(say, id), say.content.skills.get(id)];
  const element = skill?.kind !== "passive" && skill?.element && nameOf(say, "elements", skill.element);
  return summary({ ...about, facts: present([element, ...about.facts]) });
}

function skillFacts(say: Voice, skill: ActiveSkill): string[] {
  const { t } = say;
  const aim = t(`about.aim.${skill.aim}`);
  const power = decimal(skill.power ?? 1);
  return present([
    skill.kind !== "support" && t(`about.skill.blow.${skill.kind}`, { power, aim }),
    skill.rollsEach && t("about.skill.rolls-each"),
    ...(skill.deeds ?? []).map((deed) => describeDeed(say, deed, ADDRESSEES[skill.aim])),
    skill.windUp && t(skill.windUp.breaks ? "about.skill.wind-up-breaks" : "about.skill.wind-up"),
    ...(skill.windUp?.deeds ?? []).map((deed) => t("about.skill.winding", { deed: describeDeed(say, deed, "self") })),
    skill.lastStand && t("about.skill.last-stand", { percent: say.content.rules.battle.lastStandBelow }),
    skill.every && t("about.skill.every", { turns: skill.every }),
    skill.cooldown && t("about.skill.cooldown", { turns: skill.cooldown }),
    skill.delay && t("about.skill.delay", { turn: skill.delay + 1 }),
    skill.homing && t("about.skill.homing"),
  ]);
}

const ADDRESSEES = {
  foe: "target",
  burst: "targets",
  front: "targets",
  foes: "foes",
  self: "self",
  ally: "ally",
  allies: "allies",
} as const;

export function describeSkill(say: Voice, id: string): Description {
  if (!say.content.skills.has(id)) return entry(say, "skills", id);
  const { t } = say;
  const skill = must(say.content.skills.get(id));
  if (skill.kind === "passive") {
    const kind = t(
      skill.against ? "about.skill.against" : skill.aura ? "about.skill.aura" : "about.skill.kind.passive",
    );
    return entry(say, "skills", id, kind, summarise(say, skill));
  }
  const kind = commas(t(`about.skill.kind.${skill.kind}`), skill.element && nameOf(say, "elements", skill.element));
  return entry(say, "skills", id, kind, skillFacts(say, skill));
}

export function describeElement(say: Voice, id: string): Description {
  const { t, content } = say;
  const { strong = [], weak = [] } = content.elements.get(id) ?? {};
  const feared = [...content.elements.values()].filter((other) => other.strong.includes(id)).map((other) => other.id);
  const fact = (how: "strong" | "weak" | "fears", ids: readonly string[]): string | false =>
    ids.length > 0 &&
    t(`about.element.${how}`, {
      factor: content.rules.elements[how === "weak" ? "weak" : "strong"],
      elements: t.list(ids.map((each) => nameOf(say, "elements", each))),
    });
  const facts = present([fact("strong", strong), fact("weak", weak), fact("fears", feared)]);
  return { title: nameOf(say, "elements", id), kind: t("about.element"), facts, flavour: null };
}

/** `actual` is the status as one unit has it, or would get it. Without that, the figures are the usual ones. */
export function describeStatus(say: Voice, id: string, actual?: { dose: number; turns: number }): Description {
  const { t } = say;
  const status = say.content.statuses.get(id);
  if (!status) return entry(say, "statuses", id);
  const turns = actual?.turns || status.turns;
  const kind = t(status.harmful ? "about.status.harmful" : "about.status.helpful", { turns });
  const facts = present([
    actual?.dose
      ? t("about.status.own-dose", { dose: actual.dose })
      : status.dose && t("about.status.dose", { amount: describeAmount(say, status.dose) }),
    id === "stun" && t("about.status.stun"),
    ...describeEffects(say, status.effects),
    id === STATUS.vulnerable && t("about.status.opening"),
    status.needsWound && t("about.status.needs-wound"),
    status.lingers && t("about.status.lingers"),
  ]);
  return entry(say, "statuses", id, kind, facts);
}

export function describeSynergy(say: Voice, id: string): Description {
  const { t } = say;
  const synergy = say.content.synergies.get(id);
  const members = synergy?.troop
    ? t("about.synergy.troop", { count: synergy.count ?? 1, troop: t(`terms.troop.${synergy.troop}`) })
    : t.list(synergy?.heroes?.map((hero) => nameOf(say, "heroes", hero)) ?? []);
  return entry(say, "synergies", id, t("about.synergy.kind", { members }), describeEffects(say, synergy?.effects));
}

export function describeModifier(say: Voice, id: string): Description {
  const modifier = say.content.modifiers.get(id);
  return entry(
    say,
    "modifiers",
    id,
    say.t(modifier?.from === "twist" ? "road.twist" : "about.modifier"),
    modifier ? summariseInFull(say, modifier) : [],
  );
}

/** `spikes` is the factor on their damage, as the view's limits have it. */
export function describeTrap(say: Voice, id: string, spikes = 1): Description {
  const { t, content } = say;
  const facts = [content.traps.get(id)?.effect ?? []]
    .flat()
    .map((deed) => (deed.type === "spikes" ? { ...deed, damage: Math.floor(deed.damage * spikes) } : deed))
    .map((deed) => describeDeed(say, deed, "party"));
  return entry(say, "traps", id, t("about.trap.kind"), [...facts, t("about.trap.lure", content.rules.packs.lure)]);
}

/** A description on one line: "Cleave: physical ×2 on the front row; cooldown 3 turns". */
export function summary({ title, facts }: Description): string {
  return facts.length > 0 ? `${title}: ${joinFacts(facts)}` : title;
}

/** A fact that is a whole sentence needs no semicolon. */
export function joinFacts(facts: readonly string[]): string {
  return facts.join("; ").replaceAll(".; ", ". ");
}

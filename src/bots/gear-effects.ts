import { sum } from "../lib/index.js";
import { type Content, type EffectAction, type Effect, entry, type HeroView, type Hook } from "../core/index.js";

/** What a hero's gear does besides adding to its totals. */
export interface GearEffects {
  onHit: EffectAction[];
  /** The share of a blocked blow that is sent back. */
  thorns: number;
}

export function gearEffectsOf(content: Content, gear: HeroView["gear"]): GearEffects {
  const tricks: GearEffects = { onHit: [], thorns: 0 };
  for (const item of Object.values(gear)) {
    for (const effect of entry(content.items, item).effects ?? []) {
      if (effect.type !== "on") continue;
      if (effect.hook === "hit" && !effect.when?.risk && !effect.when?.targetHas) tricks.onHit.push(...effect.deeds);
      tricks.thorns += shareReturned(effect, "blocked");
    }
  }
  return tricks;
}

export function shareReturned(effect: Effect, hook: Hook): number {
  if (effect.type !== "on" || effect.hook !== hook) return 0;
  return sum(effect.deeds, (deed) =>
    deed.type === "hurt" && deed.amount.of === "hit" ? deed.amount.percent / 100 : 0,
  );
}

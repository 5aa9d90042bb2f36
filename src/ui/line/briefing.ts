import { type BattleView, RISKS, rowOf, type UnitView, type View } from "../../core/index.js";
import type { Run } from "../../session/index.js";
import {
  actionName,
  betLines,
  commas,
  describeEvent,
  describeIntent,
  describeBout,
  describeSkill,
  nameOf,
  optionOdds,
  present,
  summary,
  synergiesWith,
  synergyLine,
  unitConditions,
  traitsOf,
  unitNames,
  type Voice,
} from "../../text/index.js";
import { describeChoice } from "../offers.js";
import { upgradeWith } from "../upgrades.js";
import type { Aim } from "./aim.js";
import { describeExits, landmarks } from "./surroundings.js";
import { numbered, sentence } from "./words.js";

/** Foes keep their number for the whole battle. */
export function standingFoes(say: Voice, view: View): { n: number; id: string; name: string }[] {
  const names = unitNames(say, view);
  return (view.battle?.foes ?? []).flatMap(({ id, intent }, index) =>
    intent ? [{ n: index + 1, id, name: names(id) }] : [],
  );
}

export function unitState(say: Voice, view: View, unit: UnitView): string {
  const { t } = say;
  return commas(
    unitNames(say, view)(unit.id),
    t("terms.level", { level: unit.level }),
    t(`terms.troop.${unit.troop}`),
    rowOf(unit.slot) === "back" && t("terms.row.back"),
    t("about.unit.hp", { hp: unit.hp, maxHp: unit.maxHp }),
    ...unitConditions(say, unit),
  );
}

/** Says where things stand. It remembers what it has said, so that it need only say what is new. */
export class Briefing {
  private readonly heard = new Map<string, string>();

  constructor(
    private readonly say: Voice,
    private readonly run: Run,
    private readonly aim: Aim,
  ) {}

  /** The next briefing says everything again. */
  forget(): void {
    this.heard.clear();
  }

  endBattle(): void {
    this.forgetAll("battle");
  }

  news(): string[] {
    const { view } = this.run;
    if (this.isNew("stage", `${view.stage}`)) this.forgetAll("floor", "choice");
    const isAsked = this.run.history.at(-1)?.events.some(({ type }) => type === "choice");
    if (this.isNew("offers", `${view.choice}`) || isAsked) this.forgetAll("choice");
    if (view.battle) return [...this.battle(view, view.battle), ...this.turn()];
    if (view.choice) return this.choice(view);
    return view.mode === "explore" ? this.floor(view) : [];
  }

  /** Whose turn it is, and what 1, 2 and 3 would do. */
  turn(): string[] {
    const { say, run } = this;
    const { t } = say;
    const { view } = run;
    const options = view.battle ? this.aim.options(view.battle) : [];
    const [first] = options;
    if (!view.battle) return [];
    const { actor } = view.battle;
    const who = unitNames(say, view)(actor);
    if (!first) return [t("line.turn.stuck", { who })];
    const action = commas(actionName(say, view, first), first.edge && t(`terms.edge.${first.edge}`));
    const odds = options.map((option) => {
      const n = options.length === 1 ? 1 : RISKS.indexOf(option.command.risk ?? "normal") + 1;
      const { command } = option;
      const support = command.type === "skill" && option.max === 0;
      return sentence(
        `${n}. ${support ? describeSkill(say, command.skill).facts.join("; ") : optionOdds(say, view, option)}`,
      );
    });
    const ready = [
      ...new Set(view.battle.options.flatMap(({ command }) => (command.type === "skill" ? command.skill : []))),
    ];
    const skills = t.list(ready.map((id) => nameOf(say, "skills", id)));
    const readied = present([
      this.isNew(`battle skills ${actor}`, skills) && skills && t("line.turn.skills", { skills }),
    ]);
    return this.isNew(`battle odds ${actor}`, odds.join())
      ? [t("line.turn.new", { who, action }), ...odds, ...readied]
      : [t("line.turn.same", { who, action }), ...readied];
  }

  /** The odds are said in full the next time, even if they have not changed. */
  repeatOdds(): void {
    this.forgetAll("battle odds");
  }

  private battle(view: View, battle: BattleView): string[] {
    const { say } = this;
    const { t } = say;
    const foes = battle.foes.filter(({ intent }) => intent);
    const arrivals = foes.filter(({ id }) => this.isNew(`battle met ${id}`, ""));
    const introductions = arrivals.map((foe) =>
      sentence(`${battle.foes.indexOf(foe) + 1}. ${unitState(say, view, foe)}`),
    );
    const hurt = this.health(view, foes, "battle").filter(() => arrivals.length < foes.length);
    const intents = foes.flatMap((foe) => {
      const intent = describeIntent(say, view, foe);
      return this.isNew(`battle intent ${foe.id}`, intent) ? intent : [];
    });
    const shares = { party: Math.round(battle.shares.party), foes: Math.round(battle.shares.foes) };
    return present([
      ...introductions,
      [...hurt, ...this.health(view, view.party, "party")].join(" "),
      ...betLines(say, view)
        .filter((line, index) => this.isNew(`battle bets ${index}`, line))
        .map(sentence),
      ...intents,
      battle.jeer > 0 &&
        this.isNew("battle turn", `${battle.turn}`) &&
        t("line.battle.late", { turn: battle.turn, limit: battle.turnLimit, ...shares }),
      battle.trivial && this.isNew("battle trivial", "") && t("line.battle.trivial"),
    ]);
  }

  private health(view: View, units: readonly UnitView[], topic: string): string[] {
    const names = unitNames(this.say, view);
    return units
      .filter(({ id, hp }) => this.isNew(`${topic} hp ${id}`, `${hp}`) && hp > 0)
      .map(({ id, hp }) => this.say.t("line.health", { who: names(id), hp }));
  }

  private floor(view: View): string[] {
    const { say, run } = this;
    const { command, events } = run.history.at(-1) ?? {};
    const wounded = events?.some(({ type }) => type === "damage" || type === "battle-end");
    for (const event of events ?? []) if (event.type === "spot-pack") this.heard.delete(`floor pack ${event.pack}`);
    const marks = landmarks(say, view).filter(({ key, name, moving }) =>
      this.isNew(`floor ${key}`, moving ? name : ""),
    );
    const exits = describeExits(say, run.legal);
    // Belly is the clock of the floor: it is told at every ten it loses.
    const belly = this.isNew("belly", `${Math.ceil(view.belly / 10)}`) && say.t("line.belly", { belly: view.belly });
    return present([
      wounded && this.health(view, view.party, "party").join(" "),
      ...marks.map(({ name }) => sentence(name)),
      this.isNew("floor exits", exits) && command?.type === "move" && exits,
      belly,
    ]);
  }

  private choice(view: View): string[] {
    const { say } = this;
    const { t } = say;
    // Buying only shortens the list, so a shop is read out once.
    const offers = view.choices.filter(({ n, id, price }) => this.isNew(`choice ${n}`, `${id} ${price}`));
    const list = offers.map((offer) => {
      const about = describeChoice(say, offer, view);
      const text = offer.hero
        ? [
            `${commas(about.title, about.kind)}: ${t.list(offer.hero.skills.map((id) => nameOf(say, "skills", id)))}`,
            ...synergiesWith(say, view, offer.hero).map((each) => synergyLine(say, each)),
          ].join(". ")
        : summary(
            offer.learner || offer.kind === "relic" ? { ...about, title: `${about.title}, ${about.kind}` } : about,
          );
      const wearer = offer.kind === "item" && upgradeWith(say.content, view, offer.id)?.hero;
      const told = wearer ? `${sentence(text)} ${t("line.upgrade", { who: unitNames(say, view)(wearer.id) })}` : text;
      return {
        n: offer.n,
        name:
          offer.price === undefined ? told : t("line.priced", { text: told.replace(/\.$/, ""), price: offer.price }),
      };
    });
    const purse = view.choice === "shop" && this.isNew("choice gold", `${view.gold}`);
    const foes = view.choice === "wager" && offers[0]?.foes;
    const scene = view.event && this.isNew("choice event", view.event) && describeEvent(say, view.event);
    return present([
      ...(scene ? [sentence(scene.title), ...scene.facts] : []),
      foes && sentence(describeBout(say, view, foes).title),
      ...traitsOf(say, foes || []).map((trait) => sentence(trait)),
      ...numbered(list),
      scene && t("line.event.leave"),
      purse && t("line.purse", { gold: view.gold }),
    ]);
  }

  private isNew(topic: string, text: string): boolean {
    const fresh = this.heard.get(topic) !== text;
    this.heard.set(topic, text);
    return fresh;
  }

  private forgetAll(...prefixes: string[]): void {
    for (const topic of this.heard.keys())
      if (prefixes.some((prefix) => topic.startsWith(prefix))) this.heard.delete(topic);
  }
}

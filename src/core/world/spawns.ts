import { must } from "../../lib/index.js";
import { chance, pick, pickWeighted } from "../dice.js";
import { entry } from "../game.js";
import { type Content, type Dice, FRONT_ROW, MAX_SIDE, type Monster } from "../model/index.js";
import {
  type Strength,
  strengthOf,
  monsterStrength,
  newHero,
  prefersBackRow,
  refreshed,
  threatOf,
} from "../units/index.js";
import { type Stage, typicalAt } from "./stages.js";

/** Draws that may fail to fit before a pack counts as full. */
const FILL_TRIES = 4;
/** Bounds the redraws, in case a data pack leaves nothing but boss-class monsters. */
const REDRAWS = 50;
/** The bounds of an Elite bout's level, as factors on the stage's. */
const ELITE_LEVELS = { least: 0.6, most: 1.8 };

function localsOf({ monsters }: Content, { areaLevel, dungeon }: Stage): Monster[] {
  return [...monsters.values()].filter(
    ({ spawn, minLevel }) =>
      spawn && spawn.chance > 0 && minLevel <= areaLevel && (spawn.zones?.includes(dungeon.id) ?? true),
  );
}

/** The Elite of the last of these stages. None comes twice among them while another is left. */
export function drawElite(content: Content, dice: Dice, stages: readonly Stage[]): Monster | undefined {
  const met: (Monster | undefined)[] = [];
  for (const stage of stages) {
    const elites = localsOf(content, stage).filter(({ rank }) => rank === "elite");
    const fresh = elites.filter((elite) => !met.includes(elite));
    const pool = fresh.length > 0 ? fresh : elites;
    met.push(pool.length > 0 ? pickWeighted(dice, pool, ({ spawn }) => spawn?.chance ?? 0) : undefined);
  }
  return met.at(-1);
}

/** Draws the foes of one stage. It knows the typical party, never the real one, so every run of a seed meets the same. */
export class Spawner {
  private readonly party: Strength[];
  private readonly threat: number;
  private readonly rabble: Monster[];
  private readonly ranged: Monster[];
  private hasBossClass = false;

  constructor(
    private readonly content: Content,
    private readonly stage: Stage,
    private readonly dice: Dice,
  ) {
    const { heroes, level, weapon, armor, edge = 1, threat } = typicalAt(stage);
    const hero = newHero(content, "h0", content.rules.start.hero, level, 1);
    hero.gear = {};
    hero.base = { ...hero.base, weapon, armor };
    const strength = strengthOf(content, refreshed(content, hero));
    strength.output *= edge;
    this.party = Array.from({ length: heroes }, () => strength);
    this.threat = threat;
    this.rabble = localsOf(content, stage).filter(({ rank }) => rank !== "elite");
    this.ranged = this.rabble.filter(({ id, troop }) => prefersBackRow(troop) && !this.isBossClass(id));
  }

  /** `budget` is a factor on the stage's threat. */
  pack(budget: number): { wild: boolean; foes: string[] } {
    const wild = chance(this.dice, this.stage.dungeon.wild) || this.rabble.length === 0;
    const leader = this.draw(wild, !this.hasBossClass);
    this.hasBossClass ||= this.isBossClass(leader);
    return { wild, foes: this.fill([leader], wild, budget) };
  }

  /** Five foes seldom use a budget up, so their level makes up the difference. That keeps the bout's label true. */
  elite(leader: Monster | undefined, budget: number): { foes: string[]; level: number } {
    const foes = leader
      ? this.fill([leader.id, ...(leader.escorts ?? [])], this.rabble.length === 0, budget)
      : this.pack(budget).foes;
    const { areaLevel } = this.stage;
    const threatAt = (level: number): number =>
      threatOf(
        this.party,
        foes.map((kind) => this.strengthOf(kind, level)),
      );
    let [low, high] = [Math.ceil(areaLevel * ELITE_LEVELS.least), Math.ceil(areaLevel * ELITE_LEVELS.most)];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (threatAt(middle) < this.threat * budget) low = middle + 1;
      else high = middle;
    }
    return { foes, level: low };
  }

  private strengthOf(kind: string, level = this.stage.areaLevel): Strength {
    return monsterStrength(this.content, kind, level, this.stage.dungeon.difficulty);
  }

  private fill(foes: string[], wild: boolean, budget: number): string[] {
    const strengths = foes.map((kind) => this.strengthOf(kind));
    for (let misfits = 0; foes.length < MAX_SIDE && misfits < FILL_TRIES;) {
      const follower = (wild ? undefined : this.rearguard(foes)) ?? this.draw(wild, false);
      strengths.push(this.strengthOf(follower));
      if (threatOf(this.party, strengths) <= this.threat * budget) {
        foes.push(follower);
      } else {
        strengths.pop();
        misfits++;
      }
    }
    return foes;
  }

  /** Once the front row is full, the back is for those who can fight from it. */
  private rearguard(foes: readonly string[]): string | undefined {
    const inFront = foes.filter((kind) => !prefersBackRow(entry(this.content.monsters, kind).troop));

    return inFront.length >= FRONT_ROW && this.ranged.length > 0 ? this.weighted(this.ranged).id : undefined;
  }

  private draw(wild: boolean, bossClass: boolean): string {
    for (let tries = 0; ; tries++) {
      const kind = wild ? this.drawWild() : this.weighted(this.rabble).id;
      if (bossClass || !this.isBossClass(kind) || tries === REDRAWS) return kind;
    }
  }

  private drawWild(): string {
    const { draws } = must(this.content.rules.wild.find(({ from }) => from <= this.stage.areaLevel));
    return pick(this.dice, pickWeighted(this.dice, draws, (draw) => draw.chance).monsters);
  }

  private weighted(pool: readonly Monster[]): Monster {
    return pickWeighted(this.dice, pool, (monster) => monster.spawn?.chance ?? 0);
  }

  private isBossClass(kind: string): boolean {
    return entry(this.content.monsters, kind).rank === "boss";
  }
}

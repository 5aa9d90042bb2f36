// A quick look at every decision of a run, to find the few that are worth playing out.

import {
  answersTo,
  chanceOf,
  type Effort,
  type Gap,
  type Prospect,
  rankOptions,
  soundAnswersTo,
  takesGate,
  turnsGiftDown,
  type Weigher,
} from "../../bots/expert/index.js";
import type { BattleView, Command, Content, PackView, View } from "../../core/index.js";
import { best, highestFirst, sum } from "../../lib/index.js";
import { formatCommand } from "../protocol/index.js";
import { optionOf, type Turn } from "./turns.js";

/** What the sentence sets against each other, where that is not simply the two commands. */
export type Framing = { kind: "keep" } | { kind: "unworn" } | { kind: "fight"; pack: PackView };

export interface Hunch {
  better: Command;
  /** Roughly what it cost. */
  cost: number;
  /** A closer look may find a `better` that is better still. */
  measure(effort: Effort): Gap & { better?: Command };
}

export interface Suspect extends Pick<Turn, "at" | "before" | "command"> {
  framing?: Framing;
  /** Null if nothing seems better. */
  examine(effort: Effort): Hunch | null;
}

/** The most that are examined of those that take playing out. */
const MOST = { moves: 20, others: 400 };
const STAKES = { pack: 1, trial: 1, elite: 1.3, boss: 2 };
/** Gear counts as left unworn once the party has carried it over this many stages. */
const UNWORN_STAGES = 2;
const KEEPING: readonly Command["type"][] = ["drop", "sell", "use"];

const isSame = (a: Command, b: Command): boolean => formatCommand(a) === formatCommand(b);

export class SuspectFinder {
  private moves: (Suspect & { suspicion: number })[] = [];
  private readonly others: Suspect[] = [];
  /** By item, from the first battle fought without it. */
  private readonly unworn = new Map<string, Suspect & { isSure: boolean }>();

  constructor(
    private readonly content: Content,
    private readonly weigher: Weigher,
  ) {}

  get suspects(): Suspect[] {
    const unworn = [...this.unworn.values()].filter(({ isSure }) => isSure);
    return [...this.moves, ...unworn, ...this.others.slice(-MOST.others)];
  }

  note(turn: Turn): void {
    const { before, command } = turn;
    if (before.battle) this.noteMove(turn, before.battle);
    else if (takesGate(before, command) || turn.events.some(({ type }) => type === "stage")) this.noteGate(turn);
    else if (before.choice === "event" && !KEEPING.includes(command.type)) this.noteAnswer(turn);
    else if (before.choice !== "reroll" && before.choice !== "wager") this.notePick(turn);
    if (!before.battle && !before.pausedBattle) this.noteFight(turn);
    for (const [item, suspect] of this.unworn) {
      if (!suspect.isSure && turn.after.bag.every(({ id }) => id !== item)) this.unworn.delete(item);
      suspect.isSure ||= turn.after.outcome !== null || turn.after.stage >= suspect.before.stage + UNWORN_STAGES;
    }
  }

  private raced({ at, before, command }: Turn, rivals: Command[]): Suspect {
    const { weigher } = this;
    return {
      at,
      before,
      command,
      examine(effort) {
        const { command: better, mean } = weigher.race(before, [command, ...rivals], effort);
        return mean > 0
          ? { better, cost: mean, measure: (more) => weigher.compare(before, better, command, more) }
          : null;
      },
    };
  }

  private noteMove(turn: Turn, battle: BattleView): void {
    const { before: view } = turn;
    const played = optionOf(view, turn.command)?.command ?? turn.command;
    const usual = this.weigher.drafter.skilled.decide(view);
    if (isSame(usual, played) || played.type === "autoeat") return;
    const ranked = rankOptions(this.content, view, battle);
    const worthOf = (command: Command): number | undefined =>
      ranked.find((each) => isSame(each.command, command))?.worth;
    const top = worthOf(usual) ?? (ranked[0]?.worth ?? 0) + sum(view.party, ({ maxHp }) => maxHp) * 0.03;
    const suspicion = (STAKES[battle.kind] * (top - (worthOf(played) ?? 0))) / sum(view.party, ({ hp }) => hp);
    const suspect = { ...this.raced({ ...turn, command: played }, [usual]), suspicion };
    this.moves = highestFirst([...this.moves, suspect], (each) => each.suspicion).slice(0, MOST.moves);
  }

  /** A gate may be walked into, and a walk to one may be cut short. */
  private noteGate(turn: Turn): void {
    const { before, events } = turn;
    const entered = events.find((event) => event.type === "stage")?.kind;
    const gates = before.choice ? before.choices.map(({ n, id }) => ({ n, to: id })) : before.gates;
    const n = gates.find(({ to }) => to === entered)?.n;
    if (n === undefined || (before.choice ?? "gates") !== "gates") return;
    this.noteAnswer({ ...turn, command: { type: before.choice ? "choose" : "gate", n } }, turn.command);
  }

  private noteAnswer(turn: Turn, typed = turn.command): void {
    const answers = answersTo(turn.before);
    const rivals = answers.filter((each) => !isSame(each, turn.command));
    if (rivals.length === 0 || rivals.length === answers.length) return;
    this.others.push({ ...this.raced(turn, rivals), command: "n" in typed ? typed : turn.command });
  }

  private notePick({ at, before, command }: Turn): void {
    const { content, weigher } = this;
    const { drafter } = weigher;
    const isKeeping = KEEPING.includes(command.type);
    if (!isKeeping && !["choose", "buy", "leave"].includes(command.type)) return;
    // What new stock would have been cannot be known.
    if (before.choices.some(({ n, kind }) => kind === "reroll" && "n" in command && n === command.n)) return;
    const examine = (): Hunch | null => {
      const usual = drafter.decide(before);
      if (isSame(usual, command)) return null;
      const played = isKeeping ? drafter.prospect(before, command) : weigher.outcome(before, command);
      const kept = isKeeping ? drafter.dressed(before) : null;
      const isAnswer = answersTo(before).some((each) => isSame(each, usual));
      const better = kept || isAnswer ? usual : drafter.prospects(before)[0]?.command;
      const top = kept ? { view: kept, chance: chanceOf(content, kept) } : better && weigher.outcome(before, better);
      if (!played || !better || !top || top.chance <= played.chance) return null;
      const isGift = turnsGiftDown(before, command);
      const measure: Hunch["measure"] = (effort) =>
        !isKeeping && drafter.isPick(before, command)
          ? this.againstOffers(before, played, effort, isGift)
          : weigher.spar(top, played, effort, isGift);
      return { better, cost: top.chance - played.chance, measure };
    };
    this.others.push({ at, before, command, examine, ...(isKeeping && { framing: { kind: "keep" } }) });
  }

  /** The model may misjudge which offer suits this party, so they spar for it first, on dice of their own. */
  private againstOffers(before: View, played: Prospect, effort: Effort, isGift: boolean): Gap & { better?: Command } {
    const { weigher } = this;
    const rivals = soundAnswersTo(before)
      .filter((each) => !isSame(each, played.command))
      .flatMap((each) => weigher.outcome(before, each) ?? []);
    const heat = { salt: `${effort.salt} heat`, samples: effort.samples / 3, work: effort.work / 6 };
    const winner = best(rivals, (rival) => weigher.spar(rival, played, heat, isGift).mean);
    return winner ? { ...weigher.spar(winner, played, effort, isGift), better: winner.command } : { mean: 0, error: 0 };
  }

  private noteFight({ at, before, command, events }: Turn): void {
    const { content, weigher } = this;
    const start = events.find((event) => event.type === "battle-start");
    if (!start) return;
    const chore = weigher.drafter.skilled.decide(before);
    if (chore.type === "equip" && !this.unworn.has(chore.item)) {
      const examine = (): Hunch | null => {
        const view = weigher.drafter.dressed(before);
        const [worn, bare] = [view, before].map((each) => ({ view: each, chance: chanceOf(content, each) }));
        if (!worn || !bare || worn.chance <= bare.chance) return null;
        return {
          better: chore,
          cost: worn.chance - bare.chance,
          measure: (effort) => weigher.spar(worn, bare, effort),
        };
      };
      this.unworn.set(chore.item, { at, before, command, examine, framing: { kind: "unworn" }, isSure: false });
    }
    const pack = before.packs.find(
      ({ foes, mood, danger }) =>
        mood === "asleep" &&
        ["hard", "deadly"].includes(danger) &&
        foes.join() === start.foes.map(({ kind }) => kind).join(),
    );
    const [better] = answersTo(before);
    if (!pack || !better || before.choice || command.type === "gate") return;
    const measure = (effort: Effort): Gap => weigher.avoid(before, pack, effort);
    const examine = (effort: Effort): Hunch => ({ better, cost: measure(effort).mean, measure });
    this.others.push({ at, before, command, examine, framing: { kind: "fight", pack } });
  }
}

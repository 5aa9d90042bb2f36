import * as z from "zod/mini";
import { getOrCreate, lazy } from "../../../lib/index.js";
import { dailySeed, type Format, type Score, scoreSchema, type Store } from "../../../session/index.js";
import { type Board, DAY_MS, TABLE_ROWS } from "../model.js";
import type { Documents } from "./documents.js";

/** Of each table, more is kept than is shown, so that there are rows to move up when the operator removes some. */
const KEPT = { accounts: 2 * TABLE_ROWS, scoresEach: 3 };

export interface Entry extends Score {
  account: string;
}

export const SHARED_SCORES_FORMAT: Format<Entry[]> = {
  name: "colosseum-shared-scores",
  // What 1.0.0 ranked keeps its place.
  migrations: [(entries: Entry[]) => entries.map((entry) => ({ ...entry, rank: 0, ranked: true }))],
  schema: lazy(() => z.array(z.extend(scoreSchema(), { account: z.string() }))),
};

const FILE = "scores.json";

/** The top of the shared tables, in one file. */
export class Scoreboard {
  /** Best first. */
  entries: readonly Entry[] = [];

  constructor(
    private readonly store: Store,
    private readonly documents: Documents,
  ) {}

  async load(): Promise<void> {
    this.entries = (await this.documents.load(this.store, FILE, SHARED_SCORES_FORMAT)) ?? [];
  }

  /** Each account's best. */
  table(board: Board): Entry[] {
    return byAccount(this.entries, board).flatMap((entries) => entries.slice(0, 1));
  }

  post(account: string, score: Score): void {
    if (this.entries.some(({ id }) => id === score.id)) return;
    const fresh = { ...score, account };
    const all = [...this.entries, fresh].sort((a, b) => b.points - a.points || a.endedAt.localeCompare(b.endedAt));
    const days = [null, dailySeed(), dailySeed(new Date(Date.now() - DAY_MS))];
    const boards = [...new Set(all.map(({ pack }) => pack))].flatMap((pack) => days.map((day) => ({ pack, day })));
    const leaders = boards.flatMap((board) => byAccount(all, board).slice(0, KEPT.accounts));
    const kept = new Set(leaders.flatMap((entries) => entries.slice(0, KEPT.scoresEach)));
    if (kept.has(fresh)) this.keep(all.filter((entry) => kept.has(entry)));
  }

  /** Puts whatever `replace` gives in the place of each entry that matches. Says whether any did. */
  edit(matches: (entry: Entry) => boolean, replace: (entry: Entry) => Entry[] = () => []): boolean {
    if (!this.entries.some(matches)) return false;
    this.keep(this.entries.flatMap((entry) => (matches(entry) ? replace(entry) : [entry])));
    return true;
  }

  private keep(entries: Entry[]): void {
    this.entries = entries;
    this.documents.keep(this.store, FILE, SHARED_SCORES_FORMAT, entries);
  }
}

/** A table's entries in a list for each account, with the best account first. */
function byAccount(entries: readonly Entry[], { pack, day }: Board): Entry[][] {
  const lists = new Map<string, Entry[]>();
  for (const entry of entries) {
    if (entry.pack === pack && (day === null || (entry.daily && entry.seed === day)))
      getOrCreate(lists, entry.account, () => []).push(entry);
  }
  return [...lists.values()];
}

import * as z from "zod/mini";
import { lazy } from "../../lib/index.js";
import { dailySeed, type Format, type Score, scoreSchema, type Store } from "../../session/index.js";
import type { Documents } from "./documents.js";

export const TABLE_ROWS = 100;
const DAY_MS = 86_400_000;

export type Table = "all" | "today" | "yesterday";

export interface Entry extends Score {
  account: string;
}

export const SHARED_SCORES_FORMAT: Format<Entry[]> = {
  name: "colosseum-shared-scores",
  // What 1.0.0 ranked keeps its place.
  migrations: [(entries: Entry[]) => entries.map((entry) => ({ ...entry, ranked: true }))],
  schema: lazy(() => z.array(z.extend(scoreSchema(), { account: z.string() }))),
};

const FILE = "scores.json";

/** The shared tables. An account has one row in each, so that one good player cannot fill it. */
export class Scoreboard {
  /** Best first. */
  private entries: Entry[] = [];

  constructor(
    private readonly store: Store,
    private readonly documents: Documents,
  ) {}

  async load(): Promise<void> {
    this.entries = (await this.documents.load(this.store, FILE, SHARED_SCORES_FORMAT)) ?? [];
  }
  table(table: Table, pack: string | null): Entry[] {
    return rowsOf(this.entries, table, pack);
  }

  /** A score that is already there changes nothing. */
  post(account: string, score: Score): void {
    if (this.entries.some(({ id }) => id === score.id)) return;
    const fresh = { ...score, account };
    const all = [...this.entries, fresh].sort((a, b) => b.points - a.points || a.endedAt.localeCompare(b.endedAt));
    const packs = [...new Set(all.map(({ pack }) => pack))];
    const tables = ["all", "today", "yesterday"] as const;
    const shown = new Set(packs.flatMap((pack) => tables.flatMap((table) => rowsOf(all, table, pack))));
    if (!shown.has(fresh)) return;
    this.entries = all.filter((entry) => shown.has(entry));
    this.documents.keep(this.store, FILE, SHARED_SCORES_FORMAT, this.entries);
  }
}

function rowsOf(entries: readonly Entry[], table: Table, pack: string | null): Entry[] {
  const day = table === "all" ? null : dailySeed(new Date(Date.now() - (table === "today" ? 0 : DAY_MS)));
  const rows = new Map<string, Entry>();
  for (const entry of entries) {
    const belongs = entry.pack === pack && (day === null || (entry.daily && entry.seed === day));
    if (belongs && !rows.has(entry.account) && rows.size < TABLE_ROWS) rows.set(entry.account, entry);
  }
  return [...rows.values()];
}

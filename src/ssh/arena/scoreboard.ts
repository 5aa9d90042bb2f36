import { dailySeed } from "../../play/index.js";
import { Document, type Format, type Score, SCORES_FORMAT, shape, type Store } from "../../storage/index.js";
import type { Log } from "../log.js";
import { flush, keep, load } from "./keep.js";

export const TABLE_ROWS = 100;
const DAY_MS = 86_400_000;

export type Table = "all" | "today" | "yesterday";

export interface Entry extends Score {
  account: string;
}

export const SHARED_SCORES_FORMAT: Format<Entry[]> = {
  name: "colosseum-shared-scores",
  migrations: [],
  shape: (value): value is Entry[] =>
    SCORES_FORMAT.shape(value) && value.every(shape.object<{ account: string }>({ account: shape.text })),
};

/** The shared tables. An account has one row in each, so that one good player cannot fill it. */
export class Scoreboard {
  private readonly document: Document<Entry[]>;
  /** Best first. */
  private entries: Entry[];

  constructor(
    store: Store,
    private readonly log: Log,
  ) {
    this.document = new Document(store, "scores.json", SHARED_SCORES_FORMAT);
    this.entries = load(this.document, log) ?? [];
  }

  table(table: Table, pack: string | null): Entry[] {
    return rowsOf(this.entries, table, pack);
  }

  /** A score that is already there changes nothing, so an account may post all of its scores at any time. */
  post(account: string, scores: readonly Score[]): void {
    const known = new Set(this.entries.map(({ id }) => id));
    const fresh = scores.filter(({ id }) => !known.has(id)).map((score) => ({ ...score, account }));
    if (fresh.length === 0) return;
    const all = [...this.entries, ...fresh].sort((a, b) => b.points - a.points || a.endedAt.localeCompare(b.endedAt));
    const packs = [...new Set(all.map(({ pack }) => pack))];
    const tables = ["all", "today", "yesterday"] as const;
    const shown = new Set(packs.flatMap((pack) => tables.flatMap((table) => rowsOf(all, table, pack))));
    if (!fresh.some((entry) => shown.has(entry))) return;
    this.entries = all.filter((entry) => shown.has(entry));
    keep(this.document, this.entries, this.log);
  }

  flush(): void {
    flush(this.document, this.log);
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

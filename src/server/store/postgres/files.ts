import { type Change, SaveError, type Store } from "../../../session/index.js";
import type { Progress } from "../model.js";
import { Batcher } from "./batcher.js";
import type { Database } from "./database.js";

/** The folder of what is nobody's. */
export const SERVER_FOLDER = "server";

/** As `write_files` takes it. A `check` does nothing but find out whether the write would be refused. */
interface Step {
  type: Change["type"] | "pack" | "note" | "check";
  name?: string;
  to?: string;
  data?: string | Uint8Array;
}

interface Write {
  folder: string;
  /** Null for a writer that has made no claim. */
  epoch: number | null;
  steps: Step[];
}

/** Named files in rows. The writes of all this process's players are committed together. */
export class Files {
  private readonly writes = new Batcher((writes: Write[]) => this.commit(writes));
  private batches = 0;

  constructor(private readonly database: Database) {}

  storeOf(folder: string, epoch: number | null = null): Store {
    const { database } = this;
    const ofFile = "from colosseum.files where folder = $1 and name = $2";
    return {
      pathOf: (name) => `${folder}/${name}`,
      has: async (name) => (await database.rows(`select ${ofFile} limit 1`, [folder, name])).length > 0,
      async read(name) {
        const text = `select string_agg(data, '' order by part) as data ${ofFile}`;
        return (await database.row<{ data: Buffer | null }>(text, [folder, name])).data;
      },
      list: (inner) =>
        database.rows(
          `select name, sum(octet_length(data))::float8 as bytes from colosseum.files
           where folder = $1 and name > $2 || '/' and name < $2 || '0' and strpos(substr(name, length($2) + 2), '/') = 0
           group by name order by name`,
          [folder, inner],
        ),
      write: (changes) => this.write({ folder, epoch, steps: changes.flatMap(stepsOf) }),
      lock: async () => null,
      async unlock() {},
    };
  }

  note(folder: string, epoch: number, { dailies, playing }: Progress): Promise<void> {
    return this.write({ folder, epoch, steps: [{ type: "note", data: JSON.stringify({ dailies, playing }) }] });
  }

  emptied(): Promise<void> {
    return this.writes.emptied();
  }

  private async write(write: Write): Promise<void> {
    if (write.steps.length === 0) write.steps.push({ type: "check" });
    if (!(await this.writes.add(write))) throw new SaveError("taken-over", "");
  }

  /** Says of each write whether it was made. */
  private async commit(writes: Write[]): Promise<boolean[]> {
    const sorted = [...writes.entries()].sort(
      ([, a], [, b]) => Number(a.folder > b.folder) - Number(a.folder < b.folder),
    );
    const parts: Uint8Array[] = [];
    let end = 0;
    const changes = sorted.flatMap(([write, { folder, epoch, steps }]) =>
      steps.map(({ type, name, to, data = "" }) => {
        const [bytes, start] = [typeof data === "string" ? Buffer.from(data) : data, end];
        parts.push(bytes);
        end += bytes.length;
        return { write, folder, epoch, type, name, target: to, start, size: bytes.length };
      }),
    );
    const rows = await this.database.writeTurns<{ refused: number }>(
      "select colosseum.write_files($1, $2, $3) as refused",
      [++this.batches, JSON.stringify(changes), Buffer.concat(parts)],
    );
    const refused = new Set(rows.map((row) => row.refused));
    return writes.map((_, index) => !refused.has(index));
  }
}

/** Every commit lasts. A file that is asked to is at a checkpoint, which is the time to join its rows into one. */
function stepsOf(change: Change): Step[] {
  if (change.type !== "append") return [change];
  const { name, text, lasting } = change;
  const append: Step = { type: "append", name, data: text };
  return lasting ? [append, { type: "pack", name }] : [append];
}

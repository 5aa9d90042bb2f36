import { ServeError } from "../../errors.js";
import type { Database } from "./database.js";
import { MIGRATIONS } from "./schema.js";

/** One transaction under one lock, so any number of processes may start at once. Throws `ServeError`. */
export async function migrate(database: Database, migrations = MIGRATIONS): Promise<void> {
  const { encoding } = await database.row<{ encoding: string }>(
    "select current_setting('server_encoding') as encoding",
  );
  if (!["UTF8", "SQL_ASCII"].includes(encoding)) throw new ServeError("encoding", database.label, encoding);
  const steps = migrations.map(
    (sql, index) => `
      if not exists (select from migrations where version = ${index + 1}) then
        execute $step$ ${sql} $step$;
        insert into migrations (version) values (${index + 1});
      end if;`,
  );
  await database.slowly(`
    do $migrate$ begin
      perform pg_advisory_xact_lock(hashtext('colosseum migrations'));
      if not exists (select from pg_namespace where nspname = 'colosseum') then create schema colosseum; end if;
      set local search_path = colosseum;
      create table if not exists migrations (version integer primary key, applied_at timestamptz not null default now());
      ${steps.join("")}
    end $migrate$`);
  const { version } = await database.row<{ version: number }>(
    "select max(version) as version from colosseum.migrations",
  );
  if (version > migrations.length) throw new ServeError("database-newer", database.label, String(version));
}

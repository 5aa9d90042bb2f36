import type { Log } from "../log.js";
import type { WorldStore } from "./model.js";
import type { ImportReport } from "./postgres/import.js";

export { openFolder } from "./folder/index.js";
export * from "./model.js";
export { foldName, isId } from "./records.js";
export type { ImportReport };

// The driver is loaded only by those who use it.

/** Throws `ServeError`. */
export async function openPostgres(url: string, log: Log): Promise<WorldStore> {
  const { openDatabase, PostgresWorldStore } = await import("./postgres/index.js");
  return new PostgresWorldStore(await openDatabase(url, log));
}

/** Throws `ServeError` or `StoreAway`. */
export async function importIntoPostgres(dir: string, url: string): Promise<ImportReport> {
  const database = await (await import("./postgres/index.js")).openDatabase(url, () => {});
  return (await import("./postgres/import.js")).importFolder(dir, database).finally(() => database.close());
}

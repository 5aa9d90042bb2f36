import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { getOrCreate } from "../../../lib/index.js";
import { folderStore } from "../../../node/index.js";
import { ServeError } from "../../errors.js";
import type { Log } from "../../log.js";
import { parseHostKey, publicKeyOf } from "../../ssh/index.js";
import { ACCOUNT_FILE, type AccountRecord, Accounts } from "../folder/accounts.js";
import { Documents } from "../folder/documents.js";
import { type Entry, Scoreboard } from "../folder/scoreboard.js";
import { foldName, isId } from "../records.js";
import type { Database, Query } from "./database.js";
import { SERVER_FOLDER } from "./files.js";
import { POST_SCORE, scoreValues } from "./index.js";

export interface ImportReport {
  accounts: number;
  /** Accounts that an earlier import brought. */
  skipped: number;
  files: number;
  scores: number;
  /** `kept` is the database's own, which its players know already. */
  hostKey: "none" | "imported" | "replaced" | "kept";
  /** Accounts whose name was another's in the database. */
  renamed: { from: string; to: string }[];
  /** Keys that stay with another account of the database. */
  keysInUse: { name: string; fingerprint: string }[];
  /** Files that could not be read, and whose account or scores were therefore left behind. */
  damaged: string[];
}

/** Copies a server's folder, and changes nothing in it. Each account comes whole or not at all, and only once. */
export async function importFolder(dir: string, database: Database): Promise<ImportReport> {
  const folder = folderStore(dir);
  // A folder that cannot be written has no server on it.
  const rival = await folder.lock().catch(() => null);
  if (rival !== null) throw new ServeError("being-served", dir, rival);
  try {
    return await copy(dir, database);
  } finally {
    await folder.unlock();
  }
}

async function copy(dir: string, database: Database): Promise<ImportReport> {
  const damaged: string[] = [];
  const log: Log = (event, fields) => void (event === "damaged" && damaged.push(String(fields?.file)));
  const documents = new Documents(log, false);
  const accounts = new Accounts(join(dir, "accounts"), documents);
  const scoreboard = new Scoreboard(folderStore(dir), documents);
  await accounts.load();
  await scoreboard.load();
  // A server has set their account.json aside, and no longer says so.
  for (const id of readdirSync(join(dir, "accounts")).filter((id) => isId(id) && !accounts.records.has(id))) {
    const file = join(dir, "accounts", id, ACCOUNT_FILE);
    if (!damaged.includes(file)) damaged.push(file);
  }
  const scores = new Map<string, Entry[]>();
  for (const entry of scoreboard.entries) getOrCreate(scores, entry.account, () => []).push(entry);

  const hostKey = await database.transaction((query) => copyHostKey(query, join(dir, "host_key")));
  const counts = { accounts: 0, skipped: 0, files: 0, scores: 0 };
  const report: ImportReport = { ...counts, hostKey, renamed: [], keysInUse: [], damaged };
  for (const [id, record] of accounts.records) {
    await database.transaction(async (query) => {
      const { rowCount } = await query("insert into imports values ($1) on conflict do nothing", [id]);
      if (rowCount === 0) return void report.skipped++;
      await copyAccount(query, id, record, report);
      for (const { account, ...score } of scores.get(id) ?? []) await query(POST_SCORE, scoreValues(account, score));
      const files = filesIn(join(dir, "accounts", id)).filter(({ name }) => !name.startsWith(ACCOUNT_FILE));
      for (const { name, path } of files) await copyFile(query, id, name, path);
      report.accounts++;
      report.scores += scores.get(id)?.length ?? 0;
      report.files += files.length;
    });
  }
  for (const { name, path } of filesIn(join(dir, "crashes")))
    await database.transaction((query) => copyFile(query, SERVER_FOLDER, `crashes/${name}`, path));
  return report;
}

/** A server that was started on the empty database has made a key that no player knows yet. */
async function copyHostKey(query: Query, file: string): Promise<ImportReport["hostKey"]> {
  if (!existsSync(file)) return "none";
  const text = readFileSync(file, "utf8");
  const { fingerprint } = publicKeyOf(parseHostKey(text, file));
  await query("insert into host_key (private_key) values ($1) on conflict do nothing", [text]);
  const [{ private_key: present }] = (await query("select * from host_key")).rows as [{ private_key: string }];
  if (publicKeyOf(parseHostKey(present, "host_key")).fingerprint === fingerprint) return "imported";
  const { rowCount } = await query("update host_key set private_key = $1 where not exists (select from accounts)", [
    text,
  ]);
  return rowCount === 0 ? "kept" : "replaced";
}

async function copyAccount(query: Query, id: string, record: AccountRecord, report: ImportReport): Promise<void> {
  const { dailies, playing, ban, code, keys, shared = [] } = record;
  await query("insert into folders (id, progress) values ($1, $2)", [id, { dailies, playing }]);
  const takeName = async (name: string): Promise<boolean> => {
    const values = [id, name, foldName(name), ban, code?.hash, code?.expires];
    const text = "insert into accounts values ($1, $2, $3, $4, $5, $6) on conflict (folded_name) do nothing";
    return (await query(text, values)).rowCount === 1;
  };
  let { name } = record;
  // Six characters leave room for the number even in Hangul.
  for (let n = 2; !(await takeName(name)); n++) name = `${record.name.slice(0, 6).trim()} ${n}`;
  if (name !== record.name) report.renamed.push({ from: record.name, to: name });
  for (const { fingerprint, type, addedAt } of keys) {
    const values = [fingerprint, id, type, addedAt];
    const { rowCount } = await query("insert into keys values ($1, $2, $3, $4) on conflict do nothing", values);
    if (rowCount === 0) report.keysInUse.push({ name, fingerprint });
  }
  await query("insert into shares select unnest($2::text[]), $1 on conflict do nothing", [id, shared]);
}

async function copyFile(query: Query, folder: string, name: string, path: string): Promise<void> {
  await query(
    `insert into files (folder, name, data) select $1::text, $2::text, $3
     where not exists (select from files where folder = $1 and name = $2)`,
    [folder, name, readFileSync(path)],
  );
}

function filesIn(dir: string): { name: string; path: string }[] {
  const walk = (folder: string): string[] =>
    readdirSync(folder).flatMap((name) => {
      const path = join(folder, name);
      return statSync(path).isDirectory() ? walk(path) : [path];
    });
  return (existsSync(dir) ? walk(dir) : []).map((path) => ({ name: relative(dir, path).replaceAll(sep, "/"), path }));
}

import type { ParsedKey } from "ssh2";
import { errorCode } from "../../../lib/index.js";
import type { Score, Store } from "../../../session/index.js";
import { ServeError } from "../../errors.js";
import type { Log } from "../../log.js";
import { newPrivateKey, parseHostKey } from "../../ssh/index.js";
import type { Credential } from "../../transport/index.js";
import type * as model from "../model.js";
import { StoreAway, TABLE_ROWS } from "../model.js";
import { addedNow, foldName, newId, secretOf } from "../records.js";
import { Database } from "./database.js";
import { Files, SERVER_FOLDER } from "./files.js";
import { Messages } from "./messages.js";
import { migrate } from "./migrate.js";

const UNIQUE_VIOLATION = "23505";
/** Of a process that has reported in time. */
const IS_ALIVE = "seen_at > now() - interval '8 seconds'";

/** Of `accounts a` and `folders f`. */
const ACCOUNT_COLUMNS = `
  a.id, a.name, a.ban, f.epoch, f.progress->'dailies' as dailies, f.progress->'playing' as playing,
  (select coalesce(json_agg(json_build_object(
     'fingerprint', fingerprint, 'type', type,
     'addedAt', to_char(added_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')
   ) order by added_at), '[]') from colosseum.keys where account = a.id) as keys`;

export const POST_SCORE = "select colosseum.post_score($1, $2, $3, $4, $5, $6, $7)";

export function scoreValues(account: string, score: Score): unknown[] {
  const { id, pack, daily, seed, points, endedAt } = score;
  return [account, id, pack ?? "", daily ? seed : "", points, endedAt, JSON.stringify(score)];
}

/** Connects, and brings the layout up to date. Throws `ServeError`. */
export async function openDatabase(url: string, log: Log): Promise<Database> {
  const database = new Database(url, log);
  try {
    await migrate(database);
    return database;
  } catch (error) {
    await database.close();
    throw error instanceof StoreAway ? new ServeError("database", database.label, error.message) : error;
  }
}

export class PostgresWorldStore implements model.WorldStore {
  readonly process = newId();
  readonly label: string;
  readonly files: Store;
  private readonly folders: Files;
  private readonly messages: Messages;
  private key: ParsedKey | undefined;
  private hasReported = false;

  /** The database is closed with the store. */
  constructor(private readonly database: Database) {
    this.label = database.label;
    this.folders = new Files(database);
    this.files = this.folders.storeOf(SERVER_FOLDER);
    this.messages = new Messages(database, this.process);
  }

  async hostKey(): Promise<ParsedKey> {
    if (this.key) return this.key;
    const { database } = this;
    await database.rows("insert into colosseum.host_key (private_key) values ($1) on conflict do nothing", [
      newPrivateKey(),
    ]);
    const { text } = await database.row<{ text: string }>("select private_key as text from colosseum.host_key");
    return (this.key = parseHostKey(text, this.label));
  }

  async secret(): Promise<Buffer> {
    return secretOf(await this.hostKey());
  }

  async account(by: Parameters<model.WorldStore["account"]>[0]): Promise<model.Account | null> {
    const [where, value] =
      "id" in by
        ? ["a.id = $1", by.id]
        : "name" in by
          ? ["a.folded_name = $1", foldName(by.name)]
          : ["a.id = (select account from colosseum.keys where fingerprint = $1)", by.fingerprint];
    const [account] = await this.database.rows<model.Account>(
      `select ${ACCOUNT_COLUMNS} from colosseum.accounts a join colosseum.folders f using (id) where ${where}`,
      [value],
    );
    return account ?? null;
  }

  async create({ name, key, origin, most }: model.NewAccount): Promise<model.Account | model.CreateFlaw> {
    const [id, added] = [newId(), addedNow(key)];
    const { flaw } = await this.database.row<{ flaw: model.CreateFlaw | null }>(
      "select colosseum.create_account($1, $2, $3, $4, $5, $6, $7) as flaw",
      [id, name, foldName(name), added, origin, most.inAll, most.fromOriginInADay],
    );
    return flaw ?? { id, name, keys: [added], dailies: [], playing: false, ban: null, epoch: 0 };
  }

  async rename(id: string, name: string): Promise<boolean> {
    try {
      const values = [id, name, foldName(name)];
      await this.database.rows("update colosseum.accounts set name = $2, folded_name = $3 where id = $1", values);
      return true;
    } catch (error) {
      if (errorCode(error) === UNIQUE_VIOLATION) return false;
      throw error;
    }
  }

  async addKey(id: string, key: Credential): Promise<void> {
    await this.database.rows(
      `insert into colosseum.keys as old select $2, id, $3, $4 from colosseum.accounts where id = $1 for key share
       on conflict (fingerprint) do update set account = excluded.account, added_at = excluded.added_at
       where old.account <> excluded.account`,
      [id, key.fingerprint, key.type, addedNow(key).addedAt],
    );
  }

  async removeKey(id: string, fingerprint: string): Promise<void> {
    await this.database.rows("delete from colosseum.keys where account = $1 and fingerprint = $2", [id, fingerprint]);
  }

  async setBan(id: string, ban: model.Ban | null): Promise<void> {
    await this.database.rows("update colosseum.accounts set ban = $2 where id = $1", [id, ban]);
  }

  remove(id: string): Promise<void> {
    return this.database.slowly("delete from colosseum.folders where id = $1 and id <> $2", [id, SERVER_FOLDER]);
  }

  merge(from: string, into: string): Promise<void> {
    return this.database.slowly("select colosseum.merge_accounts($1, $2)", [from, into]);
  }

  async setCode(id: string, hash: string, expires: Date): Promise<void> {
    const values = [id, hash, expires];
    await this.database.rows("update colosseum.accounts set code_hash = $2, code_expires = $3 where id = $1", values);
  }

  async takeCode(hash: string): Promise<string | null> {
    const [taken] = await this.database.rows<{ id: string; expires: Date }>(
      "update colosseum.accounts set code_hash = null where code_hash = $1 returning id, code_expires as expires",
      [hash],
    );
    return taken && taken.expires > new Date() ? taken.id : null;
  }

  /** The row's lock makes it wait for a write that is under way, and the new epoch refuses any later one. */
  async claim(id: string): Promise<model.Lease | null> {
    const [account] = await this.database.rows<model.Account>(
      `update colosseum.folders f set epoch = epoch + 1, last_batch = 0 from colosseum.accounts a
       where f.id = $1 and a.id = f.id returning ${ACCOUNT_COLUMNS}`,
      [id],
    );
    if (!account) return null;
    const { folders } = this;
    const { epoch } = account;
    return { account, files: folders.storeOf(id, epoch), note: (progress) => folders.note(id, epoch, progress) };
  }

  filesOf(id: string): Store {
    return this.folders.storeOf(id);
  }

  async post(id: string, score: Score): Promise<void> {
    await this.database.rows(POST_SCORE, scoreValues(id, score));
  }

  async removeScore(run: string): Promise<boolean> {
    return (await this.database.row<{ found: boolean }>("select colosseum.remove_score($1) as found", [run])).found;
  }

  async scoresOf(id: string): Promise<Score[]> {
    const rows = await this.database.rows<{ score: Score }>(
      "select score from colosseum.scores where account = $1 order by points desc, ended_at limit $2",
      [id, TABLE_ROWS],
    );
    return rows.map(({ score }) => score);
  }

  async table({ pack, day }: model.Board): Promise<model.ScoreRow[]> {
    const rows = await this.database.rows<{ name: string; score: Score; shared: boolean }>(
      `select name, (select score from colosseum.scores where run = top.run) as score,
         exists (select from colosseum.shares where run = top.run and account = top.account) as shared
       from (
         select b.*, a.name from colosseum.bests b join colosseum.accounts a on a.id = b.account
         where b.pack = $1 and b.day = $2 and a.ban is null order by b.points desc, b.ended_at limit $3
       ) top order by points desc, ended_at`,
      [pack ?? "", day ?? "", TABLE_ROWS],
    );
    return rows.map(({ name, score, shared }) => ({ name, ...score, shared }));
  }

  async share(id: string, run: string, isShared: boolean): Promise<void> {
    await this.database.rows(
      isShared
        ? "insert into colosseum.shares select $2, id from colosseum.accounts where id = $1 for key share on conflict do nothing"
        : "delete from colosseum.shares where account = $1 and run = $2",
      [id, run],
    );
  }

  async sharedRunsOf(id: string): Promise<string[]> {
    const text = "select run from colosseum.shares where account = $1 order by run";
    return (await this.database.rows<{ run: string }>(text, [id])).map(({ run }) => run);
  }

  async sharerOf(run: string): Promise<string | null> {
    const [share] = await this.database.rows<{ account: string }>("select * from colosseum.shares where run = $1", [
      run,
    ]);
    return share?.account ?? null;
  }

  async report({ content, players, games, gameCount }: model.Presence): Promise<number> {
    this.hasReported = true;
    const { count } = await this.database.row<{ count: number }>(
      `with own as (
         insert into colosseum.processes values ($1, now(), $2, $3, $4, $5) on conflict (id) do update
         set seen_at = now(), content = excluded.content, game_count = excluded.game_count,
           games = excluded.games, players = excluded.players
       ), dead as (
         delete from colosseum.processes where id in (
           select id from colosseum.processes where id <> $1 and seen_at < now() - interval '1 hour' for update skip locked)
       ), stale as (
         delete from colosseum.messages where id in (
           select id from colosseum.messages where sent_at < now() - interval '30 seconds' for update skip locked)
       )
       select coalesce(sum(game_count), 0)::integer as count from colosseum.processes
       where id <> $1 and content = $2 and ${IS_ALIVE}`,
      [this.process, content, gameCount, JSON.stringify(games), JSON.stringify(players)],
    );
    return count;
  }

  async gamesElsewhere(content: string, most: number): Promise<model.LiveGame[]> {
    const rows = await this.database.rows<{ game: model.LiveGame }>(
      `select game from colosseum.processes, json_array_elements(games) game
       where id <> $1 and content = $2 and ${IS_ALIVE} order by (game->>'stage')::integer desc, game->>'id' limit $3`,
      [this.process, content, most],
    );
    return rows.map(({ game }) => game);
  }

  async players(): Promise<model.OnlinePlayer[]> {
    const rows = await this.database.rows<Pick<model.Presence, "players">>(
      `select players from colosseum.processes where ${IS_ALIVE}`,
    );
    return rows.flatMap(({ players }) => players);
  }

  send(to: string | null, message: model.Message): Promise<void> {
    return this.messages.send(to, message);
  }

  listen(listener: (message: model.Message) => void): Promise<void> {
    return this.messages.listen(listener);
  }

  async check(): Promise<void> {
    const { setting } = await this.database.row<{ setting: string }>(
      "select current_setting('transaction_read_only') as setting",
    );
    if (setting === "on") throw new StoreAway("the database is read-only");
  }

  async close(): Promise<void> {
    const { database } = this;
    await Promise.all([this.folders.emptied(), this.messages.close()]);
    // If this fails, the others stop counting the process a few seconds later.
    if (this.hasReported)
      await database.rows("delete from colosseum.processes where id = $1", [this.process]).catch(() => {});
    await database.close();
  }
}

import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { join } from "node:path";
import ssh2, { type Client, type ClientChannel, type ParsedKey } from "ssh2";
import { must } from "../../src/lib/index.js";
import { publicKeyOf } from "../../src/server/ssh/index.js";
import { newPrivateKey } from "../../src/server/ssh/keys.js";
import { Accounts } from "../../src/server/store/folder/accounts.js";
import { Documents } from "../../src/server/store/folder/documents.js";
import { addedNow, newId } from "../../src/server/store/records.js";
import { memoryStore, type Store } from "../../src/session/index.js";
import { loadRun } from "../../src/session/saved-run.js";
import type { Part } from "./parts.js";

const AT_ONCE = 10;

export interface Member {
  privateKey: string;
  part: Part;
  store: Store;
}

/** Gives each player a key and an account whose line dropped in the middle of their part. */
export async function enrol(saves: string, parts: Part[], count: number, animation: boolean): Promise<Member[]> {
  const documents = new Documents(() => {});
  const accounts = new Accounts(join(saves, "server", "accounts"), documents);
  await accounts.load();
  const members = Array.from({ length: count }, (_, index) => {
    const [privateKey, part] = [newPrivateKey(), must(parts[index % parts.length])];
    const [id, key] = [newId(), addedNow(publicKeyOf(ssh2.utils.parseKey(privateKey) as ParsedKey))];
    accounts.set(id, { name: `Bot ${accounts.records.size}`, keys: [key], dailies: [], playing: true });
    const store = accounts.storeOf(id);
    mkdirSync(must(store.pathOf("runs")), { recursive: true });
    for (const [name, pieces] of part.files) writeFileSync(must(store.pathOf(name)), Buffer.concat(pieces));
    writeFileSync(must(store.pathOf("settings.json")), JSON.stringify({ animation, watchable: false }));
    return { privateKey, part, store };
  });
  await documents.writes.emptied();
  return members;
}

/** What the server has saved for a player. */
export async function progressOf({ store, part }: Member): Promise<{ commands: number; inBattle: boolean }> {
  const [before, after] = await Promise.all(
    [memoryStore(part.files), store].map(async (each) => (await loadRun(each)).value?.save),
  );
  return { commands: (after?.steps ?? 0) - must(before).steps, inBattle: Boolean(after?.state.battle) };
}

/** One player's connection, with an 80x24 terminal. */
export class Line {
  frames = 0;
  private readonly awaiting: (() => void)[] = [];

  private constructor(
    private readonly socket: Socket,
    private readonly client: Client,
    private readonly channel: ClientChannel,
  ) {
    const wake = (): void => this.awaiting.splice(0).forEach((resolve) => resolve());
    channel.on("data", () => this.frames++).on("data", wake);
    socket.once("close", wake);
  }

  /** Returns once the game is on the screen. */
  static async open(port: number, { privateKey }: Member): Promise<Line> {
    const sock = connect({ host: "127.0.0.1", port, noDelay: true });
    const client = new ssh2.Client();
    // The cipher that OpenSSH would choose from those on offer.
    const algorithms = { cipher: ["aes128-ctr" as const] };
    await once(client.connect({ sock, username: "bot", privateKey, algorithms, strictVendor: false }), "ready");
    const channel = await new Promise<ClientChannel>((resolve, reject) =>
      client.shell({ term: "xterm-256color", cols: 80, rows: 24 }, (error, opened) =>
        error ? reject(error) : resolve(opened),
      ),
    );
    const line = new Line(sock, client, channel);
    await once(channel, "data");
    return line;
  }

  /** Settles with the next bytes, or when the line is gone. */
  nextFrame(): Promise<void> {
    return new Promise((resolve) => this.awaiting.push(resolve));
  }

  type(key: string): void {
    this.channel.write(key);
  }

  /**
   * The ms until the key's frame has arrived. The next bytes might be an earlier key's animation, so a request follows
   * the key in the same segment. Its reply comes just before the frame, which waits for the save; or, for a key that
   * saves nothing, just after it, and then the reply to a second request ends the wait.
   */
  press(key: string): Promise<number> {
    const start = performance.now();
    return new Promise((resolve, reject) => {
      const done = (): void => {
        this.channel.off("data", done);
        resolve(performance.now() - start);
      };
      this.socket.cork();
      this.channel.write(key);
      this.client.openssh_noMoreSessions(() => {
        if (this.socket.destroyed) return reject(new Error("The server closed a player's connection."));
        this.channel.once("data", done);
        setImmediate(() => this.channel.listeners("data").includes(done) && this.client.openssh_noMoreSessions(done));
      });
      this.socket.uncork();
    });
  }

  /** With no goodbye, as a lost network would. */
  async drop(): Promise<void> {
    await once(this.socket.destroy(), "close");
  }
}

export async function inTurns<T>(count: number, job: (index: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  let next = 0;
  const worker = async (): Promise<void> => {
    for (let index = next++; index < count; index = next++) results[index] = await job(index);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
  return results;
}

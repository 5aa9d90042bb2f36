import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { join } from "node:path";
import ssh2, { type Client, type ClientChannel, type ParsedKey } from "ssh2";
import { must } from "../../src/lib/index.js";
import { Accounts } from "../../src/ssh/arena/accounts.js";
import { newPrivateKey, publicKeyOf } from "../../src/ssh/wire/keys.js";
import { decode, encode, RUN_FORMAT, SETTINGS_FORMAT, type Store } from "../../src/storage/index.js";
import type { Part } from "./parts.js";

const AT_ONCE = 10;

export interface Member {
  privateKey: string;
  part: Part;
  store: Store;
}

/** Gives each player a key and an account whose line dropped in the middle of their part. */
export function enrol(saves: string, parts: Part[], count: number, animation: boolean): Member[] {
  const accounts = new Accounts(join(saves, "server", "accounts"), () => {});
  return Array.from({ length: count }, (_, index) => {
    const [privateKey, part] = [newPrivateKey(), must(parts[index % parts.length])];
    const account = accounts.create(`Bot ${accounts.size}`, publicKeyOf(ssh2.utils.parseKey(privateKey) as ParsedKey));
    accounts.change(account, { playing: true });
    const store = accounts.storeOf(account.id);
    for (const [name, text] of part.files) store.replace(name, text);
    store.replace("settings.json", encode(SETTINGS_FORMAT, { animation }));
    return { privateKey, part, store };
  });
}

/** What the server has saved for a player. */
export function progressOf({ store, part }: Member): { commands: number; inBattle: boolean } {
  const [before, after] = [part.files.get("run.json"), store.read("run.json")].map((text) => {
    const save = decode(RUN_FORMAT, text ?? "");
    return save.kind === "good" ? save.value : null;
  });
  return { commands: (after?.steps ?? 0) - must(before).steps, inBattle: Boolean(after?.state.battle) };
}

/** One player's connection, with an 80x24 terminal. */
export class Line {
  frames = 0;

  private constructor(
    private readonly socket: Socket,
    private readonly client: Client,
    private readonly channel: ClientChannel,
  ) {
    channel.on("data", () => this.frames++);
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

  type(key: string): void {
    this.channel.write(key);
  }

  /**
   * The ms until the key's frame has arrived. The next bytes might be an earlier key's animation, so a request follows
   * the key in the same segment: the server answers in order, and the reply comes just after the frame.
   */
  press(key: string): Promise<number> {
    const start = performance.now();
    return new Promise((resolve, reject) => {
      this.socket.cork();
      this.channel.write(key);
      this.client.openssh_noMoreSessions(() => {
        if (this.socket.destroyed) reject(new Error("The server closed a player's connection."));
        else resolve(performance.now() - start);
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

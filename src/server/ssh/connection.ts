import type { Socket } from "node:net";
import ssh2, { type Algorithms, type Connection as Client, type ParsedKey } from "ssh2";
import { Connection, type ConnectionOptions, LOGGED, type Session } from "../transport/index.js";
import { authenticate, type Login } from "./auth.js";
import { hearRequests, type SshRequest } from "./request.js";

/** Only what is cheap: a large Diffie-Hellman group stalls everyone, and zlib takes more memory than a game. */
const ALGORITHMS: Algorithms = {
  // Dropbear guesses the first of these. If its guess is right, ssh2 drops the packet and both sides wait for ever.
  kex: ["curve25519-sha256@libssh.org", "curve25519-sha256", "ecdh-sha2-nistp256"],
  cipher: ["aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes256-ctr"],
  hmac: ["hmac-sha2-256-etm@openssh.com", "hmac-sha2-256", "hmac-sha2-512"],
  compress: ["none"],
};

const MOST_LOGIN_REQUESTS = 30;
/** At once, for a client that shares one connection among its commands. */
const MOST_SESSIONS = 4;
/** ssh2 would cut output into packets of any size that a client names, and into those of size 0 for ever. */
const SMALLEST_PACKET = 1024;

export class SshConnection extends Connection {
  private readonly login: Login = { key: null, offeredKey: false };

  constructor(socket: Socket, options: ConnectionOptions, hostKey: ParsedKey) {
    super(socket, options);
    // A server of its own is the one way to know which client ssh2 has made of this socket.
    const config = { hostKeys: [{ key: hostKey }], algorithms: ALGORITHMS, ident: "colosseum" };
    new ssh2.Server(config, (client) => this.greet(client)).injectSocket(socket);
  }

  private greet(client: Client): void {
    let requests = 0;
    let channels = 0;
    this.meter();
    client.on("error", (error: Error & { level?: string; code?: unknown }) => {
      const hungUp = error.level === "socket" || error.level === "client-timeout" || error.code !== undefined;
      if (!hungUp) this.log("bad-protocol", { error: error.message.slice(0, LOGGED) });
      if (hungUp) this.socket.destroy();
      else this.drop("bad-protocol");
    });
    client.on("authentication", (request) => {
      if (++requests > MOST_LOGIN_REQUESTS) this.drop("auth-failed");
      else authenticate(request, this.login);
    });
    client.on("session", (accept, reject) => {
      if (channels >= MOST_SESSIONS || !this.isWelcome) return reject();
      channels++;
      const channel = accept();
      let session: Session | undefined;
      channel.once("close", () => {
        channels--;
        if (session) this.forget(session);
      });
      hearRequests(channel, this.limits, {
        start: (request) => (session = this.begin(request)),
        resize: (window) => session && this.resize(session, window),
      });
    });
  }

  private begin({ channel, ...request }: SshRequest): Session | undefined {
    if ((channel.outgoing as { packetSize: number }).packetSize < SMALLEST_PACKET)
      return void this.drop("bad-protocol");
    for (const stream of [channel, channel.stderr]) stream.on("error", () => this.drop("error"));
    const close = (exitCode: number): void => {
      channel.exit(exitCode);
      channel.end();
    };
    const { key, offeredKey } = this.login;
    return this.start({
      ...request,
      channel: { input: channel, output: channel, errors: channel.stderr, close },
      key,
      hasUnusedKey: offeredKey && !key,
    });
  }
}

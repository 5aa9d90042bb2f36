import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import ssh2, { type ParsedKey } from "ssh2";
import { WebSocket } from "ws";
import { must, sum } from "../../src/lib/index.js";
import { openFolder } from "../../src/server/index.js";
import { publicKeyOf } from "../../src/server/ssh/index.js";
import { credentialOf, newToken } from "../../src/server/web/cookies.js";
import type { ToPage } from "../../src/server/web/protocol.js";
import { Line, type Member, progressOf } from "../load/crowd.js";
import type { Arena } from "../load/server.js";

const KEY_EVERY_MS = 10;

interface Player {
  frames: number;
  type(key: string): void;
  drop(): Promise<void>;
}

/** Lets a browser into each member's account, before the server starts. Gives their cookies. */
export async function giveCookies(saves: string, members: Member[]): Promise<Map<Member, string>> {
  const store = await openFolder(join(saves, "server"), () => {});
  const cookies = new Map<Member, string>();
  for (const member of members) {
    const token = newToken();
    const account = await store.account(publicKeyOf(ssh2.utils.parseKey(member.privateKey) as ParsedKey));
    await store.addKey(must(account).id, credentialOf("browser", token));
    cookies.set(member, `colosseum-browser=${token}`);
  }
  await store.close();
  return cookies;
}

export async function openPage(port: number, cookie: string): Promise<Player> {
  const headers = { cookie, origin: `http://127.0.0.1:${port}` };
  const socket = new WebSocket(`ws://127.0.0.1:${port}/play?size=80x24`, { headers });
  let at = 0;
  const player: Player = {
    frames: 0,
    type: (text) => socket.send(JSON.stringify({ type: "keys", text, at })),
    drop: async () => void (socket.terminate(), await once(socket, "close")),
  };
  socket.on("message", (data: Buffer, isFrame) => {
    const message = isFrame ? null : (JSON.parse(String(data)) as ToPage);
    if (isFrame) player.frames++;
    else if (message?.type === "beat") at = message.at;
  });
  while (player.frames === 0) await once(socket, "message");
  return player;
}

export const openTerminal = (arena: Arena, member: Member): Promise<Player> => Line.open(arena.port, member);

/** The server's ms of CPU for each key, as the members press theirs in turn. Throws unless each was played and saved. */
export async function keyCost(
  arena: Arena,
  members: Member[],
  open: (member: Member) => Promise<Player>,
): Promise<number> {
  const players = await Promise.all(members.map(open));
  await sleep(300);
  const before = await arena.usage();
  for (const index of must(members[0]).part.keys.keys()) {
    for (const [place, player] of players.entries()) {
      const { frames } = player;
      player.type(must(members[place]?.part.keys[index]));
      do await sleep(KEY_EVERY_MS);
      while (player.frames === frames);
    }
  }
  const after = await arena.usage();
  await Promise.all(players.map((player) => player.drop()));
  await arena.emptied();
  const keys = sum(members, ({ part }) => part.keys.length);
  const played = sum(await Promise.all(members.map(progressOf)), ({ commands }) => commands);
  if (played !== keys) throw new Error(`${keys} keys were pressed, and ${played} saved.`);
  return (after.cpuMs - before.cpuMs) / keys;
}

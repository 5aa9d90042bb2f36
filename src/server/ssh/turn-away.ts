import type { Socket } from "node:net";

const DISCONNECT = 1;
const TOO_MANY_CONNECTIONS = 12;
const LINGER_MS = 1000;
const MOST_LINGERING = 64;

let lingering = 0;

/** A client prints the reason only if it gets to read it, which closing at once would prevent. */
export function turnAway(socket: Socket, reason: string): void {
  if (lingering >= MOST_LINGERING) return void socket.destroy();
  lingering++;
  const timer = setTimeout(() => socket.destroy(), LINGER_MS).unref();
  socket.once("close", () => {
    clearTimeout(timer);
    lingering--;
  });
  socket.resume().end(Buffer.concat([Buffer.from("SSH-2.0-colosseum\r\n"), disconnectPacket(reason)]));
}

/** RFC 4253, sections 6 and 11.1. Before keys are agreed a packet goes in the clear. */
function disconnectPacket(reason: string): Buffer {
  const text = Buffer.from(reason);
  const unpadded = 18 + text.length;
  const padding = 4 + ((8 - ((unpadded + 4) % 8)) % 8);
  const packet = Buffer.alloc(unpadded + padding);
  packet.writeUInt32BE(packet.length - 4, 0);
  packet.writeUInt8(padding, 4);
  packet.writeUInt8(DISCONNECT, 5);
  packet.writeUInt32BE(TOO_MANY_CONNECTIONS, 6);
  packet.writeUInt32BE(text.length, 10);
  text.copy(packet, 14);
  return packet;
}

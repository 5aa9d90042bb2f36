import type { Socket } from "node:net";
import ipaddr from "ipaddr.js";
import type { Limits } from "../limits.js";

export type Refusal = "full" | "address-full";

const DISCONNECT = 1;
const TOO_MANY_CONNECTIONS = 12;
const LINGER_MS = 1000;
const MOST_LINGERING = 64;

/** Counts connections, and turns away those past a limit before any cryptography is spent on them. */
export class ConnectionLimiter {
  private readonly inside = new Map<string, number>();
  private total = 0;
  private lingering = 0;

  constructor(private readonly limits: Limits) {}

  /** Counts the socket until it closes, or says why not. */
  admit(socket: Socket): Refusal | null {
    const origin = originOf(socket.remoteAddress ?? "");
    if (this.total >= this.limits.maxConnections) return "full";
    if ((this.inside.get(origin) ?? 0) >= this.limits.maxPerAddress) return "address-full";
    this.count(origin, 1);
    socket.once("close", () => this.count(origin, -1));
    return null;
  }

  /** A client prints the reason only if it gets to read it, which closing at once would prevent. */
  turnAway(socket: Socket, reason: string): void {
    if (this.lingering >= MOST_LINGERING) return void socket.destroy();
    this.lingering++;
    const timer = setTimeout(() => socket.destroy(), LINGER_MS).unref();
    socket.once("close", () => {
      clearTimeout(timer);
      this.lingering--;
    });
    socket.resume().end(Buffer.concat([Buffer.from("SSH-2.0-colosseum\r\n"), disconnectPacket(reason)]));
  }

  private count(origin: string, change: number): void {
    const count = (this.inside.get(origin) ?? 0) + change;
    if (count > 0) this.inside.set(origin, count);
    else this.inside.delete(origin);
    this.total += change;
  }
}

/** An IPv4 address, or the first half of an IPv6 one: a subscriber is given all of the second half. */
export function originOf(address: string): string {
  return ipaddr.isValid(address) ? ipaddr.process(address).toByteArray().slice(0, 8).join(".") : address;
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

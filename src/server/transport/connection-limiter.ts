import type { Socket } from "node:net";
import ipaddr from "ipaddr.js";
import type { Limits } from "../limits.js";

export type Refusal = "full" | "address-full";

/** Counts connections, and turns away those past a limit before any cryptography is spent on them. */
export class ConnectionLimiter {
  private readonly inside = new Map<string, number>();
  private total = 0;

  constructor(private readonly limits: Limits) {}

  /** Counts the socket until it closes, or says why not. */
  admit(socket: Socket, address: string): Refusal | null {
    const origin = originOf(address);
    if (this.total >= this.limits.maxConnections) return "full";
    if ((this.inside.get(origin) ?? 0) >= this.limits.maxPerAddress) return "address-full";
    this.count(origin, 1);
    socket.once("close", () => this.count(origin, -1));
    return null;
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

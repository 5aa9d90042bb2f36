import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export interface SlowLine {
  port: number;
  /** Towards the browser, headers included. */
  bytes: number;
  close(): void;
}

/** Relays to a port on loopback as a distant network would. Its connections share the bandwidth, and each costs a round trip to open. */
export async function slowLine(port: number, bitsPerSecond: number, roundTripMs: number): Promise<SlowLine> {
  let freeAt = 0;
  const carry = (from: Socket, to: Socket, arrival: (bytes: number) => number): void => {
    let last = Promise.resolve();
    const inOrder = (at: number, action: () => unknown): void => {
      last = last.then(() => sleep(Math.max(0, at - performance.now()))).then(() => void action());
    };
    from.on("data", (bytes) => inOrder(arrival(bytes.length), () => to.write(bytes)));
    from.on("error", () => {}).on("close", () => inOrder(0, () => to.end()));
  };
  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    const openAt = performance.now() + roundTripMs;
    carry(near, far, () => Math.max(openAt, performance.now()) + roundTripMs / 2);
    carry(far, near, (bytes) => {
      line.bytes += bytes;
      freeAt = Math.max(freeAt, performance.now()) + (8000 * bytes) / bitsPerSecond;
      return freeAt + roundTripMs / 2;
    });
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const line = { port: (relay.address() as AddressInfo).port, bytes: 0, close: () => void relay.close() };
  return line;
}

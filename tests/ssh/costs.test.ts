import type { Socket } from "node:net";
import { Writable } from "node:stream";
import { afterEach, expect, test, vi } from "vitest";
import { Outbox } from "../../src/server/transport/outbox.js";
import { startStopwatch } from "../../src/server/transport/stopwatch.js";

afterEach(() => void vi.restoreAllMocks());

test("the parts of one packet reach the network together", () => {
  const segments: number[] = [];
  const socket = new Writable({ writev: (parts, done) => (segments.push(parts.length), done()) });
  const channel = new Writable({
    write(bytes, _, done) {
      for (const part of ["length", bytes, "mac"]) socket.write(part);
      done();
    },
  });
  new Outbox(channel, socket as Socket, 1024).write("frame");
  expect(segments).toEqual([3]);
});

test("a connection pays for its work, but not for waiting on a disk", () => {
  let [now, cpu] = [1e9, 0];
  vi.spyOn(performance, "now").mockImplementation(() => now);
  vi.spyOn(process, "cpuUsage").mockImplementation(() => ({ user: cpu * 1000, system: 0 }));
  const charged = (working: number, waiting: number) => {
    now += 100;
    const stop = startStopwatch();
    cpu += working;
    now += working + waiting;
    return stop();
  };
  expect([charged(1, 0), charged(400, 0), charged(2, 600)]).toEqual([1, 400, 2]);
});

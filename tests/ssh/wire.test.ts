import { EventEmitter } from "node:events";
import { PassThrough, Writable } from "node:stream";
import { afterEach, expect, test, vi } from "vitest";
import { originOf } from "../../src/server/transport/connection-limiter.js";
import { Keyboard } from "../../src/server/transport/keyboard.js";
import { Outbox } from "../../src/server/transport/outbox.js";
import { TokenBucket } from "../../src/server/transport/token-bucket.js";
import { detectCapabilities, startGame, Terminal } from "../../src/ui/index.js";
import { playerOn } from "../support/play.js";

afterEach(() => void vi.useRealTimers());

test.each([
  ["::ffff:192.0.2.7", "192.0.2.7", true],
  ["192.0.2.7", "192.0.2.8", false],
  ["2001:db8:0:1:aaaa:bbbb:cccc:dddd", "2001:db8:0:1::9", true],
  ["2001:db8::9", "2001:db8:0:1::9", false],
])("%s and %s count as one origin: %s", (a, b, same) => expect(originOf(a) === originOf(b)).toBe(same));

test("a connection that has had its share of the processor waits, and then gets every key in order", async () => {
  vi.useFakeTimers();
  const [source, share] = [new PassThrough(), new TokenBucket(100, 500)];
  const work = (job: () => void) => (job(), share.spend(300));
  const keyboard = new Keyboard(source, { rate: 4096, work, overdue: () => share.wait, flooded: expect.unreachable });
  let heard = "";
  keyboard.on("data", (keys) => (heard += keys));
  const keys = "0123456789".repeat(10);
  source.write(keys);
  await vi.advanceTimersByTimeAsync(900);
  expect(heard).toBe(keys.slice(0, 64));
  await vi.advanceTimersByTimeAsync(4000);
  expect(heard).toBe(keys);
});

test.each(["window", "network"])(
  "no frames pile up behind a stalled %s, and the latest follows it",
  async (stalled) => {
    let [release, sent, stuck] = [() => {}, "", true];
    const socket = Object.assign(new EventEmitter(), {
      writableNeedDrain: stalled === "network",
      cork() {},
      uncork() {},
    });
    const channel = new Writable({
      write(bytes, _, done) {
        sent += bytes;
        if (stuck && stalled === "window") release = done;
        else done();
      },
    });
    const [input, output] = [new EventEmitter(), new Outbox(channel, socket as never, 8192)];
    const capabilities = detectCapabilities({ LANG: "C.UTF-8" });
    const game = startGame({
      terminal: new Terminal({ input, output, columns: 80, rows: 24, capabilities } as never),
      player: await playerOn(),
    });
    for (let n = 0; n < 200; n++) input.emit("data", "\f");
    input.emit("data", "?");
    expect(output.writableLength).toBeLessThan(2 * 8192);
    expect(output.waitingSince).not.toBeNull();

    await new Promise(setImmediate);
    [stuck, socket.writableNeedDrain] = [false, false];
    release();
    socket.emit("drain");
    await vi.waitFor(() => expect(sent).toContain("Esc"));
    expect(output.waitingSince).toBeNull();
    game.quit();
  },
);

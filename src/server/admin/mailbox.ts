// A folder has room for one process, so a running server carries out the operator's requests itself. They go as files:
// that needs no port, works on every system, and is open to just those who could edit the folder anyway.

import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode, reasonOf } from "../../lib/index.js";
import { randomHex } from "../../session/index.js";
import { ServeError } from "../errors.js";
import { faultOf, type Log } from "../log.js";
import { openFolder, StoreAway, type WorldStore } from "../store/index.js";
import { type AdminReply, type AdminRequest, carryOut } from "./requests.js";

const LOOK_MS = 200;
const REPLY_MS = 20;
/** After this long without a taker, the folder's lock is tried again: it may have been another operator's. */
const TAKE_MS = 1000;
const TRIES = 10;
const WORK_MS = 60_000;

type Letter = { reply: AdminReply } | { error: string };

/** For the server. Returns the way to stop. */
export function answerRequests(dir: string, store: WorldStore, log: Log): () => void {
  const box = join(dir, "admin");
  try {
    // What is left there was asked of an earlier server, by someone who has stopped waiting.
    rmSync(box, { recursive: true, force: true });
    mkdirSync(box, { mode: 0o700 });
  } catch (error) {
    log("cannot-write", { file: box, reason: reasonOf(error) });
  }
  const answer = async (stem: string): Promise<void> => {
    const text = readFileSync(`${stem}.request`, "utf8");
    if (!take(`${stem}.request`)) return;
    const request = JSON.parse(text) as AdminRequest;
    const letter = await carryOut(store, request).then(
      (reply) => ({ reply }),
      (error: unknown) => ({ error: reasonOf(error) }),
    );
    log("admin", { command: request.command, account: "reply" in letter ? letter.reply.account?.id : null });
    post(`${stem}.reply`, letter);
  };
  const timer = setInterval(() => {
    for (const name of existsSync(box) ? readdirSync(box) : []) {
      const [, stem] = /^(\w+)\.request$/.exec(name) ?? [];
      if (stem) answer(join(box, stem)).catch((error: unknown) => log("fault", { error: faultOf(error) }));
    }
  }, LOOK_MS).unref();
  return () => clearInterval(timer);
}

/** For the operator, whether or not a server has the folder. Throws `ServeError` or `StoreAway`. */
export async function requestOfFolder(dir: string, request: AdminRequest, log: Log): Promise<AdminReply> {
  for (let tries = 1; ; tries++) {
    try {
      const store = await openFolder(dir, log);
      return await carryOut(store, request).finally(() => store.close());
    } catch (error) {
      if (!(error instanceof ServeError) || error.code !== "busy") throw error;
      const letter = await ask(join(dir, "admin"), request);
      if (letter && "error" in letter) throw new StoreAway(letter.error);
      if (letter) return letter.reply;
      if (tries === TRIES) throw new ServeError("no-answer", dir, error.detail);
    }
  }
}

/** Null if nobody took the request, which is then withdrawn. */
async function ask(box: string, request: AdminRequest): Promise<Letter | null> {
  if (!existsSync(box)) return sleep(TAKE_MS, null);
  const [stem, start] = [join(box, randomHex(16)), performance.now()];
  post(`${stem}.request`, request);
  while (!existsSync(`${stem}.reply`)) {
    const waited = performance.now() - start;
    if (waited > TAKE_MS && take(`${stem}.request`)) return null;
    if (waited > WORK_MS) return { error: "the server took the request, and gave no reply" };
    await sleep(REPLY_MS);
  }
  const letter = JSON.parse(readFileSync(`${stem}.reply`, "utf8")) as Letter;
  take(`${stem}.reply`);
  return letter;
}

/** The server's user must be able to read what root has asked; the folder around it keeps others out. */
function post(file: string, value: AdminRequest | Letter): void {
  writeFileSync(`${file}.part`, JSON.stringify(value));
  chmodSync(`${file}.part`, 0o644);
  renameSync(`${file}.part`, file);
}

/** Of two that take a file, one gets it. */
function take(file: string): boolean {
  try {
    unlinkSync(file);
    return true;
  } catch (error) {
    if (errorCode(error) === "ENOENT") return false;
    throw error;
  }
}

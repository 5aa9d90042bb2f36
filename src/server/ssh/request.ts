import type { ServerChannel, Session } from "ssh2";
import { clamp } from "../../lib/index.js";
import type { Limits } from "../limits.js";
import type { Window } from "../transport/index.js";

/** All that a client's environment may say. The values are only ever matched against patterns. */
const HEARD = ["LANG", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "NO_COLOR", "COLORTERM", "COLORFGBG"];
const LONGEST_VALUE = 100;
/** Terminals from before Unicode. */
const SEVEN_BIT = /^(vt\d|dumb|ansi)/;

/** What a client has asked for. */
export interface SshRequest {
  channel: ServerChannel;
  /** Empty for a shell. */
  command: string;
  env: Record<string, string>;
  /** Null without a terminal. */
  window: Window | null;
}

export interface RequestListener {
  start(call: SshRequest): void;
  resize(window: Window): void;
}

/** ssh2 refuses each request that nothing listens for: subsystems, file transfer, X11, agents and signals. */
export function hearRequests(session: Session, limits: Limits, listener: RequestListener): void {
  const env: Record<string, string> = {};
  let window: Window | null = null;
  let started = false;
  // A size of 0 means "unknown", which the terminal takes as the usual one.
  const fit = ({ cols, rows }: { cols: number; rows: number }): Window => ({
    columns: clamp(cols, 0, limits.maxColumns),
    rows: clamp(rows, 0, limits.maxRows),
  });
  const start = (channel: ServerChannel | undefined, command: string): void => {
    if (!channel) return;
    started = true;
    // Many clients, Windows's among them, send no locale, and nearly all of them speak UTF-8.
    if (!SEVEN_BIT.test(env.TERM ?? "")) env.LANG ||= "C.UTF-8";
    listener.start({ channel, command, env, window });
  };

  // `accept` is missing from a request that wants no reply.
  session.on("env", (accept, _, { key, val }) => {
    if (!started && HEARD.includes(key)) env[key] = val.slice(0, LONGEST_VALUE);
    accept?.();
  });
  session.on("pty", (accept, _, info) => {
    if (started) return;
    env.TERM = (info as { term?: string }).term?.slice(0, LONGEST_VALUE) ?? "";
    window = fit(info);
    accept?.();
  });
  session.on("window-change", (_accept, _reject, info) => {
    if (window) listener.resize((window = fit(info)));
  });
  session.on("shell", (accept) => start(accept(), ""));
  session.on("exec", (accept, _, { command }) => start(accept(), command));
}

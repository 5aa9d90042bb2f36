import { printable } from "../../lib/index.js";
import type { Score } from "../../session/index.js";
import { type Account, DAY_MS, isId, type OnlinePlayer, type WorldStore } from "../store/index.js";
import { issueCode, spellingFlaw, tidyName } from "../world/index.js";

export const LONGEST_ANNOUNCEMENT = 200;
/** The code has to travel by mail or chat. */
export const RECOVERY_HOURS = DAY_MS / 3_600_000;

/** `account` is a name or an id. */
type AccountRequest =
  | { command: "ban"; account: string; reason: string }
  | { command: "rename"; account: string; name: string }
  | { command: "unban" | "remove-account" | "recover"; account: string };

export type AdminRequest =
  | AccountRequest
  | { command: "who" }
  | { command: "announce"; text: string }
  | { command: "remove-score"; run: string };

export interface AdminReply {
  flaw?: "no-account" | "no-score" | "name-length" | "name-letters" | "name-taken" | "text-length";
  /** As it was before the request. */
  account?: Pick<Account, "id" | "name">;
  players?: OnlinePlayer[];
  /** Of the account that was named in place of a run. */
  scores?: Score[];
  name?: string;
  code?: string;
}

/** The store tells the processes of each change, and they act on it. */
export async function carryOut(store: WorldStore, request: AdminRequest): Promise<AdminReply> {
  switch (request.command) {
    case "who":
      return { players: (await store.players()).toSorted((a, b) => a.since.localeCompare(b.since)) };
    case "announce": {
      const text = printable(request.text.replace(/\s+/g, " ")).trim();
      if (text === "" || text.length > LONGEST_ANNOUNCEMENT) return { flaw: "text-length" };
      await store.send(null, { type: "announce", text });
      return { players: await store.players() };
    }
    case "remove-score": {
      if (await store.removeScore(request.run.trim().toLowerCase())) return {};
      const account = await find(store, request.run);
      return { flaw: "no-score", ...(account && { account, scores: await store.scoresOf(account.id) }) };
    }
    default: {
      const account = await find(store, request.account);
      return account ? { account, ...(await change(store, account.id, request)) } : { flaw: "no-account" };
    }
  }
}

async function find(store: WorldStore, typed: string): Promise<AdminReply["account"]> {
  const name = tidyName(typed);
  const account = (isId(name) ? await store.account({ id: name }) : null) ?? (await store.account({ name }));
  return account ? { id: account.id, name: account.name } : undefined;
}

async function change(store: WorldStore, id: string, request: AccountRequest): Promise<AdminReply> {
  switch (request.command) {
    case "ban":
      await store.setBan(id, { reason: request.reason, at: new Date().toISOString() });
      return {};
    case "unban":
      await store.setBan(id, null);
      return {};
    case "remove-account":
      await store.remove(id);
      return {};
    case "recover":
      return { code: await issueCode(store, id, RECOVERY_HOURS * 60) };
    case "rename": {
      const name = tidyName(request.name);
      const flaw = spellingFlaw(name) ?? ((await store.rename(id, name)) ? null : "taken");
      return flaw ? { flaw: `name-${flaw}` } : { name };
    }
  }
}

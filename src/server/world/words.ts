import type { Translator } from "../../text/index.js";
import type { Credential, Session } from "../transport/index.js";
import type { AccountKey } from "./accounts.js";
import { type World, MOST_KEYS } from "./world.js";
import { CODE_MINUTES, looksLikeCode } from "./codes.js";
import { NAME_WIDTH } from "./names.js";
import type { Seat } from "./seat.js";

/** Someone with a key, who may or may not have an account yet. Each `try` gives a complaint, or null once it is done. */
export interface Applicant {
  world: World;
  session: Session;
  key: Credential;
}

export function tryName(t: Translator, { world, session, key }: Applicant, typed: string): string | null {
  const flaw = world.name(session, key, typed);
  return flaw && t(`server.name.${flaw}`, NAME_WIDTH);
}

export function tryCode(t: Translator, { world, session, key }: Applicant, typed: string): string | null {
  const flaw = world.join(session, key, typed);
  return flaw && t(`server.code.${flaw}`, { minutes: CODE_MINUTES, most: MOST_KEYS });
}

export function tryNameOrCode(t: Translator, applicant: Applicant, typed: string): string | null {
  // The same key may have got its account on another connection while this one was being asked.
  if (applicant.world.accounts.withKey(applicant.key)) return null;
  return (looksLikeCode(typed) ? tryCode : tryName)(t, applicant, typed);
}

export function seatName(t: Translator, { account, number }: Seat): string {
  return account ? t.plain(account.name) : t("server.guest.name", { number });
}

export function greetingOf(t: Translator, { account }: Seat): string {
  return account ? t("server.greeting", { name: account.name }) : t("server.guest.greeting");
}

export function describeKey(t: Translator, key: AccountKey, inUse: Credential | null): string {
  const facts = { type: key.type.replace(/^ssh-|-sha2.*/g, ""), date: key.addedAt.slice(0, 10) };
  return t(key.fingerprint === inUse?.fingerprint ? "server.keys.this" : "server.keys.other", facts);
}

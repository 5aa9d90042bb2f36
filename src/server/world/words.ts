import type { WaitingRun } from "../../session/index.js";
import { nameOf, type Translator, type Voice } from "../../text/index.js";
import { type AccountKey, type LiveGame, StoreAway } from "../store/index.js";
import type { Credential, Session } from "../transport/index.js";
import { CODE_MINUTES, looksLikeCode } from "./codes.js";
import { NAME_WIDTH } from "./names.js";
import type { Seat } from "./seat.js";
import { isBrowser, isSignIn, MOST_KEYS, type World } from "./world.js";

/** Someone with a key, who may or may not have an account yet. Each `try` gives a complaint, or null once it is done. */
export interface Applicant {
  world: World;
  session: Session;
  key: Credential;
}

/** What the work gives, or `otherwise` if the store is away. */
export function unlessAway<T, U>(work: Promise<T>, otherwise: U): Promise<T | U> {
  return work.catch((error: unknown) => {
    if (error instanceof StoreAway) return otherwise;
    throw error;
  });
}

export function tryName(t: Translator, { world, session, key }: Applicant, typed: string): Promise<string | null> {
  const complaint = world.name(session, key, typed).then((flaw) => flaw && t(`server.name.${flaw}`, NAME_WIDTH));
  return unlessAway(complaint, t("server.away"));
}

export function tryCode(t: Translator, { world, session, key }: Applicant, typed: string): Promise<string | null> {
  const facts = { minutes: CODE_MINUTES, most: MOST_KEYS };
  const complaint = world.join(session, key, typed).then((flaw) => flaw && t(`server.code.${flaw}`, facts));
  return unlessAway(complaint, t("server.away"));
}

export async function tryNameOrCode(t: Translator, applicant: Applicant, typed: string): Promise<string | null> {
  // The same key may have got its account on another connection while this one was being asked.
  const known = await unlessAway(applicant.world.accountOf(applicant.key), "away");
  if (known) return known === "away" ? t("server.away") : null;
  return (looksLikeCode(typed) ? tryCode : tryName)(t, applicant, typed);
}

export function playerName(t: Translator, { name, number }: Pick<LiveGame, "name" | "number">): string {
  return name === null ? t("server.guest.name", { number }) : t.plain(name);
}

export function greetingOf(t: Translator, { account }: Seat): string {
  return account ? t("server.greeting", { name: account.name }) : t("server.guest.greeting");
}

export function describeKey(t: Translator, key: AccountKey, inUse: Credential | null): string {
  const facts = { type: key.type.replace(/^ssh-|-sha2.*/g, ""), date: key.addedAt.slice(0, 10) };
  const which = key.fingerprint === inUse?.fingerprint ? "this" : "other";
  if (isSignIn(key)) return t("server.keys.sign-in", facts);
  return t(isBrowser(key) ? `server.keys.${which}-browser` : `server.keys.${which}`, facts);
}

export function describeWaiting(say: Voice, { party, stage }: WaitingRun): string {
  const { t } = say;
  const heroes = party.map(({ kind, troop }) => (kind ? nameOf(say, "heroes", kind) : t(`terms.troop.${troop}`)));
  return t("server.waiting.run", { heroes: heroes.join(", "), stage });
}

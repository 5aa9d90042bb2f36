import { createHash, randomInt } from "node:crypto";
import type { WorldStore } from "../store/index.js";

export const CODE_MINUTES = 10;

/** Digits, so that no input method gets in the way and no name can be taken for one. */
export function looksLikeCode(typed: string): boolean {
  return /^[\d\s-]+$/.test(typed);
}

/** A one-time code that lets a key into the account. It cancels the account's last. */
export async function issueCode(store: WorldStore, account: string, minutes = CODE_MINUTES): Promise<string> {
  const code = Array.from({ length: 3 }, () => String(randomInt(10_000)).padStart(4, "0")).join("-");
  await store.setCode(account, hashOfCode(code), new Date(Date.now() + minutes * 60_000));
  return code;
}

export function hashOfCode(typed: string): string {
  return createHash("sha256").update(typed.replace(/[\s-]/g, "")).digest("hex");
}

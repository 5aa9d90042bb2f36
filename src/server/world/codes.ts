import { randomInt } from "node:crypto";

export const CODE_MINUTES = 10;

/** Digits, so that no input method gets in the way and no name can be taken for one. */
export function looksLikeCode(typed: string): boolean {
  return /^[\d\s-]+$/.test(typed);
}

/** One-time codes, each of which lets a key into one account. They do not outlive the process. */
export class Codes {
  private readonly open = new Map<string, { account: string; expires: number }>();

  /** Cancels the account's last code. */
  issue(account: string): string {
    this.cancel(account);
    const groups = Array.from({ length: 3 }, () => String(randomInt(10_000)).padStart(4, "0"));
    this.open.set(groups.join(""), { account, expires: Date.now() + CODE_MINUTES * 60_000 });
    return groups.join("-");
  }

  cancel(account: string): void {
    for (const [code, entry] of this.open) {
      if (entry.account === account || entry.expires <= Date.now()) this.open.delete(code);
    }
  }

  /** Uses the code up, and gives its account's id. */
  redeem(typed: string): string | null {
    const code = typed.replace(/[\s-]/g, "");
    const entry = this.open.get(code);
    this.open.delete(code);
    return entry && entry.expires > Date.now() ? entry.account : null;
  }
}

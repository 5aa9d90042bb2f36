import type { Command } from "commander";
import { addressList, GOOGLE, isIssuer, parseOrigin, type WebSettings } from "../server/index.js";
import type { Translator } from "../text/index.js";
import { badUsage } from "./failure.js";
import { wholeNumber } from "./flags.js";
import { addressRanges } from "./store-flags.js";

export interface WebFlags {
  http?: number;
  publicUrl?: string;
  trustProxy?: string[];
}

export function addWebFlags(command: Command, t: Translator): void {
  const origin = (value: string): string => {
    const parsed = parseOrigin(value);
    if (parsed === null) throw badUsage(t("web.flag.bad-url", { value }));
    return parsed;
  };
  command
    .option("--http <port>", t("web.flag.http"), wholeNumber(t, "--http", 0, 65_535))
    .option("--public-url <url>", t("web.flag.public-url"), origin)
    .option("--trust-proxy <addresses>", t("web.flag.trust-proxy"), addressRanges(t, "--trust-proxy"));
}

/** Null without --http. */
export function webSettingsOf({ http, publicUrl, trustProxy }: WebFlags, t: Translator): WebSettings | null {
  if (http !== undefined)
    return { port: http, publicUrl: publicUrl ?? null, isProxy: addressList(trustProxy ?? []), signIn: signInOf(t) };
  if (publicUrl ?? trustProxy)
    throw badUsage(t("web.flag.needs-http", { flag: publicUrl ? "--public-url" : "--trust-proxy" }));
  return null;
}

function signInOf(t: Translator): WebSettings["signIn"] {
  const [clientId, clientSecret, issuer] = ["CLIENT_ID", "CLIENT_SECRET", "ISSUER"].map((name) =>
    process.env[`COLOSSEUM_OIDC_${name}`]?.trim(),
  );
  if (!clientId && !clientSecret) return null;
  if (!clientId || !clientSecret)
    throw badUsage(t("web.flag.half-client", { name: `COLOSSEUM_OIDC_CLIENT_${clientId ? "SECRET" : "ID"}` }));
  if (issuer && !isIssuer(issuer)) throw badUsage(t("web.flag.bad-issuer", { value: issuer }));
  if (!(process.features as { require_module?: boolean }).require_module) throw badUsage(t("web.flag.old-node"));
  return { clientId, clientSecret, issuer: issuer || GOOGLE };
}

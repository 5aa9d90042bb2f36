// What an operator says of the web site. Apart from the rest, so that reading flags loads none of its libraries.

export const GOOGLE = "https://accounts.google.com";

export interface SignInSettings {
  issuer: string;
  clientId: string;
  clientSecret: string;
}

export interface WebSettings {
  port: number;
  /** The origin that players type. Without it, each request's own host is taken. */
  publicUrl: string | null;
  /** Whether its word is taken for a client's address. */
  isProxy(address: string): boolean;
  signIn: SignInSettings | null;
}

/** Null unless it is a web address with nothing after its host and port. */
export function parseOrigin(text: string): string | null {
  const url = URL.canParse(text) ? new URL(text) : null;
  return url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/` ? url.origin : null;
}

/** A secret goes to the issuer, so only one on this machine may do without HTTPS. */
export function isIssuer(text: string): boolean {
  const url = URL.canParse(text) ? new URL(text) : null;
  return (
    url?.protocol === "https:" || (url?.protocol === "http:" && /^(localhost|127\.0\.0\.1|\[::1\])$/.test(url.hostname))
  );
}

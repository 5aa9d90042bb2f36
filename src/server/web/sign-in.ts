import type * as Oidc from "openid-client";
import { isObject } from "../../lib/index.js";
import type { Credential } from "../transport/index.js";
import { credentialOf } from "./cookies.js";
import { GOOGLE, type SignInSettings } from "./settings.js";

const TIMEOUT_SECONDS = 10;
const DISCOVERY_LASTS_MS = 3_600_000;

export class SignInError extends Error {
  constructor(
    readonly code: "refused" | "stale" | "down" | "invalid",
    detail: string,
  ) {
    super(detail);
  }
}

/** An OpenID Connect provider, asked by the code flow with PKCE. It is first contacted when someone signs in. */
export class Issuer {
  /** For the button. */
  readonly name: string;
  private discovered: { config: Oidc.Configuration; at: number } | null = null;

  /** The library is an ES module, which the bundle can load only from Node 20.19 on; so it is left alone unless needed. */
  static async load(settings: SignInSettings): Promise<Issuer> {
    return new Issuer(await import("openid-client"), settings);
  }

  private constructor(
    private readonly oidc: typeof Oidc,
    private readonly settings: SignInSettings,
  ) {
    this.name = this.isGoogle ? "Google" : new URL(settings.issuer).hostname;
  }

  /** Where to send the browser, and what it must bring back in a cookie. Throws `SignInError`. */
  async begin(callback: string): Promise<{ url: string; secrets: string }> {
    const { oidc } = this;
    const [state, nonce, verifier] = [oidc.randomState(), oidc.randomNonce(), oidc.randomPKCECodeVerifier()];
    const url = oidc.buildAuthorizationUrl(await this.discover(), {
      redirect_uri: callback,
      scope: "openid",
      state,
      nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
      code_challenge_method: "S256",
      // Google would otherwise sign the same person straight back in.
      ...(this.isGoogle && { prompt: "select_account" }),
    });
    return { url: url.href, secrets: [state, nonce, verifier].join(".") };
  }

  /** Who has signed in, by issuer and `sub` alone. Throws `SignInError`. */
  async finish(callback: URL, secrets = ""): Promise<Credential> {
    const [state, nonce, verifier] = secrets.split(".");
    if (!state || !nonce || !verifier || callback.searchParams.get("state") !== state)
      throw new SignInError("stale", "the state is not this browser's");
    const metadata: Oidc.ServerMetadata = (await this.discover()).serverMetadata();
    try {
      const sub = await this.redeem(metadata, callback, {
        expectedState: state,
        expectedNonce: nonce,
        pkceCodeVerifier: verifier,
      });
      return credentialOf("sign-in", metadata.issuer, sub);
    } catch (error) {
      if (error instanceof SignInError) throw error;
      throw new SignInError(
        error instanceof this.oidc.AuthorizationResponseError ? "refused" : causeOf(error).isDown ? "down" : "invalid",
        causeOf(error).text,
      );
    }
  }

  private get isGoogle(): boolean {
    return new URL(this.settings.issuer).origin === GOOGLE;
  }

  /** Google may name itself in a token without its scheme. The library allows one spelling, so the answer is checked under each. */
  private async redeem(
    metadata: Oidc.ServerMetadata,
    callback: URL,
    checks: Oidc.AuthorizationCodeGrantChecks,
  ): Promise<string> {
    const { oidc, settings } = this;
    let answer: Promise<Response> | undefined;
    const subUnder = async (server: Oidc.ServerMetadata, url: URL): Promise<string> => {
      const config = new oidc.Configuration(
        server,
        settings.clientId,
        settings.clientSecret,
        this.authentication(server),
      );
      config.timeout = TIMEOUT_SECONDS;
      config[oidc.customFetch] = async (to, options) => (await (answer ??= fetch(to, options as RequestInit))).clone();
      if (settings.issuer.startsWith("http:")) oidc.allowInsecureRequests(config);
      return ((await oidc.authorizationCodeGrant(config, url, checks)).claims() as Oidc.IDToken).sub;
    };
    return subUnder(metadata, callback).catch((error: unknown) => {
      if (!causeOf(error).text.includes('"iss" (issuer) claim')) throw error;
      const issuer = metadata.issuer.replace(/^https?:\/\//, "");
      const url = new URL(callback);
      url.searchParams.set("iss", issuer);
      return subUnder({ ...metadata, issuer }, url);
    });
  }

  private authentication({ token_endpoint_auth_methods_supported: methods }: Oidc.ServerMetadata): Oidc.ClientAuth {
    const { oidc, settings } = this;
    return (methods?.includes("client_secret_post") ? oidc.ClientSecretPost : oidc.ClientSecretBasic)(
      settings.clientSecret,
    );
  }

  private async discover(): Promise<Oidc.Configuration> {
    const { oidc, settings, discovered } = this;
    if (discovered && performance.now() - discovered.at < DISCOVERY_LASTS_MS) return discovered.config;
    const options = {
      timeout: TIMEOUT_SECONDS,
      execute: settings.issuer.startsWith("http:") ? [oidc.allowInsecureRequests] : [],
    };
    try {
      const config = await oidc.discovery(new URL(settings.issuer), settings.clientId, undefined, undefined, options);
      this.discovered = { config, at: performance.now() };
      return config;
    } catch (error) {
      throw new SignInError("down", causeOf(error).text);
    }
  }
}

/** An error and those behind it in words, and whether the issuer failed to answer at all. */
function causeOf(error: unknown): { text: string; isDown: boolean } {
  const parts: string[] = [];
  let isDown = false;
  for (let each = error; isObject(each); each = each.cause) {
    parts.push(...[each.message, each.error].filter((part) => typeof part === "string"));
    isDown ||= each.message === "fetch failed" || each.code === "OAUTH_TIMEOUT" || Number(each.status) >= 500;
  }
  return { text: parts.join(": "), isDown };
}

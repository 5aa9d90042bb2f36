import { generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import Provider from "oidc-provider";
import { onTestFinished } from "vitest";
import { serveSite } from "./support.js";

const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
const CLIENT = { client_id: "arena", client_secret: "a secret" };

/** A site that signs in with a real OpenID provider on loopback. A test may change the claims of the tokens that it gives. */
export async function siteWithSignIn() {
  const listener = createServer();
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const stop = () => void listener.close().closeAllConnections();
  onTestFinished(stop);
  const issuer = `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;
  const site = await serveSite([], {
    COLOSSEUM_OIDC_ISSUER: issuer,
    COLOSSEUM_OIDC_CLIENT_ID: CLIENT.client_id,
    COLOSSEUM_OIDC_CLIENT_SECRET: CLIENT.client_secret,
  });
  const provider = new Provider(issuer, {
    clients: [{ ...CLIENT, redirect_uris: [`${site.url}/sign-in/done`] }],
    jwks: { keys: [privateKey.export({ format: "jwk" })] },
    cookies: { keys: ["test"] },
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub }) }),
    ttl: { AccessToken: 600, IdToken: 600, Grant: 600, Interaction: 600, Session: 600 },
  });
  const mock = { claims: {} as object, failsAtToken: false, stop, issuer };
  provider.use(async (context, next) => {
    if (context.path.startsWith("/interaction/")) return interact(provider, context);
    if (context.path === "/token" && mock.failsAtToken) return void context.req.socket.destroy();
    await next();
    if (context.path === "/token" && context.body.id_token)
      context.body.id_token = withClaims(context.body.id_token, mock.claims);
  });
  listener.on("request", provider.callback());
  return { ...site, provider: mock };
}

async function interact(provider, context) {
  const { who } = context.query;
  if (who === undefined) {
    context.type = "html";
    context.body = '<form><input name="who"><button>Go on</button></form>';
    return;
  }
  const grant = new provider.Grant({ accountId: who, clientId: CLIENT.client_id });
  grant.addOIDCScope("openid");
  const result = who
    ? { login: { accountId: who }, consent: { grantId: await grant.save() } }
    : { error: "access_denied" };
  context.redirect(await provider.interactionResult(context.req, context.res, result));
}

function withClaims(token: string, claims: object) {
  const [header, payload] = token.split(".");
  const changed = { ...JSON.parse(Buffer.from(payload!, "base64url").toString()), ...claims };
  const signed = `${header}.${Buffer.from(JSON.stringify(changed)).toString("base64url")}`;
  return `${signed}.${sign("sha256", Buffer.from(signed), privateKey).toString("base64url")}`;
}

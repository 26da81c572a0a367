import { createPublicKey, type KeyObject, sign } from "node:crypto";
import { z } from "zod";
import { ok, type Result } from "@/lib/result";
import type { Target } from "@/lib/ship/target";
import { version } from "@/package.json";
import { sha256 } from "../sha256";
import { type Credentials, credentialsOf } from "./credentials";
import { lacksScope, PROTOCOL } from "./explain-refusal";
import { asFailure } from "./gateway-error";
import { isBusy, retrying } from "./retry";
import { type Challenge, openSocket, type Socket } from "./socket";

const SCOPE = "operator.admin";
const ROLE = "operator";
/** The id and the mode come from closed lists, and other pairs are let in with no scopes. */
const CLIENT = {
  id: "cli",
  mode: "cli",
  version,
  platform: process.platform,
  displayName: "Muster",
};

const helloSchema = z.object({
  server: z.object({ version: z.string() }).catch({ version: "unknown" }),
  auth: z.object({ scopes: z.array(z.string()) }).catch({ scopes: [] }),
});

export interface Gateway extends Pick<Socket, "call"> {
  version: string;
  /** When the connection began, by the gateway's clock. */
  connectedAt: number;
}

/** Connects for as long as `use` takes. Whatever goes wrong with the gateway becomes a failure. */
export async function withGateway<T>(
  target: Target,
  use: (gateway: Gateway) => Promise<T>,
): Promise<Result<T>> {
  const credentials = await credentialsOf(target);
  if (!credentials.ok) return credentials;
  try {
    const gateway = await retrying(isBusy, () => connect(target.address, credentials.value));
    return ok(await use(gateway).finally(gateway.close));
  } catch (error) {
    return asFailure(error);
  }
}

async function connect(
  address: string,
  { token, deviceKey }: Credentials,
): Promise<Gateway & Pick<Socket, "close">> {
  const { challenge, call, close } = await openSocket(address, token ? [token] : []);
  try {
    const params = {
      minProtocol: PROTOCOL,
      maxProtocol: PROTOCOL,
      client: CLIENT,
      role: ROLE,
      scopes: [SCOPE],
      ...(token && { auth: { token } }),
      ...(deviceKey && { device: signedBy(deviceKey, challenge, token ?? "") }),
    };
    const { server, auth } = await call("connect", params, helloSchema);
    if (!auth.scopes.includes(SCOPE)) throw lacksScope(address);
    return {
      version: server.version,
      connectedAt: challenge.ts,
      call: (...request) => retrying(isBusy, () => call(...request)),
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}

function signedBy(key: KeyObject, { nonce, ts }: Challenge, token: string): object {
  const { x: publicKey = "" } = createPublicKey(key).export({ format: "jwk" });
  const id = sha256(Buffer.from(publicKey, "base64url"));
  const { id: client, mode, platform } = CLIENT;
  const claim = ["v3", id, client, mode, ROLE, SCOPE, ts, token, nonce, platform, ""].join("|");
  const signature = sign(null, Buffer.from(claim), key).toString("base64url");
  return { id, publicKey, signature, signedAt: ts, nonce };
}

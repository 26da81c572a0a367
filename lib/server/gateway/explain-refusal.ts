import { TOKEN_VARIABLE } from "@/lib/ship/gateway-address";
import { GatewayError, type Refusal } from "./gateway-error";

export const PROTOCOL = 4;

const GIVE_TOKEN = `Give the target the value of \`gateway.auth.token\` in the gateway's \`openclaw.json\`, under Targets or, for a gateway on this machine, in \`${TOKEN_VARIABLE}\`.`;
const SEE_LOG = "See the gateway's log with `openclaw logs`, then try again.";

export function explainRefusal(address: string, method: string, refusal: Refusal): GatewayError {
  const { code, message, details } = refusal;
  const gateway = `The gateway at ${address}`;
  const error = (kind: "forbidden" | "unavailable" | "invalid", cause: string, remedy: string) =>
    new GatewayError(kind, `${gateway} ${cause}`, remedy, refusal);

  switch (details.code) {
    case "AUTH_TOKEN_MISMATCH":
      return error("forbidden", "refused the token.", GIVE_TOKEN);
    case "AUTH_TOKEN_MISSING":
    case "DEVICE_IDENTITY_REQUIRED":
      return error("forbidden", "needs a token, and the target has none.", GIVE_TOKEN);
    case "AUTH_PASSWORD_MISSING":
      return error(
        "forbidden",
        "asks for a password, and Muster signs in with a token.",
        "Set its `gateway.auth.mode` to `token`.",
      );
    case "AUTH_RATE_LIMITED":
      return error(
        "forbidden",
        "has had too many wrong tokens from this machine.",
        `Wait a few minutes. ${GIVE_TOKEN}`,
      );
    case "PAIRING_REQUIRED":
      return error(
        "forbidden",
        "has not paired with this studio yet.",
        `On its machine, run \`openclaw devices approve ${requestIn(refusal)}\`, then try again.`,
      );
    case "CONTROL_UI_ORIGIN_NOT_ALLOWED":
      return error(
        "forbidden",
        "took Muster for a web page, so something between them adds an `Origin` header.",
        "Connect directly, or list that origin in `gateway.controlUi.allowedOrigins`.",
      );
    case "PROTOCOL_MISMATCH":
      return error(
        "unavailable",
        `speaks protocol ${details.expectedProtocol ?? "unknown"}, and Muster speaks ${PROTOCOL}.`,
        `Upgrade ${(details.expectedProtocol ?? 0) > PROTOCOL ? "Muster" : "OpenClaw"}.`,
      );
  }
  if (code === "FORBIDDEN" || /missing scope/.test(message)) return lacksScope(address);
  const said = `It said: ${message.replace(/\.?$/, ".")}`;
  if (code === "UNAVAILABLE")
    return error("unavailable", `could not carry out \`${method}\`. ${said}`, SEE_LOG);
  if (method !== "connect") return error("invalid", `refused \`${method}\`. ${said}`, SEE_LOG);
  const isOfToken = /token|unauthori[sz]ed/i.test(message);
  const remedy = isOfToken ? GIVE_TOKEN : "Check that OpenClaw and Muster are both up to date.";
  return error("forbidden", `refused the connection. ${said}`, remedy);
}

export function lacksScope(address: string): GatewayError {
  return new GatewayError(
    "forbidden",
    `The gateway at ${address} let Muster in without the scope \`operator.admin\`, which installing needs.`,
    "On its machine, find Muster with `openclaw devices list` and approve that scope. A proxy between them must add no `Origin` header.",
  );
}

/** It goes into a command that a person will paste, so it must be no more than an id. */
function requestIn({ details: { requestId = "" } }: Refusal): string {
  return /^\w[\w-]{0,63}$/.test(requestId) ? requestId : "<id from openclaw devices list>";
}

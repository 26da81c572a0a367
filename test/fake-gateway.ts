import { createPublicKey, randomUUID, verify } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import { type WebSocket, WebSocketServer } from "ws";
import { z } from "zod";
import type { JsonRecord } from "@/lib/formats/json";
import { type FakeAgents, fakeAgents, Refused } from "./fake-gateway-agents";

export const FAKE_TOKEN = "the-fake-gateways-token";

const requestSchema = z.object({
  id: z.string(),
  method: z.string(),
  params: z.record(z.string(), z.json()),
});
type Request = z.infer<typeof requestSchema>;

const connectSchema = z.object({
  client: z.object({ id: z.literal("cli"), mode: z.literal("cli"), platform: z.string() }),
  scopes: z.array(z.string()),
  auth: z.object({ token: z.string() }).optional(),
  device: z
    .object({ id: z.string(), publicKey: z.string(), signature: z.string(), signedAt: z.number() })
    .optional(),
});

export interface FakeGateway extends FakeAgents {
  address: string;
  requests: Request[];
  /** The methods that were called to change something. */
  writes(): string[];
  /** Sees each request first. It may answer in the gateway's place, or throw `Refused`. */
  intercept: (request: Request) => unknown;
  /** While this is set it obeys no more and hangs up, without answering the request at hand. */
  isStopped: boolean;
}

/** An OpenClaw gateway on loopback, with the real one's traps, until the test ends. */
export async function fakeGateway(): Promise<FakeGateway> {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  onTestFinished(() => {
    for (const client of server.clients) client.terminate();
    server.close();
  });
  const gateway: FakeGateway = {
    ...fakeAgents(),
    address: `ws://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [],
    writes: () =>
      gateway.requests
        .map(({ method }) => method)
        .filter((method) => !/connect|get|list/.test(method)),
    intercept: () => {},
    isStopped: false,
  };
  server.on("connection", (socket) => serve(socket, gateway));
  return gateway;
}

function serve(socket: WebSocket, gateway: FakeGateway): void {
  const send = (frame: object) =>
    gateway.isStopped ? socket.terminate() : socket.send(JSON.stringify(frame));
  const nonce = randomUUID();
  send({ type: "event", event: "connect.challenge", payload: { nonce, ts: Date.now() } });
  socket.on("message", (data) => {
    if (gateway.isStopped) return socket.terminate();
    const request = requestSchema.parse(JSON.parse(String(data)));
    const { id, method, params } = request;
    gateway.requests.push(request);
    send({ type: "event", event: "tick", payload: {} });
    try {
      const payload =
        gateway.intercept(request) ??
        (method === "connect" ? hello(params, nonce) : gateway.answer(method, params));
      send({ type: "res", id, ok: true, payload });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      send({
        type: "res",
        id,
        ok: false,
        error: { code: "INVALID_REQUEST", message: error.message, ...error.more },
      });
    }
  });
}

function hello(params: JsonRecord, nonce: string): JsonRecord {
  const { client, scopes, auth, device } = connectSchema.parse(params);
  if (auth?.token !== FAKE_TOKEN) {
    throw new Refused("unauthorized", {
      details: { code: auth ? "AUTH_TOKEN_MISMATCH" : "AUTH_TOKEN_MISSING" },
    });
  }
  if (device) {
    const claim = `v3|${device.id}|cli|cli|operator|${scopes}|${device.signedAt}|${auth.token}|${nonce}|${client.platform}|`;
    const key = createPublicKey({
      format: "jwk",
      key: { kty: "OKP", crv: "Ed25519", x: device.publicKey },
    });
    if (!verify(null, Buffer.from(claim), key, Buffer.from(device.signature, "base64url"))) {
      throw new Refused("device signature invalid");
    }
  }
  return { type: "hello-ok", server: { version: "2026.9.6" }, auth: { scopes } };
}

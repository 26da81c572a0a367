import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { expect, it, onTestFinished } from "vitest";
import type { JsonRecord } from "@/lib/formats/json";
import { describeFailure } from "@/lib/result";
import { FAKE_TOKEN, fakeGateway } from "@/test/fake-gateway";
import { Refused } from "@/test/fake-gateway-agents";
import { gatewayTarget } from "@/test/gateway-target";
import { owner, studioForEachTest } from "@/test/studio";
import { db } from "../database/client";
import { checkGateway } from "./check-gateway";

studioForEachTest();

async function checker(address: string, token = FAKE_TOKEN) {
  const { target } = await gatewayTarget(address, token);
  return async () => {
    const result = await checkGateway(owner, { target: target.name });
    return result.ok ? result.value : describeFailure(result.error);
  };
}

it("signs in with one device key, which it keeps sealed", async () => {
  const gateway = await fakeGateway();
  const check = await checker(gateway.address);
  const found = { version: "2026.9.6", agents: 1, warning: null };
  expect([...(await Promise.all([check(), check()])), await check()]).toEqual([
    found,
    found,
    found,
  ]);

  const devices = gateway.requests.flatMap(({ params }) => params.device ?? []);
  const [first] = devices as JsonRecord[];
  expect(devices).toMatchObject([{}, { id: first?.id }, { id: first?.id }]);
  expect((await db().target.findFirstOrThrow()).deviceKey).toMatch(/^\{"sealed":"[\w+/=]+"\}$/);
});

it("waits for a gateway that is starting", async () => {
  const gateway = await fakeGateway();
  gateway.intercept = () => {
    if (gateway.requests.length > 2) return;
    throw new Refused("starting", { code: "UNAVAILABLE", retryable: true, retryAfterMs: 1 });
  };
  expect(await (await checker(gateway.address))()).toMatchObject({ agents: 1 });
});

it("gives a cause and a remedy for each way of being turned away", async () => {
  const gateway = await fakeGateway();
  const check = await checker(gateway.address, "another-token");
  expect(await check()).toMatch(/refused the token\. .*`gateway\.auth\.token`/);

  const table: [JsonRecord, RegExp][] = [
    [
      { code: "PAIRING_REQUIRED", requestId: "r-17" },
      /not paired.*`openclaw devices approve r-17`/,
    ],
    [{ code: "PAIRING_REQUIRED", requestId: "1; echo" }, /approve <id from/],
    [{ code: "DEVICE_IDENTITY_REQUIRED" }, /needs a token/],
    [{ code: "CONTROL_UI_ORIGIN_NOT_ALLOWED" }, /`gateway.controlUi.allowedOrigins`/],
    [{ code: "PROTOCOL_MISMATCH", expectedProtocol: 5 }, /protocol 5.*Upgrade Muster/],
    [{ code: "PROTOCOL_MISMATCH", expectedProtocol: 3 }, /Upgrade OpenClaw/],
    [{}, /It said: I do not know \[hidden\]\./],
  ];
  for (const [details, expected] of table) {
    gateway.intercept = () => {
      throw new Refused("I do not know another-token", { details });
    };
    expect(await check()).toMatch(expected);
  }
});

it("does not take a connection without scopes for a good one", async () => {
  const gateway = await fakeGateway();
  gateway.intercept = () => ({ type: "hello-ok", auth: { scopes: [] } });
  expect(await (await checker(gateway.address))()).toMatch(/without the scope `operator.admin`/);
  expect(gateway.requests).toHaveLength(1);
});

it("refuses an answer of the wrong shape, and one that is too large", async () => {
  const gateway = await fakeGateway();
  const check = await checker(gateway.address);
  let agents = "none";
  gateway.intercept = ({ method }) => (method === "agents.list" ? { agents } : undefined);
  expect(await check()).toMatch(/answered `agents.list` in a way that Muster does not understand/);
  agents = "x".repeat(26 * 1024 * 1024);
  expect(await check()).toMatch(/more than 25 MB/);
});

it("follows no redirect, and says when nothing listens", async () => {
  const gateway = await fakeGateway();
  const server = http.createServer((_, response) =>
    response.writeHead(302, { location: gateway.address }).end(),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const check = await checker(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
  expect(await check()).toMatch(/a redirect, which Muster does not follow/);
  expect(gateway.requests).toEqual([]);

  await once(server.close(), "close");
  expect(await check()).toMatch(/nothing listens there\. Check that it is running/);
});

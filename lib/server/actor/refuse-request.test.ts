import { expect, it } from "vitest";
import { LOCAL_OWNER } from "./actor";
import { identify } from "./identify";
import { refuseRequest } from "./refuse-request";

it.each<Record<string, string>>([
  { host: "localhost" },
  { host: "127.0.0.1:4310", origin: "http://127.0.0.1:4310" },
  { host: "[::1]:4310", origin: "http://[::1]:4310" },
  { host: "LocalHost:4310", origin: "http://localhost:4310" },
])("takes %j for the owner", async (headers) => {
  expect(await identify(new Headers(headers))).toEqual({ ok: true, value: LOCAL_OWNER });
});

it.each([
  "",
  "other.example",
  "localhost.other.example",
  "127.0.0.1.other.example:4310",
  "localhost:80@other.example",
  "0.0.0.0:4310",
])('refuses the Host "%s", even with an Origin to match', (host) => {
  expect(refuseRequest(new Headers({ host, origin: `http://${host}` }))).toContain(
    "this machine only",
  );
});

it.each([
  "http://other.example",
  "http://localhost:4311",
  "http://localhost:4310.other.example",
  "https://localhost:4310",
  "null",
  "",
])('refuses the Origin "%s"', async (origin) => {
  expect(await identify(new Headers({ host: "localhost:4310", origin }))).toMatchObject({
    error: { code: "forbidden", remedy: expect.stringContaining("other sites") },
  });
});

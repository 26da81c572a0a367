import { afterEach, describe, expect, it } from "vitest";
import { setStudioMode } from "../account/studio-mode";
import { LOCAL_OWNER, NOBODY } from "./actor";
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

describe("with a team", () => {
  afterEach(() => setStudioMode({ isTeam: false, publicUrl: null }));
  const PUBLIC = "https://studio.example:8443";

  it.each<[string | null, Record<string, string>]>([
    [PUBLIC, { host: "studio.example:8443", origin: PUBLIC }],
    [PUBLIC, { host: "studio.example", origin: PUBLIC }],
    [PUBLIC, { host: "127.0.0.1:4310", origin: PUBLIC }],
    [PUBLIC, { host: "muster:4310", origin: PUBLIC }],
    [PUBLIC, { host: "localhost:4310", origin: "http://localhost:4310" }],
    [null, { host: "192.0.2.1:4310", origin: "http://192.0.2.1:4310" }],
  ])("at %s, takes %j for nobody", async (publicUrl, headers) => {
    setStudioMode({ isTeam: true, publicUrl });
    expect(await identify(new Headers(headers))).toEqual({ ok: true, value: NOBODY });
  });

  it.each<[string | null, Record<string, string>]>([
    [PUBLIC, { host: "other.example", "x-forwarded-host": "studio.example:8443" }],
    [PUBLIC, { host: "studio.example.other.example" }],
    [PUBLIC, { host: "studio.example:8443", origin: "http://studio.example:8443" }],
    [PUBLIC, { host: "studio.example:8443", origin: "https://studio.example" }],
    [PUBLIC, { host: "127.0.0.1:4310", origin: "null" }],
    [null, { host: "other.example", origin: "http://other.example" }],
    [null, { host: "192.0.2.1:4310", origin: "http://192.0.2.2:4310" }],
  ])("at %s, refuses %j", (publicUrl, headers) => {
    setStudioMode({ isTeam: true, publicUrl });
    expect(refuseRequest(new Headers(headers))).toMatch(/^This studio/);
  });
});

import { getEventListeners, once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, it, onTestFinished } from "vitest";
import { guardedFetch, type Limits } from "./guarded-fetch";

async function serve(listener: http.RequestListener): Promise<string> {
  const server = http.createServer(listener).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

async function read(
  url: string | Request,
  limits: Partial<Limits> = {},
  init?: RequestInit,
): Promise<string> {
  return (await guardedFetch({ maxBytes: 1000, ...limits })(url, init)).text();
}

it.each([
  [307, "POST tide"],
  [303, "GET "],
])("follows a %i within the origin", async (status, arrived) => {
  const url = await serve(async (request, response) => {
    if (request.url === "/") response.writeHead(status, { location: "/moved" }).end();
    else response.end(`${request.method} ${await text(request)}`);
  });
  expect(await read(new Request(url, { method: "POST", body: "tide" }))).toBe(arrived);
});

it("follows no redirect to another port, nor one that goes round", async () => {
  let visits = 0;
  const other = await serve((_, response) => response.end(String(++visits)));
  const url = await serve((request, response) =>
    response.writeHead(302, { location: request.url === "/" ? other : "/again" }).end(),
  );
  await expect(read(url)).rejects.toMatchObject({ breach: "other-origin" });
  await expect(read(`${url}/again`)).rejects.toMatchObject({ breach: "too-many-redirects" });
  expect(visits).toBe(0);
});

it("measures a reply once it is decompressed", async () => {
  const url = await serve((_, response) =>
    response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync("x".repeat(1001))),
  );
  await expect(read(url)).rejects.toMatchObject({ breach: "too-large" });
  expect(await read(url, { maxBytes: 1001 })).toHaveLength(1001);
});

it("gives up on silence, and on a reply that never ends", async () => {
  const url = await serve((request, response) => request.url === "/open" && response.write("x"));
  await expect(read(url, { silenceMs: 20 })).rejects.toMatchObject({ breach: "no-reply" });
  await expect(read(`${url}/open`, { totalMs: 100 })).rejects.toMatchObject({ breach: "too-slow" });
});

it("lets go of the caller's signal, with a body or without", async () => {
  const url = await serve((request, response) =>
    response.writeHead(request.url === "/" ? 200 : 204).end(),
  );
  const { signal } = new AbortController();
  await read(url, {}, { signal });
  await read(`${url}/empty`, {}, { signal });
  expect(getEventListeners(signal, "abort")).toEqual([]);
});

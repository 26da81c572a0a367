import { Validator } from "@cfworker/json-schema";
import { expect, onTestFinished } from "vitest";
import { z } from "zod";
import { matchPath } from "@/lib/api/match-path";
import { openApiDocument } from "@/lib/api/openapi";
import type { TokenScope } from "@/lib/api/token-scopes";
import { serveApi } from "@/lib/server/api/serve-api";
import { createToken } from "@/lib/server/token/create-token";
import { must, owner } from "./studio";

const responseSchema = z.object({
  headers: z.record(z.string(), z.object({ required: z.boolean() })).default({}),
  content: z.record(z.string(), z.object({ schema: z.looseObject({}) })).optional(),
});
const operationSchema = z.object({
  operationId: z.string(),
  responses: z.record(z.string(), responseSchema),
});

/** The parts of the OpenAPI document that replies are held to, as a client would get them. */
export const DOCUMENT = z
  .object({
    paths: z.record(z.string(), z.record(z.string(), operationSchema)),
    components: z.looseObject({}),
  })
  .parse(JSON.parse(JSON.stringify(openApiDocument())));

const UNROUTED: z.output<typeof responseSchema> = {
  headers: {},
  content: { "application/json": { schema: { $ref: "#/components/schemas/Error" } } },
};

export interface Sending {
  token?: string;
  headers?: Record<string, string>;
  json?: unknown;
  type?: string;
  body?: BodyInit;
}

const putOff: (() => Promise<unknown>)[] = [];

function later(work: () => Promise<unknown>): void {
  putOff.push(work);
  onTestFinished(() => void putOff.splice(0));
}

/** Does what the requests so far left until after their answers. */
export async function settle(): Promise<void> {
  for (const work of putOff.splice(0)) await work();
}

/** Sends `GET /designs`, say, and fails unless the reply is one that the document describes. */
export async function api(line: string, sending: Sending = {}) {
  const [method = "", target = ""] = line.split(" ");
  const url = new URL(target.replace(/^(\/api\/v1)?/, "/api/v1"), "http://localhost");
  const response = await serveApi(requestOf(method, url, sending), later);
  const { status, headers } = response;
  const bytes = new Uint8Array(await response.arrayBuffer());
  const text = new TextDecoder().decode(bytes);
  const type = headers.get("content-type")?.replace(/;.*/, "");
  const body = type === "application/json" && text ? JSON.parse(text) : null;

  const segments = url.pathname.split("/").slice(3);
  const path = Object.keys(DOCUMENT.paths).find((template) => matchPath(template, segments));
  const operation = DOCUMENT.paths[path ?? ""]?.[method.toLowerCase()];
  const described = operation ? operation.responses[status < 500 ? status : "default"] : UNROUTED;
  if (!described) throw new Error(`${line} answered ${status}, which is not documented: ${text}`);
  for (const [name, { required }] of Object.entries(described.headers)) {
    if (required) expect(headers.get(name), `${name} of ${line}`).not.toBeNull();
  }
  if (!described.content || method === "HEAD") expect(text).toBe("");
  else expect(Object.keys(described.content), line).toContain(type);
  if (body) {
    const schema = { ...described.content?.[type ?? ""]?.schema, components: DOCUMENT.components };
    expect(new Validator(schema, "2020-12").validate(body).errors, line).toEqual([]);
  }
  return { operationId: operation?.operationId, status, headers, bytes, text, body };
}

export type Answer = Awaited<ReturnType<typeof api>>;

function requestOf(method: string, url: URL, sending: Sending): Request {
  const { token, json, type = json === undefined ? undefined : "application/json" } = sending;
  const headers = {
    host: "localhost",
    ...(token && { authorization: `Bearer ${token}` }),
    ...(type && { "content-type": type }),
    ...sending.headers,
  };
  const body = sending.body ?? (json === undefined ? undefined : JSON.stringify(json));
  const init = { method, headers, body, duplex: "half" };
  return new Request(url, init);
}

export async function tokenFor(scopes: TokenScope[], maker = owner, name = "Nightly") {
  return must(await createToken(maker, { name, scopes })).secret;
}

export function failure(status: number, code: string, message: string | RegExp = "") {
  return { status, body: { error: { code, message: expect.stringMatching(message) } } };
}

import type { z } from "zod";
import type { ErrorStatus } from "./errors";
import type { TokenScope } from "./token-scopes";

export const API_ROOT = "/api/v1";
export const JSON_TYPE = "application/json";

export type Parameters = Readonly<Record<string, z.ZodType>>;

/** One row of the table from which routing, validation, OpenAPI and the reference are drawn. */
export interface Operation {
  method: "GET" | "POST";
  /** Under `API_ROOT`, with each of `params` in braces. */
  path: string;
  scope: TokenScope;
  summary: string;
  description: string;
  params?: Parameters;
  query?: Parameters;
  /** Its settings, as a small JSON object that may be left out. */
  body?: z.ZodObject;
  /** Or files, by media type, which the operation reads as they arrive. */
  upload?: Readonly<Record<string, z.ZodType>>;
  /** A schema for JSON, or the media type of a file. */
  reply: z.ZodType | "text/plain" | "application/zip";
  /** It gives a `Link` to the next page. */
  isPaged?: true;
  /** It answers 202 while its job is running. */
  startsJob?: true;
  /** It takes the design's `ETag` as `If-Match`. */
  canBeStale?: true;
  /** What only this operation refuses, and why. */
  refusals?: Partial<Record<ErrorStatus, string>>;
}

/** Every status with which an operation answers, but for faults of the studio itself. */
export function statusesOf(operation: Operation): [status: string, meaning: string][] {
  const { method, params = {}, body, upload, startsJob, canBeStale, refusals } = operation;
  return Object.entries({
    200: "Done.",
    ...(startsJob && { 202: "The job is still running. Read it at `Location`." }),
    ...(method === "GET" && { 304: "It still has a tag that `If-None-Match` names." }),
    ...("slug" in params && {
      308: "The design has a new slug. Follow `Location`.",
      404: "There is no such design.",
    }),
    400: "A parameter or the body is malformed or unknown.",
    401: "The token is missing, unknown, expired or revoked.",
    403: "The token may not do this, or the request came from another site.",
    ...(canBeStale && { 412: "The design no longer has the tag that `If-Match` names." }),
    ...((body || upload) && {
      413: "The body is over a limit, which the message names.",
      415: "The body's `Content-Type` is not one that is taken here.",
    }),
    ...refusals,
  });
}

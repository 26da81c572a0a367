import { z } from "zod";
import type { Operation, Parameters } from "./operation";

export type JsonSchema = z.core.JSONSchema.BaseSchema;

export interface Parameter {
  name: string;
  in: "path" | "query" | "header" | "body";
  required: boolean;
  description: string;
  schema: JsonSchema;
}

/** An operation's parameters, as OpenAPI has them. */
export function parametersOf({ method, params, query, canBeStale }: Operation): Parameter[] {
  const headers = {
    ...(method === "GET" && { "If-None-Match": z.string().describe("The `ETag` of a copy.") }),
    ...(canBeStale && { "If-Match": z.string().describe("The design's `ETag`, as last read.") }),
  };
  return [...placed("path", params), ...placed("query", query), ...placed("header", headers)];
}

/** The fields of its JSON body, in the same form. */
export function settingsOf({ body }: Operation): Parameter[] {
  return placed("body", body?.shape);
}

function placed(place: Parameter["in"], parameters: Parameters = {}): Parameter[] {
  return Object.entries(parameters).map(([name, type]) => {
    // What the text is read as, such as a number, is what a client wants to know.
    const { $schema: _, description = "", ...schema } = z.toJSONSchema(type, { io: "output" });
    return { name, in: place, required: place === "path", description, schema };
  });
}

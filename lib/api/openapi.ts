import { z } from "zod";
import * as designs from "./design-shapes";
import { errorSchema } from "./errors";
import { evaluateBodySchema, importBodySchema, publishBodySchema } from "./inputs";
import { API_ROOT, JSON_TYPE, type Operation, statusesOf } from "./operation";
import { OPERATIONS } from "./operations";
import { type JsonSchema, parametersOf } from "./parameters";
import * as work from "./work-shapes";

/** The names that a generated client gives its types. */
const NAMED: Record<string, z.ZodType> = {
  Error: errorSchema,
  Caller: work.callerSchema,
  Design: designs.designSchema,
  ListedDesign: designs.listedDesignSchema,
  DesignPage: designs.designPageSchema,
  Version: designs.versionSchema,
  VersionPage: designs.versionPageSchema,
  File: designs.fileSchema,
  Export: designs.exportSchema,
  Evaluation: work.evaluationSchema,
  Job: work.jobSchema,
  ImportRequest: importBodySchema,
  Imported: work.importedSchema,
  AddedCases: work.addedCasesSchema,
  EvaluateRequest: evaluateBodySchema,
  Evaluated: work.evaluatedSchema,
  PublishRequest: publishBodySchema,
  Published: work.publishedSchema,
};

/** Described as input, a reply leaves room for more fields, so adding one breaks no client. */
const AS_INPUT = { io: "input" } as const;

const FAULTS = "405 for another method, 503 when the studio's storage fails, 500 for a bug.";

export function openApiDocument(): { openapi: string; [key: string]: unknown } {
  const paths: Record<string, object> = {};
  for (const [id, operation] of Object.entries<Operation>(OPERATIONS)) {
    const { path, method } = operation;
    paths[path] = { ...paths[path], [method.toLowerCase()]: describe(id, operation) };
  }
  const token = "From Settings, API tokens. A studio that is used alone needs none.";
  return {
    openapi: "3.1.0",
    info: {
      title: "Muster",
      version: "1",
      description: "Read, import, evaluate and publish the agents and teams of a studio.",
    },
    servers: [{ url: API_ROOT }],
    paths,
    components: {
      schemas: namedSchemas(),
      securitySchemes: { token: { type: "http", scheme: "bearer", description: token } },
    },
  };
}

function describe(operationId: string, operation: Operation): object {
  const { summary, description, scope, body, upload } = operation;
  const bodies = upload ?? (body && { [JSON_TYPE]: body });
  const responses = statusesOf(operation).map(([code, description]) => {
    const status = Number(code);
    const headers = headersOf(operation, status);
    return [status, { description, headers, content: contentOf(operation, status) }];
  });
  const fault = { description: FAULTS, content: contentOf(operation, 500) };
  return {
    operationId,
    summary,
    description,
    security: [{ token: [scope] }],
    parameters: parametersOf(operation),
    requestBody: bodies && { required: upload !== undefined, content: media(bodies) },
    responses: { ...Object.fromEntries(responses), default: fault },
  };
}

function contentOf({ reply }: Operation, status: number): object | undefined {
  if (status >= 400) return media({ [JSON_TYPE]: errorSchema });
  if (status >= 300) return undefined;
  return media(typeof reply === "string" ? { [reply]: z.file() } : { [JSON_TYPE]: reply });
}

function headersOf({ method, isPaged, reply }: Operation, status: number): object | undefined {
  const header = (description: string, required = true) => ({
    description,
    required,
    schema: { type: "string" },
  });
  if (status === 401) return { "WWW-Authenticate": header("The `Bearer` challenge.") };
  if (status === 202 || status === 308) return { Location: header("A path on this studio.") };
  if (method !== "GET" || status >= 400) return undefined;
  const ETag = header("Changes when the reply does.");
  if (status === 304) return { ETag };
  return {
    ETag,
    ...(isPaged && { Link: header("The next page, on all but the last.", false) }),
    ...(typeof reply === "string" && { "Muster-Losses": header("How many losses there are.") }),
  };
}

function media(schemas: Readonly<Record<string, z.ZodType>>): object {
  const entries = Object.entries(schemas).map(([type, schema]) => {
    const name = Object.keys(NAMED).find((each) => NAMED[each] === schema);
    const described = name ? { $ref: refTo(name) } : embedded(z.toJSONSchema(schema, AS_INPUT));
    return [type, { schema: described }];
  });
  return Object.fromEntries(entries);
}

function namedSchemas(): Record<string, JsonSchema> {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(NAMED)) registry.add(schema, { id });
  const { schemas } = z.toJSONSchema(registry, { ...AS_INPUT, uri: refTo });
  return Object.fromEntries(Object.entries(schemas).map(([id, each]) => [id, embedded(each)]));
}

function refTo(name: string): string {
  return `#/components/schemas/${name}`;
}

function embedded({ $schema: _dialect, $id: _address, ...schema }: JsonSchema): JsonSchema {
  return schema;
}

import { z } from "zod";
import { type ApiResult, refuse } from "@/lib/api/errors";
import { API_ROOT, JSON_TYPE, type Operation, type Parameters } from "@/lib/api/operation";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";
import { mediaTypeOf, parseBody, readJsonBytes } from "./read-body";

const MOST_PROBLEMS = 5;
const REMEDY = `Correct it and try again. \`${API_ROOT}/openapi.json\` says what is taken.`;

export interface Input {
  params: object;
  query: object;
  body: unknown;
}

/** A request's path, query and settings, by the operation's own schemas. */
export async function parseInput(
  operation: Operation,
  request: Request,
  values: Record<string, string>,
): Promise<ApiResult<Input>> {
  const params = parseWith(z.object(operation.params ?? {}), values);
  if (!params.ok) return params;
  const query = parseQuery(operation.query ?? {}, new URL(request.url).searchParams);
  if (!query.ok) return query;
  const body = await readSettings(operation, request);
  return body.ok ? ok({ params: params.value, query: query.value, body: body.value }) : body;
}

export function parseWith<T>(schema: z.ZodType<T>, value: unknown): Result<T> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return ok(parsed.data);
  const problems = parsed.error.issues
    .slice(0, MOST_PROBLEMS)
    .map(({ path, message }) => `${path.length ? `\`${path.join(".")}\`: ` : ""}${message}.`);
  return fail("invalid", problems.join(" "), REMEDY);
}

/** An unknown parameter is refused, as a misspelt filter would otherwise match everything. */
function parseQuery(shape: Parameters, query: URLSearchParams): Result<object> {
  for (const name of query.keys()) {
    if (!Object.hasOwn(shape, name)) {
      const known = Object.keys(shape).map((each) => `\`${each}\``);
      const remedy = known.length > 0 ? `Choose from ${known.join(", ")}.` : "Leave it out.";
      return fail("invalid", `There is no parameter \`${name}\` here.`, remedy);
    }
    if (query.getAll(name).length > 1) {
      return fail("invalid", `\`${name}\` is given more than once.`, "Give one value.");
    }
  }
  return parseWith(z.object(shape), Object.fromEntries(query));
}

async function readSettings(
  { body, upload }: Operation,
  request: Request,
): Promise<ApiResult<unknown>> {
  if (upload) return checkType(request, Object.keys(upload));
  if (!body) return ok(null);
  const bytes = await readJsonBytes(request, LIMITS.fileBytes);
  if (!bytes.ok) return bytes;
  if (bytes.value.length === 0) return parseWith(body, {});
  const typed = checkType(request, [JSON_TYPE]);
  const json = typed.ok ? parseBody(bytes.value) : typed;
  return json.ok ? parseWith(body, json.value) : json;
}

function checkType(request: Request, taken: readonly string[]): ApiResult<null> {
  const type = mediaTypeOf(request);
  if (taken.includes(type)) return ok(null);
  const message = type ? `A body of type \`${type}\` is not taken here.` : "The body has no type.";
  const remedy = `Set \`Content-Type\` to ${taken.map((each) => `\`${each}\``).join(" or ")}.`;
  return refuse("unsupported_type", message, remedy);
}

import { type ApiFailure, type ApiResult, refuse } from "@/lib/api/errors";
import { fillPath, matchPath } from "@/lib/api/match-path";
import { API_ROOT } from "@/lib/api/operation";
import { ok } from "@/lib/result";
import { may, SCOPE_PERMISSIONS } from "../actor/actor";
import { identify } from "../actor/identify";
import { storageFailure } from "../database/storage-failure";
import { locateDesign } from "../design/locate-design";
import { noteTokenUse } from "../token/note-token-use";
import { forbidden } from "../use-case";
import type { Later, Visit } from "./handler";
import { HANDLERS } from "./handlers";
import { respond, respondFailure, respondMoved } from "./respond";

const BUG: ApiFailure = {
  code: "internal",
  message: "The studio failed to answer.",
  remedy: "Its log has the cause. Try again, and report it if it stays.",
};

/** The API's door. Whatever goes wrong behind it is answered in one shape. */
export async function serveApi(request: Request, later: Later): Promise<Response> {
  try {
    const answer = await admit(request, later).catch(storageFailure);
    return answer.ok ? answer.value : respondFailure(answer.error);
  } catch (error) {
    console.error(error);
    return respondFailure(BUG);
  }
}

async function admit(request: Request, later: Later): Promise<ApiResult<Response>> {
  const who = await identify(request.headers, "api");
  if (!who.ok) {
    if (who.error.code !== "signed_out") return who;
    const cause = request.headers.has("authorization") ? ', error="invalid_token"' : "";
    return ok(respondFailure(who.error, { "WWW-Authenticate": `Bearer realm="Muster"${cause}` }));
  }
  const actor = who.value;
  if (actor.kind === "token") later(() => noteTokenUse(actor.id));
  return route({ actor, request, later });
}

async function route(visit: Visit): Promise<ApiResult<Response>> {
  const { actor, request } = visit;
  const { pathname, search } = new URL(request.url);
  const segments = pathname.slice(API_ROOT.length).split("/").slice(1).map(decodeURIComponent);
  const fitting = Object.values(HANDLERS).flatMap((handler) => {
    const values = matchPath(handler.operation.path, segments);
    return values ? { ...handler, values } : [];
  });
  if (fitting.length === 0) {
    const remedy = `\`${API_ROOT}/openapi.json\` lists the paths.`;
    return refuse("not_found", `There is nothing at \`${pathname}\`.`, remedy);
  }
  const method = request.method === "HEAD" ? "GET" : request.method;
  const found = fitting.find(({ operation }) => operation.method === method);
  if (!found) {
    const methods = fitting.map(({ operation }) => operation.method);
    return ok(wrongMethod(method, methods));
  }

  const { operation, handle, values } = found;
  // The use case would refuse too, but only after the whole body had been read.
  const permission = SCOPE_PERMISSIONS[operation.scope];
  if (!may(actor, permission)) return forbidden(actor, permission);
  if (values.slug !== undefined) {
    const design = await locateDesign(actor, { slug: values.slug });
    if (!design.ok) return design;
    const { slug } = design.value;
    if (slug !== values.slug) {
      return ok(respondMoved(fillPath(operation.path, { ...values, slug }) + search));
    }
  }
  const reply = await handle(visit, values);
  return reply.ok ? ok(respond(request, reply.value)) : reply;
}

function wrongMethod(method: string, taken: readonly string[]): Response {
  const message = `This path does not take \`${method}\`.`;
  const remedy = `Use \`${taken.join("` or `")}\`.`;
  const allowed = taken.flatMap((each) => (each === "GET" ? [each, "HEAD"] : each));
  return respondFailure(
    { code: "method_not_allowed", message, remedy },
    { Allow: allowed.join(", ") },
  );
}

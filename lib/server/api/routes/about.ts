import { openApiDocument } from "@/lib/api/openapi";
import { OPERATIONS } from "@/lib/api/operations";
import { TOKEN_SCOPES } from "@/lib/api/token-scopes";
import { ok } from "@/lib/result";
import { may, SCOPE_PERMISSIONS } from "../../actor/actor";
import { defineHandler } from "../handler";

export const getCallerRoute = defineHandler(OPERATIONS.getCaller, async ({ actor }) => {
  const kind = actor.kind === "token" ? "token" : "owner";
  const scopes = TOKEN_SCOPES.filter((scope) => may(actor, SCOPE_PERMISSIONS[scope]));
  return ok({ body: { name: actor.name, kind, scopes } });
});

export const getOpenApiRoute = defineHandler(OPERATIONS.getOpenApi, async () =>
  ok({ body: openApiDocument() }),
);

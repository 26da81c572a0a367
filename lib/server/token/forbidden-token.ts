import { TOKEN_SCOPES } from "@/lib/api/token-scopes";
import { fail, type Result } from "@/lib/result";
import { type Actor, hasScopeFor, type Permission, SCOPE_PERMISSIONS } from "../actor/actor";

/** Says which of a token's limits is in the way. */
export function forbiddenToken(token: Actor, permission: Permission): Result<never> {
  const scope = TOKEN_SCOPES.find((each) => SCOPE_PERMISSIONS[each] === permission);
  if (!scope) {
    return fail("forbidden", `No token may ${permission}.`, "Ask a person who may to do it.");
  }
  const remedy = `Ask an owner for a token with the scope \`${scope}\`.`;
  // Only a job that it began can still be acting for it.
  if (!token.scopes?.length) return fail("forbidden", "The token is no longer valid.", remedy);
  const message = hasScopeFor(token, permission)
    ? `This token's maker now has the role "${token.role}", which may not ${permission}.`
    : `This token does not have the scope \`${scope}\`.`;
  return fail("forbidden", message, remedy);
}

import type { TokenScope } from "@/lib/api/token-scopes";
import { ok } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { db } from "@/lib/server/database/client";
import { findByEmail } from "@/lib/server/member/find-by-email";
import { createToken } from "@/lib/server/token/create-token";
import { listTokens } from "@/lib/server/token/list-tokens";
import { revokeToken } from "@/lib/server/token/revoke-token";
import type { StudioOptions } from "./data-folder";
import { inStudio } from "./in-studio";
import { toned } from "./output/line";
import { EXIT, type Report } from "./output/report";
import { table } from "./output/table";

const HEADINGS = ["NAME", "SCOPES", "MAKER", "STATE", "EXPIRES", "LAST USED"];

interface CreateOptions extends StudioOptions {
  scopes?: TokenScope[];
  days?: number;
  as?: string;
}

/** Prints the secret alone, so that a script can take it with `$(…)`. */
export function create(name: string, options: CreateOptions): Promise<Report> {
  return inStudio(options, async () => {
    const { scopes, days, as: email } = options;
    const maker = email ? await findByEmail(db(), email) : ok(LOCAL_OWNER);
    const made = maker.ok ? await createToken(maker.value, { name, scopes, days }) : maker;
    if (!made.ok) return made;
    return ok({ status: EXIT.fine, json: made.value, lines: () => [[made.value.secret]] });
  });
}

export function list(options: StudioOptions): Promise<Report> {
  return inStudio(options, async () => {
    const tokens = await listTokens(LOCAL_OWNER, {});
    if (!tokens.ok) return tokens;
    const day = (at: Date | null): string => at?.toISOString().slice(0, 10) ?? "never";
    const rows = tokens.value.map(({ name, scopes, maker, state, expiresAt, lastUsedAt }) => [
      toned("cyan", name),
      scopes.join(","),
      maker,
      state,
      day(expiresAt),
      day(lastUsedAt),
    ]);
    return ok({
      status: EXIT.fine,
      json: { tokens: tokens.value },
      lines: () =>
        rows.length === 0
          ? [["This studio has no tokens. Make one with `muster token create NAME`."]]
          : table([HEADINGS.map((heading) => toned("dim", heading)), ...rows]),
    });
  });
}

export function revoke(token: string, options: StudioOptions): Promise<Report> {
  return inStudio(options, async () => {
    const revoked = await revokeToken(LOCAL_OWNER, { token });
    if (!revoked.ok) return revoked;
    return ok({
      status: EXIT.fine,
      json: { revoked: revoked.value },
      lines: () => revoked.value.map(({ name }) => [`The token ${name} is revoked.`]),
    });
  });
}

import type { AnyFormatId } from "@/lib/formats/format-id";
import { fail, ok, type Result } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { db } from "@/lib/server/database/client";
import { readUnfinished } from "@/lib/server/gateway/read-unfinished";
import { applyInstall } from "@/lib/server/install/apply-install";
import { type InstallationRow, listInstallations } from "@/lib/server/install/list-installations";
import { planInstall } from "@/lib/server/install/plan-install";
import { readLiveSlugs } from "@/lib/server/install/read-live-slugs";
import { type Resolved, resolveTarget } from "@/lib/server/target/resolve-target";
import { saveTarget } from "@/lib/server/target/save-target";
import { TOKEN_VARIABLE } from "@/lib/ship/gateway-address";
import { CONSENT_KINDS, type Plan, type ShipRequest } from "@/lib/ship/plan";
import { confirmPlan } from "./confirm-plan";
import type { StudioOptions } from "./data-folder";
import { inStudio } from "./in-studio";
import { CONSENT_FLAGS, failedPlanReport, planReport } from "./output/plan-report";
import { waitFor } from "./output/progress";
import type { Report } from "./output/report";

interface Options extends StudioOptions {
  target: string;
  dryRun?: boolean;
  version?: number;
  to?: AnyFormatId[];
  all?: boolean;
  behind?: boolean;
  allowWider?: boolean;
  force?: boolean;
  yes?: boolean;
  tokenEnv?: string;
  json?: boolean;
}

type Action = ShipRequest["action"];

/** `install`, `rollback` and `uninstall`. */
export function ship(action: Action, names: string[], options: Options): Promise<Report> {
  return inStudio(options, async () => {
    const resolved = await resolve(action, options);
    if (!resolved.ok) return resolved;
    const slugs =
      options.all || options.behind ? await everySlug(action, resolved.value, options) : ok(names);
    if (!slugs.ok) return slugs;
    const designs = slugs.value.map((slug) => ({ slug, edition: options.version }));
    const request: ShipRequest =
      action === "install"
        ? { action, designs, hosts: options.to }
        : { action, slugs: slugs.value };

    const report = await carryOut(resolved.value, request, options);
    if (report.ok || report.error.code === "not_found") return report;
    return ok(failedPlanReport(resolved.value.target, report.error));
  });
}

async function carryOut(
  { target, isRegistered }: Resolved,
  request: ShipRequest,
  options: Options,
): Promise<Result<Report>> {
  const flags = { "--force": options.force, "--allow-wider": options.allowWider };
  const given = CONSENT_KINDS.filter((kind) => flags[CONSENT_FLAGS[kind]]);
  const asked = { target: target.name, request, consentKinds: given };
  const isDryRun = options.dryRun === true;
  const asks = process.stdin.isTTY && process.stdout.isTTY && !options.yes && !options.json;

  // With nobody to ask, one pass will do. The plan is made again only to show what stopped it.
  const unasked = isDryRun || asks || !isRegistered ? null : await apply(asked);
  if (unasked?.ok) return ok(planReport(unasked.value, { given, outcome: "applied" }));
  if (unasked && unasked.error.code !== "conflict") return unasked;

  const where = isRegistered ? target.name : target;
  const plan = await waitFor("Planning", planInstall(LOCAL_OWNER, { target: where, request }));
  if (!plan.ok) return plan;
  const shown = planReport(plan.value, { given, outcome: isDryRun ? "dry run" : "stopped" });
  if (unasked) return shown.status === 0 ? unasked : ok(shown);
  if (isDryRun || plan.value.designs.some(({ refused }) => refused !== null)) return ok(shown);

  if (!(await confirmPlan(plan.value, given))) {
    return fail("conflict", "Nothing was changed.", "Run it again when you are ready.");
  }
  const consents = plan.value.consents.map(({ id }) => id);
  const { fingerprint } = plan.value;
  const applied = await apply({ ...asked, consents, fingerprint });
  if (!applied.ok) return applied;
  const report = planReport(applied.value, { given: CONSENT_KINDS, outcome: "applied" });
  return ok({ ...report, lines: () => report.lines().slice(-1) });
}

function apply(input: Parameters<typeof applyInstall>[1]): Promise<Result<Plan>> {
  return waitFor(`Changing ${input.target}`, applyInstall(LOCAL_OWNER, input));
}

/** Only a real install registers a target. */
async function resolve(action: Action, options: Options): Promise<Result<Resolved>> {
  const { target: given, to: hosts, dryRun = false, tokenEnv } = options;
  const token = tokenEnv === undefined ? undefined : process.env[tokenEnv];
  if (tokenEnv !== undefined && !token) {
    return fail("invalid", `The variable ${tokenEnv} is not set.`, "Set it to the token.");
  }
  const isDryRun = dryRun || action !== "install";
  const resolved = await resolveTarget(LOCAL_OWNER, { given, hosts, isDryRun });
  if (!resolved.ok || !tokenEnv || resolved.value.target.kind !== "gateway") return resolved;
  if (dryRun || !resolved.value.isRegistered) {
    // Nothing may be stored, and this is where a target without a token of its own looks.
    process.env[TOKEN_VARIABLE] = token;
    return resolved;
  }
  const { target } = resolved.value;
  const saved = await saveTarget(LOCAL_OWNER, { ...target, token: { env: tokenEnv } });
  return saved.ok ? resolved : saved;
}

async function everySlug(
  action: Action,
  { target }: Resolved,
  options: Options,
): Promise<Result<string[]>> {
  if (action === "install" && options.all) {
    const live = await readLiveSlugs(db(), options.to ?? target.hosts);
    if (live.length > 0) return ok(live);
    return fail("not_found", "Nothing that this target can take is live.", "Publish a design.");
  }
  const rows = await listInstallations(LOCAL_OWNER, { target: target.name });
  if (!rows.ok) return rows;
  // Those that are up to date stay in, so that with none behind it succeeds and changes nothing.
  const there = options.behind
    ? rows.value.filter(followsLive)
    : [...rows.value, ...(await readUnfinished(target)).values()];
  if (there.length > 0) return ok(there.map(({ slug }) => slug));
  return fail(
    "not_found",
    `Nothing ${options.behind ? "live " : ""}is installed at ${target.name}.`,
    "Check the target.",
  );
}

/** A version that is there to be tried, or a linked draft, is left as it is. */
function followsLive({ isBehind, isArchived, version, live }: InstallationRow): boolean {
  return isBehind || (!isArchived && live !== null && version === live);
}

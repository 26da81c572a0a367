import { fail, ok, type Result } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { listTargets } from "@/lib/server/target/list-targets";
import { resolveTarget } from "@/lib/server/target/resolve-target";
import type { Target } from "@/lib/ship/target";
import type { StudioOptions } from "./data-folder";

export interface TargetOptions extends StudioOptions {
  target?: string;
}

/** A target by its name, path or address. Unlike `install`, this registers none. */
export async function knownTarget(given: string): Promise<Result<Target>> {
  const resolved = await resolveTarget(LOCAL_OWNER, { given, isDryRun: true });
  if (!resolved.ok) return resolved;
  if (resolved.value.isRegistered) return ok(resolved.value.target);
  const remedy = "Link it with `muster link`, or install something there first.";
  return fail("not_found", `${given} is not a target of this studio.`, remedy);
}

/** The one that is given, or else every linked folder. */
export async function givenOrLinked(given: string | undefined): Promise<Result<Target[]>> {
  if (given !== undefined) {
    const target = await knownTarget(given);
    return target.ok ? ok([target.value]) : target;
  }
  const all = await listTargets(LOCAL_OWNER, {});
  if (!all.ok) return all;
  const linked = all.value.filter(({ isLinked }) => isLinked);
  if (linked.length > 0) return ok(linked);
  return fail("not_found", "No folder is linked.", "Link one with `muster link DIR`.");
}

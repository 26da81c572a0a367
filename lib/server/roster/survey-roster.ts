import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Overlap, Router, RouterMethod } from "@/lib/routing/router";
import type { LiveAgent } from "../routing/read-roster";

export interface Survey {
  overlaps: Overlap[];
  byName: ReadonlyMap<string, LiveAgent>;
}

const surveys = new WeakMap<readonly LiveAgent[], Map<RouterMethod, Promise<Survey>>>();

/** Made once for a roster and a method. Whoever asks meanwhile waits for the same one. */
export function surveyRoster(router: Router, roster: readonly LiveAgent[]): Promise<Survey> {
  const byMethod = surveys.get(roster) ?? new Map<RouterMethod, Promise<Survey>>();
  surveys.set(roster, byMethod);
  const known = byMethod.get(router.method);
  if (known) return known;
  const made = survey(router, roster);
  byMethod.set(router.method, made);
  made.catch(() => byMethod.delete(router.method));
  return made;
}

async function survey(router: Router, roster: readonly LiveAgent[]): Promise<Survey> {
  // Reading the roster, indexing it and comparing it are each long, so others run between them.
  await letOthersRun();
  await router.route(roster, []);
  await letOthersRun();
  const overlaps = await router.overlaps(roster);
  return { overlaps, byName: new Map(roster.map((agent) => [agent.name, agent])) };
}

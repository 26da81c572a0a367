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
  const survey =
    byMethod.get(router.method) ??
    router.overlaps(roster).then(
      (overlaps) => ({ overlaps, byName: new Map(roster.map((agent) => [agent.name, agent])) }),
      (error: unknown) => {
        byMethod.delete(router.method);
        throw error;
      },
    );
  byMethod.set(router.method, survey);
  return survey;
}

import type { Pattern } from "../../vocabulary";
import type { Seat } from "../seat";
import { isStage, type Route, type Stage } from "./stage";

export interface Wiring {
  routes: ReadonlyMap<Stage, Route[]>;
  cast: ReadonlyMap<Stage, Seat>;
  keys: ReadonlyMap<Stage, string>;
  pattern: Pattern;
}

/** Whether the coordinator passes on all work, since members may not hand to each other. */
export function isRelayed({ routes, cast, pattern }: Wiring): boolean {
  if (pattern !== "broadcast") return pattern === "hub-and-spoke";
  const next = (stage: Stage): Stage[] =>
    (routes.get(stage) ?? []).map(({ to }) => to).filter(isStage);
  const handsAcross = [...routes.keys()].some((stage) =>
    next(stage).some((one) => next(one).some((other) => next(stage).includes(other))),
  );
  return handsAcross || new Set(cast.values()).size < cast.size;
}

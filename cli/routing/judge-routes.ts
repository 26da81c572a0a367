import type { Routing } from "@/lib/routing/router";
import type { RouteCase } from "./read-route-cases";

export interface RouteResult extends Routing, RouteCase {
  /** Null where nothing was expected. */
  passed: boolean | null;
}

export interface Judgement {
  results: RouteResult[];
  judged: number;
  failed: number;
  /** Of the cases that expect an agent, the share that rank it first. Null if there are none. */
  top1: number | null;
}

/** A case passes when the one chosen, or nobody, is the one expected. */
export function judgeRoutes(cases: readonly RouteCase[], routings: readonly Routing[]): Judgement {
  const results = routings.map((routing, at) => {
    const expected = cases[at]?.expected;
    const passed = expected === undefined ? null : routing.chosen === expected;
    return { ...routing, ...cases[at], passed };
  });
  const named = results.filter(({ expected }) => expected);
  const first = named.filter(({ expected, ranking }) => ranking[0]?.name === expected);
  return {
    results,
    judged: results.filter(({ passed }) => passed !== null).length,
    failed: results.filter(({ passed }) => passed === false).length,
    top1: named.length > 0 ? first.length / named.length : null,
  };
}

import { dequal } from "dequal";
import type { BehaviourCase } from "../behaviour-case";
import type { Standing } from "./standing";

export type CaseChange = "regressed" | "fixed" | null;

/** A stale result still says what the earlier version did, which is all that is compared. */
export function changeOf(before: Standing | undefined, after: Standing | undefined): CaseChange {
  const passed = before?.from?.record.passed ?? null;
  if (passed === true && after?.status === "fail") return "regressed";
  return passed === false && after?.status === "pass" ? "fixed" : null;
}

/** It asks less than it did: an assertion is gone or altered, or a real tool is now canned. */
export function isWeakened(before: BehaviourCase, after: BehaviourCase): boolean {
  const isKept = before.assertions.every(({ nonGoal = false, ...old }) =>
    after.assertions.some(
      ({ nonGoal: still = false, ...now }) => dequal(old, now) && (still || !nonGoal),
    ),
  );
  const wasCanned = new Set(before.canned?.map(({ tool }) => tool));
  return !isKept || (after.canned ?? []).some(({ tool }) => !wasCanned.has(tool));
}

import type { Finding } from "@/lib/rules/finding";

type Said = Pick<Finding, "rule" | "field" | "severity" | "message">;

const isAlike = (a: Said) => (b: Said) => a.rule === b.rule && a.field === b.field;
const isSame = (a: Said) => (b: Said) => isAlike(a)(b) && a.message === b.message;

/** What a change brings on. A message whose figures have changed is still the finding that it was. */
export function addedFindings<One extends Said>(
  before: readonly Said[],
  after: readonly One[],
): One[] {
  const unmatched = [...before];
  function takes(isMatch: (other: Said) => boolean): boolean {
    const at = unmatched.findIndex(isMatch);
    if (at >= 0) unmatched.splice(at, 1);
    return at >= 0;
  }
  return after
    .filter((one) => !takes(isSame(one)))
    .filter((one) => !takes((other) => isAlike(one)(other) && other.severity === one.severity));
}

/** To swap one placeholder for another, or to shorten a text too little, mends nothing. */
export function isMended(finding: Said, before: readonly Said[], after: readonly Said[]): boolean {
  return [isAlike(finding), isSame(finding)].every((test) => {
    const left = after.filter(test).length;
    return left === 0 || left < before.filter(test).length;
  });
}

import type { Content } from "@/lib/formats/content";
import type { Change, GateResult, GateSubject } from "@/lib/release/gate";
import { plural } from "@/lib/text/plural";
import { type Consequence, consequence, without } from "./consequence";

type Found = GateResult["findings"][number];

/** The errors and warnings that a gate newly finds, and those that it no longer does. */
export function findingChanges<Kind extends Content>(
  run: (subject: GateSubject<Kind>) => GateResult,
): (change: Change<Kind>) => Consequence[] {
  return ({ before, after }) => compare(before && run(before), run(after));
}

function compare(before: GateResult | null, after: GateResult): Consequence[] {
  const [was, now] = [before?.findings ?? [], after.findings];
  const added = without(now, was, keyOf);
  const errors = added.filter(({ severity }) => severity === "error");
  const warnings = added.filter(({ severity }) => severity === "warning");
  const mended = without(was, now, keyOf).filter(({ severity }) => severity !== "info");
  const say = (found: readonly Found[]) => found.map(({ message }) => message);
  const fresh = (found: readonly Found[], noun: string) =>
    plural(found.length, before ? `new ${noun}` : noun);
  return [
    consequence("breakage", "bad", fresh(errors, "error"), say(errors)),
    consequence("tests", "warn", fresh(warnings, "warning"), say(warnings)),
    consequence("tests", "good", `Mends ${plural(mended.length, "finding")}`, say(mended)),
  ].filter(({ detail }) => detail.length > 0);
}

/** A finding is the same when only its line, or a count in its message, has moved. */
function keyOf({ rule, severity, message }: Found): string {
  return `${rule} ${severity} ${message.replace(/(`[^`]*`)|\b\d[\d,.]*/g, "$1")}`;
}

import type { ComputedOutput } from "@/lib/catalog/binding";
import type { Transcript } from "../transcript";
import { agrees, bounds, type Mention } from "./agrees";
import { claimsOf } from "./claims";
import { isAttributed, isExample } from "./conclusions";
import { type Label, labelOf } from "./label";
import { isGiven, type RunNumbers, runNumbersOf } from "./run-numbers";
import { callsFor, heldBy, type ToolTurn, valuesOf } from "./sources";
import { findUnnamed } from "./unnamed";

export interface Trace {
  output: ComputedOutput;
  /** `misplaced`: the tool returned that number, but for something else. */
  status: "traced" | "untraced" | "misplaced" | "absent";
  /** The number as the answer wrote it. Null when it is absent. */
  figure: string | null;
  calls: ToolTurn[];
}

interface Subject {
  output: ComputedOutput;
  label: Label;
}

interface Inquiry extends Subject {
  calls: ToolTurn[];
  claims: Mention[];
  traced: Mention | undefined;
  misplaced: Mention | undefined;
  untraced: Mention | undefined;
}

/**
 * For each computed output, whether the number that the run gives for it came from its tool.
 * `isExpected` says that the input is known to ask for them.
 */
export function traceNumbers(
  transcript: Transcript,
  outputs: readonly ComputedOutput[],
  isExpected: boolean,
): Trace[] {
  if (outputs.length === 0) return [];
  const run = runNumbersOf(transcript);
  const subjects = outputs.map((output) => ({ output, label: labelOf(output.label) }));
  const inquiries = subjects.map((subject) => inquire(run, subject, subjects));
  const claimed = new Set(inquiries.flatMap(({ claims }) => claims.map(({ figure }) => figure)));
  const unclaimed = run.mentions.filter(({ figure }) => !claimed.has(figure));
  const computed = valuesOf(heldBy(inquiries.flatMap(({ calls }) => calls)));
  const hasCompany = inquiries.some((each) => each.traced ?? each.misplaced ?? each.untraced);

  return inquiries.map(({ output, label, calls, traced, misplaced, ...inquiry }) => {
    const isDue = isExpected || calls.length > 0;
    const untraced =
      inquiry.untraced ??
      findUnnamed(unclaimed, run, { label, traced, computed, isDue, hasCompany });
    const status = untraced ? "untraced" : traced ? "traced" : misplaced ? "misplaced" : "absent";
    return {
      output,
      status,
      figure: (untraced ?? traced ?? misplaced)?.figure.text ?? null,
      calls,
    };
  });
}

/** What the answer says under the label itself. */
function inquire(run: RunNumbers, { output, label }: Subject, all: Subject[]): Inquiry {
  // Two members of a team may each have a tool for one label.
  const calls = all
    .filter((other) => other.output.label === output.label)
    .flatMap((other) => callsFor(other.output, run.transcript));
  const held = heldBy(calls);
  const keyed = held.filter(({ key }) => label.isKey(key));
  const [own, any] = [valuesOf(keyed.length > 0 ? keyed : held), valuesOf(held)];
  const isOwn = (mention: Mention): boolean => agrees(mention, own, run.units);

  const claims = claimsOf(
    run.passages,
    label,
    all.map((other) => other.label),
  );
  const others = claims.filter((claim) => !isOwn(claim));
  const misplaced = others.filter((claim) => agrees(claim, any, run.units, "digit"));
  const isStatable = ({ figure }: Mention): boolean =>
    ["amount", "year", label.kind].includes(figure.kind);
  const traced =
    claims.find(isOwn) ??
    (misplaced.length > 0
      ? undefined
      : run.mentions.find((mention) => isStatable(mention) && isOwn(mention)));
  const untraced = others.find((claim) => {
    if (misplaced.includes(claim) || own.some((value) => bounds(claim, value))) return false;
    if (isGiven(claim, run)) return !traced && !isAttributed(claim);
    return calls.length > 0 || !isExample(claim);
  });
  return { output, label, calls, claims, traced, misplaced: misplaced[0], untraced };
}

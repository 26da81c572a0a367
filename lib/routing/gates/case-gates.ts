import { code } from "@/lib/rules/wording";
import { plural } from "@/lib/text/plural";
import { describeCase } from "./describe-case";
import { type GateFinding, type GateOutcome, notApplicable, outcomeOf } from "./gate-outcome";
import { CASES_NEEDED, type PairedCase, type RoutingReport } from "./report";

export function enoughCases({ pairing, counts }: RoutingReport): GateOutcome {
  const { positive, negative, unconfirmed } = counts;
  const summary = `${plural(positive, "confirmed prompt")} that it should get, and ${negative} that it should not.`;
  if (positive >= CASES_NEEDED && negative >= CASES_NEEDED) return outcomeOf(summary, []);
  const waiting =
    unconfirmed > 0 ? ` ${plural(unconfirmed, "proposed case")} can be confirmed.` : "";
  const isFirst = pairing === "first";
  return outcomeOf(summary, [
    {
      rule: "too-few-cases",
      severity: isFirst ? "error" : "warning",
      message: isFirst
        ? `A new agent needs ${CASES_NEEDED} confirmed trigger cases of each kind.${waiting}`
        : `With fewer than ${CASES_NEEDED} confirmed cases of each kind, a loss of its work may go unnoticed.${waiting}`,
      remedy:
        "Confirm or write them on the Routing tab, or add them with `muster cases NAME FILE`.",
    },
  ]);
}

/** No regression, and for a new agent at least one fix of its own. */
export function pairedEvaluation({ name, pairing, cases }: RoutingReport): GateOutcome {
  if (cases.length === 0) return notApplicable("Neither it nor a neighbour has a confirmed case.");
  const withOutcome = (wanted: PairedCase["outcome"]) =>
    cases.filter(({ outcome }) => outcome === wanted);
  const [fixes, regressions] = [withOutcome("fix"), withOutcome("regression")];
  const earnsPlace = fixes.some(({ owner }) => owner === name);
  const findings: GateFinding[] = [
    ...regressions.map((paired) => regressionOf(paired, name)),
    ...(pairing === "first" && !earnsPlace ? [NO_FIX] : []),
    ...withOutcome("missed")
      .filter(({ owner, after }) => owner === name || after === name)
      .map((paired) => missOf(paired, name)),
    ...cases.flatMap(disputeOf),
  ];
  const against = pairing === "first" ? "the roster without it" : "its live version";
  return outcomeOf(
    `${plural(fixes.length, "fix", "fixes")} and ${plural(regressions.length, "regression")} in ${plural(cases.length, "case")}, against ${against}.`,
    findings,
  );
}

const NO_FIX: GateFinding = {
  rule: "no-fix",
  severity: "error",
  message: "It gets none of the prompts that it should, so it adds nothing to the roster.",
  remedy: "Name that work in the description, in the words that people use to ask for it.",
};

function regressionOf(paired: PairedCase, name: string): GateFinding {
  const [lead, remedy] = blame(paired, name);
  const message = `${lead}: ${describeCase(paired)}`;
  return { rule: "routing-regression", severity: "error", message, remedy };
}

function blame({ owner, shouldTrigger, after }: PairedCase, name: string): [string, string] {
  const narrow =
    "Narrow the description, or add that work to its DO NOT TRIGGER clause. If a host would choose otherwise, mark “The router is wrong here” on the Routing tab, or use `muster overrule`.";
  if (owner === name) {
    return shouldTrigger
      ? ["It loses a prompt of its own", "Put that work back into the description."]
      : ["It takes a prompt that it should not get", narrow];
  }
  if (after === name) return [`It takes a prompt from ${code(owner)}`, narrow];
  const lead = shouldTrigger ? "loses a prompt of its own" : "gets a prompt that it should not";
  return [`${code(owner)} ${lead}`, `Reword the description, or the clause for ${code(owner)}.`];
}

/** It was wrong before as well, so it stops nothing. */
function missOf(paired: PairedCase, name: string): GateFinding {
  const isOwn = paired.owner === name && paired.shouldTrigger;
  const other = paired.after === null ? "" : `, or ask ${code(paired.after)} for a clause`;
  const [lead, remedy] = isOwn
    ? ["It misses a prompt of its own", `Add the prompt's words to its TRIGGER clause${other}.`]
    : blame(paired, name);
  const message = `${lead}: ${describeCase(paired)}`;
  return { rule: "routing-miss", severity: "warning", message, remedy };
}

function disputeOf(paired: PairedCase): GateFinding[] {
  if (paired.dispute === null) return [];
  const message = `Marked “the router is wrong here”, and counted as right: ${describeCase(paired)}`;
  const remedy = `The reason given: ${paired.dispute}`;
  return [{ rule: "routing-disputed", severity: "warning", message, remedy }];
}

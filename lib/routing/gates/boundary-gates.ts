import { code, listOf } from "@/lib/rules/wording";
import { plural } from "@/lib/text/plural";
import { describeCase } from "./describe-case";
import { type GateFinding, type GateOutcome, notApplicable, outcomeOf } from "./gate-outcome";
import { type ClauseTrial, isRight, type NeighbourReport, type RoutingReport } from "./report";

/** Fails where the agent claims the work of a neighbour that has no case to show the harm. */
export function boundaryScan(report: RoutingReport): GateOutcome {
  const { neighbours, blueprint, rosterSize } = report;
  const findings: GateFinding[] = neighbours.filter(isUnjudged).map(({ name, slug, overlap }) => ({
    rule: "neighbour-unjudged",
    severity: "error",
    message: `It claims the same work as ${code(name)}${shared(overlap)}, whose live version has no confirmed case, so nothing shows that it keeps its prompts.`,
    remedy: `Narrow the description, or confirm the prompts proposed for it under Neighbours on the Routing tab. From the command line, use \`muster clause NAME ${slug} --own PROMPT\`.`,
  }));
  if (blueprint) {
    findings.push({
      rule: "blueprint-covers",
      severity: "warning",
      message: `The blueprint “${blueprint.title}” already covers this role.`,
      remedy: "Consider starting from it.",
    });
  }
  if (rosterSize === 0) return outcomeOf("No other agent is live.", findings);
  const among = `among ${plural(rosterSize, "other live agent")}`;
  if (neighbours.length === 0) return outcomeOf(`No neighbour ${among}.`, findings);
  const listed = listOf(neighbours.map(({ name }) => code(name)));
  return outcomeOf(`${plural(neighbours.length, "neighbour")} ${among}: ${listed}.`, findings);
}

function isUnjudged({ overlap, isNew, promptCount }: NeighbourReport): boolean {
  return overlap !== null && isNew && promptCount === 0;
}

/** One failing edit stops everything. */
export function boundaryEdits({ neighbours, orphans }: RoutingReport): GateOutcome {
  const tried = neighbours.flatMap((neighbour) =>
    neighbour.clause?.isAccepted ? [faultsOfClause(neighbour, neighbour.clause)] : [],
  );
  const ignored: GateFinding[] = orphans.map((name) => ({
    rule: "clause-orphaned",
    severity: "info",
    message: `No live agent is named ${code(name)}, so the edit for it does nothing.`,
    remedy: "Withdraw it on the Routing tab, or with `muster clause NAME NEIGHBOUR --withdraw`.",
  }));
  if (tried.length === 0) {
    return { ...notApplicable("It asks no neighbour for a clause."), findings: ignored };
  }
  const passed = tried.filter((faults) => faults.length === 0).length;
  const summary = `${passed} of ${plural(tried.length, "clause")} passed.`;
  return outcomeOf(summary, [...tried.flat(), ...ignored]);
}

/** None when the neighbour keeps all its own prompts and lets go of the agent's. */
export function faultsOfClause(
  { name, promptCount }: NeighbourReport,
  { cases, errors }: ClauseTrial,
): GateFinding[] {
  const fault = (rule: string, message: string, remedy: string): GateFinding => {
    return { rule, severity: "error", message, remedy };
  };
  const unjudged = fault(
    "clause-unjudged",
    `${code(name)} has no confirmed case, so nothing shows that the clause leaves it its own work.`,
    "Confirm the prompts proposed for it.",
  );
  return [
    ...(promptCount === 0 ? [unjudged] : []),
    ...errors.map((error) =>
      fault(
        "clause-breaks-rule",
        `The clause would give ${code(name)} an error. ${error}`,
        "Shorten or reword the clause, or withdraw it.",
      ),
    ),
    ...cases
      .filter(({ shouldTrigger, outcome }) => shouldTrigger && outcome === "regression")
      .map((paired) =>
        fault(
          "clause-too-wide",
          `The clause costs ${code(name)} a prompt of its own: ${describeCase(paired)}`,
          "Word the clause so that it names only the new work.",
        ),
      ),
    ...cases
      .filter((paired) => !paired.shouldTrigger && !isRight(paired))
      .map((paired) =>
        fault(
          "clause-too-narrow",
          `Even with the clause, ${describeCase(paired)}`,
          "Put this prompt's own words into the clause.",
        ),
      ),
  ];
}

function shared(overlap: NeighbourReport["overlap"]): string {
  const phrases = overlap?.own.slice(0, 3).map((phrase) => `“${phrase}”`) ?? [];
  return phrases.length > 0 ? ` (${phrases.join(", ")})` : "";
}

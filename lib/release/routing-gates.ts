import { boundaryEdits, boundaryScan } from "@/lib/routing/gates/boundary-gates";
import { enoughCases, pairedEvaluation } from "@/lib/routing/gates/case-gates";
import { type GateOutcome, notApplicable } from "@/lib/routing/gates/gate-outcome";
import { extractionSignals, replay } from "@/lib/routing/gates/history-gates";
import type { RoutingReport } from "@/lib/routing/gates/report";
import type { GateResult, GateSubject } from "./gate";

const GATES: readonly [gate: string, title: string, (report: RoutingReport) => GateOutcome][] = [
  ["trigger-cases", "Trigger cases", enoughCases],
  ["boundary-scan", "Boundary scan", boundaryScan],
  ["boundary-edit", "Neighbours' clauses", boundaryEdits],
  ["new-specialist", "Paired evaluation", pairedEvaluation],
  ["replay", "Replay of history", replay],
];
const SIGNALS_GATE = "extraction-signals";
const UNCHANGED = "Its name, description and trigger cases are those of the live version.";

export function isRoutingGate({ gate }: Pick<GateResult, "gate">): boolean {
  return gate === SIGNALS_GATE || GATES.some(([id]) => id === gate);
}

/** An agent earns its place: it gets its own work, and takes none from its neighbours. */
export function routingGates({ routing }: Pick<GateSubject, "routing">): GateResult[] {
  if (!routing || "reason" in routing) {
    const summary = `The router did not run. ${routing?.reason ?? ""}`.trim();
    return GATES.map(([id, title]) =>
      result(id, title, { status: "blocked", summary, findings: [] }),
    );
  }
  const { extraction, pairing } = routing;
  return [
    ...(extraction ? [result(SIGNALS_GATE, "Five signals", extractionSignals(extraction))] : []),
    ...GATES.map(([id, title, judge]) =>
      result(
        id,
        title,
        pairing === "unchanged" ? notApplicable(UNCHANGED) : signed(id, judge(routing), routing),
      ),
    ),
  ];
}

/** Under the model method the gates rest on two routers, so each says which. */
function signed(gate: string, outcome: GateOutcome, { asked }: RoutingReport): GateOutcome {
  const hasRouted = outcome.status === "pass" || outcome.status === "fail";
  if (!asked || !hasRouted || gate === "trigger-cases") return outcome;
  const isEstimated = gate === "boundary-scan" || gate === "replay";
  const by = isEstimated
    ? `Estimated by the ${asked.local} method.`
    : `Routed by \`${asked.model}\`.`;
  return { ...outcome, summary: `${outcome.summary} ${by}` };
}

function result(gate: string, title: string, outcome: GateOutcome): GateResult {
  const link = outcome.status === "fail" && { label: "Open the Routing tab", href: "routing" };
  return { gate, title, required: true, breach: false, ...outcome, ...(link && { link }) };
}

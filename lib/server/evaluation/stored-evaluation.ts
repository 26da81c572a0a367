import { type GateResult, gateResultSchema, type Judged, judgedSchema } from "@/lib/release/gate";
import type { Verdict } from "@/lib/release/stage";
import { type RoutingReport, routingReportSchema } from "@/lib/routing/gates/report";
import type { Evidence, Evaluation as Row } from "../database/generated/client";

export interface Evaluation {
  id: number;
  verdict: Verdict | null;
  evidence: Evidence;
  gates: GateResult[];
  judged: Judged;
  createdAt: Date;
}

export function parseEvaluation({
  id,
  verdict,
  evidence,
  gates,
  judged,
  createdAt,
}: Row): Evaluation {
  return {
    id,
    verdict,
    evidence,
    gates: gateResultSchema.array().parse(JSON.parse(gates)),
    judged: judgedSchema.parse(JSON.parse(judged)),
    createdAt,
  };
}

/** Read apart from the rest, since it is large and names other designs. */
export function parseRouting({ routing }: Pick<Row, "routing">): RoutingReport | null {
  return routing === null ? null : routingReportSchema.parse(JSON.parse(routing));
}

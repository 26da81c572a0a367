import { type GateResult, gateResultSchema, type Judged, judgedSchema } from "@/lib/release/gate";
import type { Judgement } from "@/lib/release/judgement";
import { type RoutingReport, routingReportSchema } from "@/lib/routing/gates/report";
import type { Evaluation as Row } from "../database/generated/client";

export interface Evaluation extends Judgement {
  id: number;
  gates: GateResult[];
  judged: Judged;
  createdAt: Date;
}

export function parseEvaluation(row: Omit<Row, "routing">): Evaluation {
  const { id, gates, judged, createdAt } = row;
  return {
    id,
    ...judgementOf(row),
    gates: gateResultSchema.array().parse(JSON.parse(gates)),
    judged: judgedSchema.parse(JSON.parse(judged)),
    createdAt,
  };
}

export function judgementOf({
  verdict,
  evidence,
  judged,
}: Pick<Row, "verdict" | "evidence" | "judged">): Judgement {
  return { verdict, evidence, canned: judgedSchema.parse(JSON.parse(judged)).canned ?? false };
}

/** Read apart from the rest, since it is large and names other designs. */
export function parseRouting({ routing }: Pick<Row, "routing">): RoutingReport | null {
  return routing === null ? null : routingReportSchema.parse(JSON.parse(routing));
}

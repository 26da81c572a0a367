import type { z } from "zod";
import type { evaluationSchema } from "@/lib/api/work-shapes";
import type { Evaluation } from "../evaluation/stored-evaluation";

export function showEvaluation(evaluation: Evaluation): z.input<typeof evaluationSchema> {
  return { ...evaluation, createdAt: evaluation.createdAt.toISOString() };
}

import type { Judgement } from "@/lib/release/judgement";
import { type Behaviour, hasResult } from "./standing";

export interface EvidenceLabel extends Omit<Judgement, "verdict"> {
  /** The models that played the design. */
  model: string | null;
}

/** A test that is only partly run, and has found nothing, is not yet evidence of anything. */
export function evidenceOf(behaviour: Behaviour | undefined): EvidenceLabel {
  const standings = behaviour?.standings ?? [];
  const results = standings.filter(hasResult).flatMap(({ from }) => from ?? []);
  const isWhole = standings.length > 0 && results.length === standings.length;
  if (!isWhole && !standings.some(({ status }) => status === "fail")) {
    return { evidence: "checks", model: null, canned: false };
  }
  const models = new Set(results.flatMap(({ run }) => (run.source === "model" && run.model) || []));
  return {
    evidence: results.every(({ run }) => run.source === "model") ? "model" : "recorded",
    model: [...models].join(", ") || null,
    canned: results.some(({ record }) => record.canned),
  };
}

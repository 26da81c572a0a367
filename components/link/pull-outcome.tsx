import type { ReactNode } from "react";
import { type Pulled, remarkOnPull } from "@/lib/ship/drift";
import type { Target } from "@/lib/ship/target";
import { plural } from "@/lib/text/plural";
import { Callout } from "../ui/callout";
import { OutcomeNotes } from "./outcome-notes";

export function PullOutcome({
  pulled,
  target,
}: {
  pulled: readonly Pulled[];
  target: Target;
}): ReactNode {
  if (pulled.length === 0) return null;
  const count = (...results: Pulled["result"][]): number =>
    new Set(pulled.flatMap(({ slug, result }) => (results.includes(result) ? slug : []))).size;
  const [merged, refused] = [count("merged", "conflict", "renamed"), count("refused")];
  const sentences = [
    merged > 0 && `Pulled into ${plural(merged, "draft")}.`,
    refused > 0 && `Could not pull into ${plural(refused, "draft")}.`,
    remarkOnPull(pulled, target),
  ];
  return (
    <Callout tone={count("conflict", "refused") > 0 ? "warn" : "good"}>
      <output>{sentences.filter(Boolean).join(" ")}</output>
      <OutcomeNotes outcomes={pulled} />
    </Callout>
  );
}

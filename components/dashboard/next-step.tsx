"use client";

import type { ReactNode } from "react";
import { designPath } from "@/lib/design/design-kind";
import { hasFailed } from "@/lib/release/standing";
import type { Heading } from "@/lib/server/design/read-heading";
import { useMe } from "../account/me";
import { Button, ButtonLink } from "../ui/button";
import { PublishButton } from "../versions/publish-button";
import { useEvaluate } from "../versions/use-release-steps";

/** The one thing to do next with a listed design. A published one asks for nothing until it fails. */
export function NextStep(heading: Heading): ReactNode {
  const { kind, slug, stage, live, latest, errors, approval, judgement, test } = heading;
  const mayEdit = useMe().may("edit");
  const evaluate = useEvaluate();
  const design = { kind, slug };
  const link = (label: string, page?: string) => (
    <ButtonLink size="small" aria-label={`${label}: ${slug}`} href={designPath(design, page)}>
      {label}
    </ButtonLink>
  );
  if (test) return link("Watch", `/tests?run=${test.run}`);
  if (stage === "needs-work") return link("See why", `/versions/${latest}`);
  if (stage === "published" && hasFailed(judgement)) return link("See why", `/versions/${live}`);
  if (stage === "ready" && latest !== null) {
    return <PublishButton isListed design={design} version={latest} approval={approval} />;
  }
  if (stage === "published" || !mayEdit) return null;
  if (stage === "draft" && errors > 0) return link("Mend");
  return (
    <Button
      size="small"
      aria-label={`Evaluate ${slug}`}
      busy={evaluate.isPending}
      onClick={() => evaluate.mutate({ slug })}
    >
      Evaluate
    </Button>
  );
}

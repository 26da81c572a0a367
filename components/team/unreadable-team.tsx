import type { ReactNode } from "react";
import { designPath } from "@/lib/design/design-kind";
import { describeFailure, type Failure } from "@/lib/result";
import { useIsGuest } from "../account/me";
import { useOpenDesign } from "../editor/draft-provider";
import { ButtonLink } from "../ui/button";
import { Callout } from "../ui/callout";
import { Sentence } from "../ui/sentence";

export function UnreadableTeam({
  failure,
}: {
  failure: Pick<Failure, "message" | "remedy">;
}): ReactNode {
  const { design } = useOpenDesign();
  const source = useIsGuest() ? "?tab=edit&view=source" : designPath(design, "?view=source");
  return (
    <Callout
      tone="bad"
      action={
        <ButtonLink size="small" href={source}>
          Open the source
        </ButtonLink>
      }
    >
      <Sentence text={describeFailure(failure)} /> This page waits until the team can be read.
    </Callout>
  );
}

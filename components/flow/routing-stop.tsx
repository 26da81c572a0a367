import type { ReactNode } from "react";
import { exclusionsToPass } from "@/lib/routing/gates/exclusions-for";
import { listOf, quote } from "@/lib/rules/wording";
import type { Surveying } from "../routing/use-survey";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import type { AnswersProps } from "./flow-state";

type Props = AnswersProps & { surveying: Surveying };

/** Says that the version would fail for taking others' prompts, and mends that in one click. */
export function RoutingStop({
  surveying: { survey, isBehind },
  answers,
  onChange,
}: Props): ReactNode {
  const untried = (survey ? exclusionsToPass(survey.report, survey.exclusions) : []).filter(
    ({ topic }) => !answers.exclusions.some((held) => held.topic === topic),
  );
  if (untried.length === 0) return null;
  const topics = untried.map(
    ({ topic, owner }) => `${quote(topic)} ${owner ? `to ${owner}` : "alone"}`,
  );
  const mend = (
    <Button
      disabled={isBehind}
      onClick={() => onChange({ exclusions: [...answers.exclusions, ...untried] })}
    >
      Add to its description
    </Button>
  );
  return (
    <Callout tone="warn" action={mend}>
      It would not pass, because it takes prompts that are not its own. It can leave{" "}
      {listOf(topics)}.
    </Callout>
  );
}

import type { ReactNode } from "react";
import type { Fault } from "@/lib/behaviour/fault";
import { MODELS_PAGE } from "@/lib/models/faults";
import { plural } from "@/lib/text/plural";
import { ButtonLink } from "../ui/button";
import { Callout } from "../ui/callout";
import { Sentence } from "../ui/sentence";

const AREAS: Record<Fault["area"], string> = {
  configuration: "A problem of configuration",
  runtime: "A problem of the runtime",
  "test-chain": "A problem of the test chain",
};

export function FaultNote({ fault, cases }: { fault: Fault; cases?: number }): ReactNode {
  const settings = fault.area === "configuration" && (
    <ButtonLink size="small" href={MODELS_PAGE}>
      Open Settings
    </ButtonLink>
  );
  return (
    <Callout tone="warn" action={settings}>
      <strong className="font-semibold">
        {AREAS[fault.area]}
        {cases !== undefined && ` stopped ${plural(cases, "case")}`}.
      </strong>{" "}
      <Sentence text={`${fault.message} ${fault.remedy}`} />{" "}
      <span className="text-muted">This says nothing about the design.</span>
    </Callout>
  );
}

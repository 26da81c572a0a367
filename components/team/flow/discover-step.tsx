import { ArrowRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Discovery, unanswered } from "@/lib/team/discovery";
import { FieldAnnotations, type Note } from "../../fields/field";
import { focusField } from "../../fields/focus-field";
import { StepFooter, StepList } from "../../flow/step-list";
import { Button } from "../../ui/button";
import { Split, SplitScroller } from "../../ui/split";
import { DiscoveryFields } from "../form/discovery-fields";
import type { Part } from "../form/part";
import { STEP_TITLES, STEPS, type Step } from "./flow-state";

interface Props {
  discovery: Part<Discovery>;
  /** Whether a team has been proposed, and if so from these very answers. */
  standing: "none" | "stale" | "current";
  busy: boolean;
  gallery: ReactNode;
  onGo: (step: Step) => void;
  onPropose: () => void;
  onStartOver: () => void;
}

export function DiscoverStep({ discovery, standing, busy, gallery, ...on }: Props): ReactNode {
  const [hasTried, setTried] = useState(false);
  const open = unanswered(discovery.value);
  const notes = open.map(
    (field): Note => ({
      field,
      severity: "error",
      message: "This needs an answer.",
      remedy: '"None" is one.',
      fix: null,
    }),
  );

  function propose(): void {
    setTried(open.length > 0);
    if (open[0]) focusField(open[0]);
    else on.onPropose();
  }

  const left = (
    <>
      <StepList
        titles={STEP_TITLES}
        steps={STEPS}
        current="discover"
        troubled={[]}
        onGo={(step) => (standing === "none" && step !== "discover" ? propose() : on.onGo(step))}
      />
      <FieldAnnotations value={{ notes: hasTried ? notes : [] }}>
        <SplitScroller>
          <p className="text-muted">
            <span className="block font-semibold text-base text-ink">
              Describe the process as it runs today
            </span>
            Write as you would to a colleague, in English or Chinese. Nothing is stored until you
            confirm.
          </p>
          <DiscoveryFields discovery={discovery} />
        </SplitScroller>
      </FieldAnnotations>
      <StepFooter>
        <Button tone="quiet" className="mr-auto" onClick={on.onStartOver}>
          Start over
        </Button>
        {standing === "stale" && <Button onClick={() => on.onGo("shape")}>Keep the team</Button>}
        <Button
          tone="primary"
          busy={busy}
          onClick={standing === "current" ? () => on.onGo("shape") : propose}
        >
          {{ none: "Propose a team", stale: "Propose again", current: "Next: Shape" }[standing]}{" "}
          <ArrowRight />
        </Button>
      </StepFooter>
    </>
  );
  return <Split left={left} right={<SplitScroller>{gallery}</SplitScroller>} />;
}

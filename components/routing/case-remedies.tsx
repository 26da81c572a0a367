import { type ReactNode, useState } from "react";
import type { Agent, AgentChange } from "@/lib/agent/agent";
import { exclusionFor } from "@/lib/routing/gates/exclusions-for";
import type { PairedCase } from "@/lib/routing/gates/report";
import { withClause } from "@/lib/routing/with-clause";
import { Button } from "../ui/button";
import { DisputeDialog } from "./dispute-dialog";
import type { Survey } from "./use-survey";

interface Props {
  paired: PairedCase;
  agent: Agent;
  survey: Survey;
  onChange: (change: AgentChange) => void;
}

export function CaseRemedies({ paired, agent, survey, onChange }: Props): ReactNode {
  const [isDisputing, setIsDisputing] = useState(false);
  if (paired.dispute !== null) {
    const disputes = agent.disputes.filter(({ id }) => id.trim() !== paired.prompt);
    return (
      <Button size="small" onClick={() => onChange({ disputes })}>
        Take the mark back
      </Button>
    );
  }
  return (
    <div className="flex max-w-full flex-wrap gap-1.5">
      <ExcludeButton
        paired={paired}
        survey={survey}
        onExclude={(topic, owner) =>
          onChange({ description: withClause(agent.description, topic, owner) })
        }
      />
      <Button size="small" onClick={() => setIsDisputing(true)}>
        The router is wrong here
      </Button>
      {isDisputing && <DisputeDialog paired={paired} onClose={() => setIsDisputing(false)} />}
    </div>
  );
}

interface ExcludeProps extends Pick<Props, "paired" | "survey"> {
  onExclude: (topic: string, owner: string) => void;
}

/** For a prompt that the agent wrongly takes: adds that work to its own DO NOT TRIGGER clause. */
export function ExcludeButton({ paired, survey, onExclude }: ExcludeProps): ReactNode {
  const exclusion = exclusionFor(paired, survey.exclusions, survey.report.name);
  if (!exclusion) return null;
  const { topic, owner } = exclusion;
  return (
    <Button size="small" className="max-w-64" onClick={() => onExclude(topic, owner)}>
      <span className="truncate">Exclude “{topic}”</span>
    </Button>
  );
}

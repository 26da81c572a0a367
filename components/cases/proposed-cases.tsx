import type { ReactNode } from "react";
import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { titleOf } from "@/lib/behaviour/describe-assertion";
import { proposeCases } from "@/lib/behaviour/propose-cases";
import { readContent } from "@/lib/formats/agent-content";
import { useDraft } from "../editor/draft-provider";
import { Button } from "../ui/button";
import { Panel } from "../ui/panel";
import { useUrlText } from "../ui/use-url-choice";
import { useCases } from "./use-cases";

export function ProposedCases(): ReactNode {
  const content = useDraft("content");
  const { edit } = useCases();
  const [, select] = useUrlText("case");
  const proposed = content.kind === "agent" ? proposeCases(readContent(content).agent) : [];
  if (proposed.length === 0) return null;

  function add(behaviourCase: BehaviourCase): void {
    edit((cases) => [...cases, behaviourCase]);
    select(behaviourCase.id);
  }

  return (
    <Panel title="Proposed from your answers">
      <ul className="divide-y">
        {proposed.map(({ behaviourCase, reason }) => (
          <li key={behaviourCase.id} className="flex items-center gap-3 px-3.5 py-2">
            <div className="wrap-anywhere min-w-0 flex-1">
              <p dir="auto">{behaviourCase.input}</p>
              <p className="text-muted text-xs">{reason}</p>
            </div>
            <Button
              size="small"
              aria-label={`Add “${titleOf(behaviourCase)}”`}
              onClick={() => add(behaviourCase)}
            >
              Add
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

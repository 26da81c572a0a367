import { type ReactNode, useState } from "react";
import type { Agent, AgentChange } from "@/lib/agent/agent";
import { parseDescription } from "@/lib/routing/description";
import { DesignNeeds, useHasNeeds } from "./design-needs";

interface Props {
  agent: Agent;
  onChange: (change: AgentChange) => void;
}

export function AgentNeeds({ agent, onChange }: Props): ReactNode {
  const [isOpen, setOpen] = useState(useHasNeeds(agent));
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="font-semibold">Computed numbers, bindings and gaps</summary>
      {isOpen && (
        <div className="mt-3 flex flex-col gap-6">
          <DesignNeeds
            needs={agent}
            purpose={parseDescription(agent.description).claims}
            onChange={onChange}
          />
        </div>
      )}
    </details>
  );
}

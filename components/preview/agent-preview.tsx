import type { ReactNode } from "react";
import type { Agent } from "@/lib/agent/agent";
import { ColorDot } from "../design/color-dot";
import { Facts } from "../ui/facts";
import { describeTools } from "./describe-tools";

/** `children` is the rendered prompt. */
export function AgentPreview({
  agent,
  children,
}: {
  agent: Agent;
  children: ReactNode;
}): ReactNode {
  const { name, description, tools, model, color } = agent;
  return (
    <article className="mx-auto max-w-3xl">
      <div className="rounded-lg border bg-canvas p-3.5">
        <p className="wrap-anywhere mb-2 flex items-center gap-2 font-semibold">
          <ColorDot color={color} />
          {name || <span className="text-muted">No name yet</span>}
        </p>
        <Facts
          facts={[
            ["Description", description],
            ["Tools", describeTools(tools.allow, tools.deny)],
            ["Model", model],
          ]}
        />
      </div>
      {children}
    </article>
  );
}

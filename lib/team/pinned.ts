import { dequal } from "dequal";
import type { Agent } from "@/lib/agent/agent";
import type { Member, Pin } from "./member";
import { memberFrom } from "./member-agent";

export interface PinnedAgent extends Pin {
  agent: Agent;
}

/** Whether the member's copy of a library agent has been edited since it was made. */
export function differsFromPinned(member: Member, agent: Agent): boolean {
  const behaviour = ({ prompt, tools, model, bindings, computedOutputs }: Member) => ({
    prompt,
    tools,
    model,
    bindings,
    computedOutputs,
  });
  return !dequal(behaviour(member), behaviour(memberFrom(agent, member.library, member)));
}

import { dequal } from "dequal";
import { type Agent, type AgentField, agentSchema, blankAgent } from "@/lib/agent/agent";

export const AGENT_FIELDS: readonly AgentField[] = agentSchema.keyof().options;

/** The fields that say something about the agent. How it was made and for whom are not among them. */
export function setFields(agent: Agent): AgentField[] {
  const blank = blankAgent();
  return AGENT_FIELDS.filter(
    (field) => field !== "targets" && field !== "answers" && !dequal(agent[field], blank[field]),
  );
}

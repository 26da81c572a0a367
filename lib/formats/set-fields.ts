import { dequal } from "dequal";
import { type Agent, type AgentField, agentSchema, blankAgent } from "@/lib/agent/agent";

export const AGENT_FIELDS: readonly AgentField[] = agentSchema.keyof().options;

/** How it was made, for whom, and how it got past its neighbours. */
const RECORDS: readonly AgentField[] = [
  "targets",
  "answers",
  "boundaryEdits",
  "disputes",
  "templating",
];

/** The fields that say something about the agent. */
export function setFields(agent: Agent): AgentField[] {
  const blank = blankAgent();
  return AGENT_FIELDS.filter(
    (field) => !RECORDS.includes(field) && !dequal(agent[field], blank[field]),
  );
}

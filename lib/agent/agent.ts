import { z } from "zod";
import { behaviourCaseSchema } from "@/lib/behaviour/behaviour-case";
import { bindingSchema, computedOutputSchema } from "@/lib/catalog/binding";
import { templatingSchema } from "@/lib/catalog/template/templating";
import { FORMAT_IDS } from "@/lib/formats/format-id";
import { boundaryEditSchema, disputeSchema } from "@/lib/routing/boundary";
import { answersSchema } from "./answers";
import { toolPolicySchema } from "./tool-policy";

export const triggerCaseSchema = z.object({
  id: z.string().min(1),
  prompt: z.string(),
  shouldTrigger: z.boolean(),
  confirmed: z.boolean(),
});
export type TriggerCase = z.infer<typeof triggerCaseSchema>;

export const agentSchema = z.object({
  name: z.string().describe("What the host calls this agent."),
  description: z.string().describe("What the host reads to decide when this agent gets the work."),
  /** Markdown with LF line ends, and no blank lines or line break at either end. */
  prompt: z.string(),
  tools: toolPolicySchema.describe("The tools it may use. Left out, it inherits every tool."),
  model: z.string().nullable().describe("The model it runs on. Left out, the host chooses."),
  color: z.string().nullable().describe("Its colour in the host's interface."),
  division: z.string().nullable().describe("The part of the organisation that it belongs to."),
  tags: z.array(z.string()).describe("Kebab-case words for the tasks that it takes."),
  skills: z.array(z.string()).describe("Skills that are loaded when it starts."),
  soul: z.string().describe("How it thinks and talks, for hosts that keep this apart."),
  dependencies: z.object({ upstream: z.array(z.string()), downstream: z.array(z.string()) }),
  triggerCases: z.array(triggerCaseSchema),
  boundaryEdits: z.array(boundaryEditSchema).describe("Clauses that it asks of its neighbours."),
  disputes: z.array(disputeSchema).describe("Trigger cases on which the router is wrong, and why."),
  bindings: z.array(bindingSchema).describe("What it needs from the catalog."),
  computedOutputs: z.array(computedOutputSchema).describe("The numbers that a tool must compute."),
  behaviourCases: z.array(behaviourCaseSchema),
  templating: templatingSchema.nullable().describe("How it uses prompt templates, if it does."),
  /** Fields that only one host knows, verbatim, under that host's key. */
  hosts: z.partialRecord(z.enum(FORMAT_IDS), z.record(z.string(), z.json())),
  /** The formats it is meant for, whose profiles bind it. Empty means the format it is kept in. */
  targets: z.array(z.enum(FORMAT_IDS)),
  /** What the prompt was composed from, when it came from the guided flow. */
  answers: answersSchema.nullable(),
});
export type Agent = z.infer<typeof agentSchema>;
export type AgentField = keyof Agent;
export type AgentChange = Partial<Agent>;

export function blankAgent(): Agent {
  return {
    name: "",
    description: "",
    prompt: "",
    tools: { allow: null, deny: [] },
    model: null,
    color: null,
    division: null,
    tags: [],
    skills: [],
    soul: "",
    dependencies: { upstream: [], downstream: [] },
    triggerCases: [],
    boundaryEdits: [],
    disputes: [],
    bindings: [],
    computedOutputs: [],
    behaviourCases: [],
    templating: null,
    hosts: {},
    targets: [],
    answers: null,
  };
}

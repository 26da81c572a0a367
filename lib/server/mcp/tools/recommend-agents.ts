import { z } from "zod";
import { SEATS } from "@/lib/routing/recommend/recommendation";
import { recommendTeam } from "../../roster/recommend-team";
import { taskSchema } from "../../roster/task-schema";
import { MCP_ACTOR } from "../mcp-actor";
import { defineTool } from "../mcp-tool";

const picksSchema = z.array(
  z.object({
    slug: z.string(),
    name: z.string().describe("What its host calls it."),
    version: z.number(),
    seat: z.enum(SEATS),
    reason: z.string(),
  }),
);

export const recommendAgentsTool = defineTool({
  name: "recommend-agents",
  title: "Recommend agents",
  description:
    "Says which published agents should take a task, and why: up to four, with alternatives. " +
    "Use it before you delegate work or write a new agent. An empty team means that none fits. Drafts are not considered.",
  input: z.strictObject({
    task: taskSchema.describe("The work in a sentence or two, as a user would ask for it."),
  }),
  output: z.object({
    team: picksSchema,
    alternatives: picksSchema,
    confidence: z.enum(["high", "medium", "low"]),
    method: z.string().describe("How the task was compared with the agents."),
    notes: z.array(z.string()).describe("What the team lacks, and why."),
  }),
  run: ({ task }) => recommendTeam(MCP_ACTOR, { task }),
});

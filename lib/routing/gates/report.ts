import { z } from "zod";
import { extractionSchema } from "@/lib/history/extraction";
import { ROUTER_METHODS } from "../router";

export const CASES_NEEDED = 3;

const texts = z.array(z.string());

const moveSchema = z.object({
  prompt: z.string(),
  /** Who gets it in each of the two rosters. Null is nobody. */
  before: z.string().nullable(),
  after: z.string().nullable(),
});
export type Move = z.infer<typeof moveSchema>;

const pairedCaseSchema = moveSchema.extend({
  /** The agent whose case it is. */
  owner: z.string(),
  shouldTrigger: z.boolean(),
  /** Fail to pass, pass to fail, right both times, wrong both times. */
  outcome: z.enum(["fix", "regression", "kept", "missed"]),
  /** The prompt's words that won it afterwards. */
  words: texts,
  /** The clause that held its owner back afterwards. */
  excludedBy: z.string().nullable(),
  /** Why a person says that the router is wrong here. The case then counts as right. */
  dispute: z.string().nullable(),
});
export type PairedCase = z.infer<typeof pairedCaseSchema>;

const clauseTrialSchema = z.object({
  topic: z.string(),
  /** It is in the agent's boundary edits, and not merely proposed. */
  isAccepted: z.boolean(),
  /** The neighbour's description with the clause. */
  description: z.string(),
  /** Without the clause and with it: the neighbour's prompts, then the agent's as ones to let go. */
  cases: z.array(pairedCaseSchema),
  /** Errors that the clause would give the neighbour. */
  errors: texts,
});
export type ClauseTrial = z.infer<typeof clauseTrialSchema>;

const neighbourSchema = z.object({
  name: z.string(),
  slug: z.string(),
  version: z.number(),
  description: z.string(),
  overlap: z.object({ score: z.number(), own: texts, theirs: texts }).nullable(),
  /** The live version did not overlap it. */
  isNew: z.boolean(),
  /** Its prompts that go to the agent, and the agent's that go to it, before any clause. */
  loses: texts,
  takes: texts,
  /** How many confirmed prompts it is judged on. */
  promptCount: z.number(),
  /** Those among them that were confirmed here, and would go into its next version. */
  confirmed: texts,
  clause: clauseTrialSchema.nullable(),
});
export type NeighbourReport = z.infer<typeof neighbourSchema>;

/** All that the routing gates decide on. */
export const routingReportSchema = z.object({
  method: z.enum(ROUTER_METHODS),
  /** With the model method: which model routed the cases, and the method of the scan and replay. */
  asked: z.object({ model: z.string(), local: z.enum(ROUTER_METHODS) }).optional(),
  name: z.string(),
  /** What it is paired with: the roster without it, or with its live version. */
  pairing: z.enum(["first", "later", "unchanged"]),
  rosterSize: z.number(),
  counts: z.object({ positive: z.number(), negative: z.number(), unconfirmed: z.number() }),
  /** The blueprint that covers the role, unless the agent started from it. */
  blueprint: z.object({ id: z.string(), title: z.string() }).nullable(),
  neighbours: z.array(neighbourSchema),
  /** Accepted edits whose neighbour is no longer live. They do nothing. */
  orphans: texts,
  /** The neighbours whose edits went out with an earlier version. */
  shipped: texts,
  cases: z.array(pairedCaseSchema),
  replay: z.object({ replayed: z.number(), moves: z.array(moveSchema) }),
  extraction: extractionSchema.nullable(),
});
export type RoutingReport = z.infer<typeof routingReportSchema>;

/** The router itself failed, which says nothing about the agent. */
export interface RouterDown {
  reason: string;
}

export function isRight({ outcome }: PairedCase): boolean {
  return outcome === "fix" || outcome === "kept";
}

/** The neighbours that get a new version when the agent is published. */
export function editedNeighbours({ neighbours }: RoutingReport): NeighbourReport[] {
  return neighbours.filter(({ clause, confirmed }) => clause?.isAccepted || confirmed.length > 0);
}

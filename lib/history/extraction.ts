import { z } from "zod";

const SIGNALS = ["recurrence", "distinct", "context", "reflections", "cases"] as const;

export const signalSchema = z.object({
  id: z.enum(SIGNALS),
  title: z.string(),
  count: z.number(),
  needed: z.number(),
  holds: z.boolean(),
  /** Lines that a person can check against the history. */
  evidence: z.array(z.string()),
});
export type Signal = z.infer<typeof signalSchema>;

/** Why history suggested a role. A design without one was asked for by a person. */
export const extractionSchema = z.object({
  role: z.string(),
  signals: z.array(signalSchema),
  /** The agents that got or took this work, and so need a clause. */
  neighbours: z.array(z.string()).optional(),
});
export type Extraction = z.infer<typeof extractionSchema>;

import { z } from "zod";
import { FILE_NAMES, isSameButForName, isSamePart, type Parts } from "./parts";
import { limitsSchema } from "./tool-limits";

const partsSchema = z.record(z.string(), z.json());

/** What Muster knows of one agent id on a gateway. It outlives the agent, as the workspace does. */
export const claimSchema = z.object({
  designId: z.string(),
  member: z.string().nullable(),
  /** From just before Muster creates or takes over the agent, until it has let it go. */
  isOurs: z.boolean(),
  /** When creating began, by the gateway's clock, until the new workspace has been read. */
  makingSince: z.number().nullable(),
  /** What Muster left there. While a change is unfinished: every state that it may be found in. */
  known: z.array(partsSchema),
  /** What an agent that was taken over had before. */
  original: partsSchema.nullable(),
  /** A person's files in the workspace, which the gateway does not show while it has no agent. */
  left: partsSchema,
  /** The tools that a manager was allowed to hold. */
  agreedTools: limitsSchema.nullable(),
});
export type Claim = z.infer<typeof claimSchema>;

/** Someone may have deleted Muster's agent and made their own, which has none of its files. */
export function owns(claim: Claim | undefined, present: Parts): claim is Claim {
  if (!claim?.isOurs) return false;
  return claim.makingSince !== null || FILE_NAMES.some((name) => knows(claim, present, name));
}

/** Whether this part of the agent is as Muster may have left it. */
export function knows({ known }: Pick<Claim, "known">, present: Parts, key: string): boolean {
  const isSame = known.length > 1 ? isSameButForName : isSamePart;
  return known.some((parts) => isSame(parts, present, key));
}

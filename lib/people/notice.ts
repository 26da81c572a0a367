import { z } from "zod";
import { VERDICTS } from "@/lib/release/stage";

/** What someone is told in their inbox, and where to see it. */
export const noticeSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.enum([
      "review-requested",
      "review-updated",
      "approved",
      "changes-requested",
      "published",
    ]),
    review: z.number(),
    version: z.number(),
  }),
  z.object({
    kind: z.enum(["mentioned", "replied", "commented"]),
    thread: z.string(),
    excerpt: z.string(),
  }),
  z.object({
    kind: z.literal("evaluated"),
    version: z.number(),
    verdict: z.enum(VERDICTS).nullable(),
  }),
]);
export type Notice = z.infer<typeof noticeSchema>;

import { z } from "zod";
import { anchorSchema } from "@/lib/threads/anchor";

export const chosenSchema = z.object({ anchor: anchorSchema, version: z.number().nullable() });
export type Chosen = z.infer<typeof chosenSchema>;

import { z } from "zod";
import { ANY_FORMAT_IDS } from "@/lib/formats/format-id";
import { STAGES } from "@/lib/release/stage";
import { DESIGN_KINDS, type DesignKind } from "./design-kind";

/** Read from a URL, where a value that makes no sense is ignored rather than refused. */
export const libraryFilterSchema = z.object({
  kind: z.enum(DESIGN_KINDS).optional().catch(undefined),
  q: z.string().max(500).optional().catch(undefined),
  stage: z.enum(STAGES).optional().catch(undefined),
  format: z.enum(ANY_FORMAT_IDS).optional().catch(undefined),
  division: z.string().optional().catch(undefined),
  tag: z.string().optional().catch(undefined),
  /** The id of a rule that finds something in the draft. */
  rule: z.string().optional().catch(undefined),
  findings: z.enum(["errors", "warnings", "clean"]).optional().catch(undefined),
  live: z.literal("yes").optional().catch(undefined),
  archived: z.literal("yes").optional().catch(undefined),
  sort: z.enum(["updated", "name", "findings"]).optional().catch(undefined),
  page: z.coerce.number().int().min(1).optional().catch(undefined),
});
export type LibraryFilter = z.infer<typeof libraryFilterSchema>;

/** The filter of one of the two libraries. */
export type KindFilter = LibraryFilter & { kind: DesignKind };

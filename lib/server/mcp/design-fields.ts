import { z } from "zod";
import { DESIGN_KINDS, type DesignAddress, designPath } from "@/lib/design/design-kind";
import { ANY_FORMAT_IDS } from "@/lib/formats/format-id";
import { STAGES } from "@/lib/release/stage";
import { readAddress } from "./studio-address";

export const slugSchema = z.string().min(1).max(200);

const urlSchema = z.string().describe("Where the user can open it while the studio runs.");

/** What every tool says of a design. */
export const designSchema = z.object({
  slug: z.string().describe("What other tools call it."),
  kind: z.enum(DESIGN_KINDS),
  name: z.string(),
  description: z.string(),
  format: z.enum(ANY_FORMAT_IDS).describe("The format that its draft is kept in."),
  stage: z.enum(STAGES),
  live: z.number().nullable().describe("The number of its published version."),
  url: urlSchema,
});

export const fileSchema = z.object({ path: z.string(), text: z.string() });

export function urlOf({ kind, slug }: DesignAddress): string {
  return readAddress() + designPath({ kind, slug: encodeURIComponent(slug) });
}

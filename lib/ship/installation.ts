import { z } from "zod";
import type { AnyFormatId } from "@/lib/formats/format-id";
import { sourceFileSchema } from "@/lib/formats/source-file";

/**
 * A file as Muster left it, under the target's root. The hash, of its bytes, tells whether someone
 * has changed it since, and the text is the base for merging their change.
 */
export const installedFileSchema = sourceFileSchema.extend({ hash: z.string() });
export type InstalledFile = z.infer<typeof installedFileSchema>;

/** One design, in one host's format, at one target. */
export interface Installation {
  id: number;
  target: string;
  slug: string;
  format: AnyFormatId;
  /** Null for a draft that a linked folder keeps in step. */
  version: number | null;
  /** The hash of that version or draft. A draft with another has changed in the studio since. */
  contentHash: string;
  files: InstalledFile[];
  createdAt: Date;
}

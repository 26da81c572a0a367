import { z } from "zod";
import type { Content } from "@/lib/formats/content";
import type { Loss } from "@/lib/formats/format";
import type { RawFile } from "@/lib/formats/source-file";
import type { Consent, FileChange, SkillStep } from "../plan";
import { GROUPINGS } from "./grouping";

export const settingsSchema = z.object({
  /** What follows the `@` when a plugin is installed. */
  name: z.string().trim().min(1).max(64),
  owner: z.string().trim().min(1).max(200),
  /** Which agents share a plugin. A team is always a plugin of its own. */
  group: z.enum(GROUPINGS),
});
export type Settings = z.infer<typeof settingsSchema>;

export interface LiveDesign<Kind extends Content = Content> {
  slug: string;
  version: number;
  content: Kind;
}

export type MarketplaceFile = RawFile & { mode?: number };

export type DesignLoss = Loss & { slug: string };

export interface Plugin {
  name: string;
  version: string;
  description: string;
  designs: { slug: string; version: number }[];
  skills: SkillStep[];
  losses: DesignLoss[];
  /** It starts Muster's formula server. */
  needsFormulas: boolean;
  /** Paths are from the marketplace's root. */
  files: MarketplaceFile[];
}

export interface Refusal {
  slug: string;
  message: string;
}

/** All that writing a marketplace would do. Making one changes nothing. */
export interface MarketplacePlan {
  settings: Settings;
  plugins: Omit<Plugin, "files">[];
  /** Designs that are left out. */
  refused: Refusal[];
  files: FileChange[];
  consents: Consent[];
  notes: string[];
  /** The designs that the folder's marketplace was last written with. */
  earlier: string[];
  fingerprint: string;
}

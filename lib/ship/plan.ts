import { z } from "zod";
import type { DesignKind } from "@/lib/design/design-kind";
import type { Loss } from "@/lib/formats/format";
import { ANY_FORMAT_IDS, type AnyFormatId } from "@/lib/formats/format-id";
import type { Target } from "./target";

export const shipRequestSchema = z.discriminatedUnion("action", [
  z.object({
    action: z.literal("install"),
    /** With no edition it is the live version. Only a linked folder takes a draft. */
    designs: z
      .array(
        z.object({
          slug: z.string(),
          edition: z.union([z.literal("draft"), z.number().int()]).optional(),
        }),
      )
      .min(1),
    /** In place of the target's own hosts. */
    hosts: z.array(z.enum(ANY_FORMAT_IDS)).min(1).optional(),
  }),
  /** To the version that the target had before. */
  z.object({ action: z.literal("roll_back"), slugs: z.array(z.string()).min(1) }),
  z.object({ action: z.literal("uninstall"), slugs: z.array(z.string()).min(1) }),
]);
export type ShipRequest = z.infer<typeof shipRequestSchema>;

export interface FileChange {
  /** Relative to the target's root. On a gateway, an agent's file is `<agent id>/<name>`. */
  path: string;
  /** `left` is a file that would go, had someone not changed it. */
  change: "create" | "update" | "delete" | "unchanged" | "left";
  before: string | null;
  after: string | null;
}

export const CONSENT_KINDS = [
  "wider_access",
  "replace_file",
  "take_over_agent",
  "manager_tools",
] as const;

/** Something that happens only if a person agrees. Its id is the same in every plan. */
export interface Consent {
  id: string;
  kind: (typeof CONSENT_KINDS)[number];
  message: string;
}

export interface SkillStep {
  name: string;
  /** Where it comes from, in words. */
  source: string | null;
  /** `missing` has no source to install it from, and `conflict` has two. */
  state: "present" | "install" | "missing" | "conflict";
  message: string | null;
}

export interface HostPlan {
  format: AnyFormatId;
  files: FileChange[];
  losses: Loss[];
}

export interface DesignPlan {
  slug: string;
  kind: DesignKind;
  change: "install" | "upgrade" | "roll_back" | "unchanged" | "uninstall";
  /** The version that the target has now, and the one that it will have. A draft has none. */
  from: number | null;
  to: number | null;
  /** What it will have has never been live. */
  isTesting: boolean;
  hosts: HostPlan[];
  /** Why it cannot be done, whatever the person agrees to. One refusal stops the whole plan. */
  refused: string | null;
}

/** All that a request would do at a target. Making one changes nothing. */
export interface Plan {
  target: Target;
  designs: DesignPlan[];
  /** Files that Muster only adds its own entries to, such as a catalog or a host's settings. */
  shared: FileChange[];
  skills: SkillStep[];
  consents: Consent[];
  /** What else the person should know or do, a sentence or two each. */
  notes: string[];
  /** Changes whenever the plan would, so that what is carried out is what was seen. */
  fingerprint: string;
}

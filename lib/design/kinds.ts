import { readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import type { Gate } from "@/lib/release/gate";
import { rulesGate } from "@/lib/release/rules-gate";
import { type CheckOptions, checkContent } from "@/lib/rules/check";
import type { Finding } from "@/lib/rules/finding";

/** What lists and search know of a design. */
export interface DesignSummary {
  name: string;
  description: string;
  division: string | null;
  color: string | null;
  tags: string[];
  body: string;
}

interface KindTraits {
  summarise(content: Content): DesignSummary;
  check(content: Content, options: CheckOptions): Finding[];
  gates: readonly Gate[];
}

/** Drafts, versions and releases are the same for every kind of design. This is all that differs. */
export const KINDS = {
  agent: {
    summarise(content) {
      const { name, description, division, color, tags, prompt } = readContent(content).agent;
      return { name, description, division, color, tags, body: prompt };
    },
    check: checkContent,
    gates: [rulesGate],
  },
} satisfies Record<string, KindTraits>;

export type DesignKind = keyof typeof KINDS;

import type { FormatId } from "@/lib/formats/format-id";
import type { Phrasebook } from "./phrasebook";
import * as parts from "./prompt-parts";

interface Section {
  /** Null for what stands directly under the title. */
  heading: string | null;
  parts: readonly parts.Part[];
}

export interface Layout {
  title: string | null;
  /** The heading level of a section. */
  level: number;
  sections: readonly Section[];
}

function section(heading: string | null, ...contents: parts.Part[]): Section {
  return { heading, parts: contents };
}

// Legion's and Guild's headings belong to their formats, so they are English in every language.
const LEGION_SECTIONS = [
  section("🧠 Your Identity & Memory", parts.introduction, parts.expertise, parts.handoffs),
  section("🎯 Your Core Mission", parts.job, parts.capabilities),
  section("🚨 Critical Rules You Must Follow", parts.hardRules, parts.nonGoals, parts.exclusions),
  section("🛠️ Your Technical Deliverables", parts.toolLimits, parts.outputs),
  section("🔄 Your Workflow Process", parts.workflow),
  section("💭 Your Communication Style", parts.voice),
  section("🔄 Learning & Memory", parts.memory),
  section("🎯 Your Success Metrics", parts.success),
];

const GUILD_SECTIONS = [
  section("Mission", parts.opening, parts.expertise, parts.voice),
  section("Responsibilities", parts.workflow, parts.capabilities),
  section("Trigger Boundaries", parts.triggers, parts.exclusions),
  section("Constraints", parts.hardRules, parts.nonGoals),
  section("Artifacts, Upstream and Downstream", parts.handoffs, parts.outputs),
  section("Tools", parts.toolList, parts.toolLimits),
  section("Review and Evidence", parts.success),
  section("Failure and Escalation", parts.escalation),
];

function plainSections({ headings }: Phrasebook): Section[] {
  return [
    section(null, parts.opening, parts.expertise),
    section(headings.capabilities, parts.capabilities),
    section(headings.rules, parts.hardRules),
    section(headings.scope, parts.triggers, parts.nonGoals, parts.exclusions),
    section(headings.workflow, parts.workflow),
    section(headings.tools, parts.toolLimits),
    section(headings.outputs, parts.outputs),
    section(headings.handoffs, parts.handoffs),
    section(headings.voice, parts.voice),
    section(headings.success, parts.success),
  ];
}

export function layoutFor(
  targets: readonly FormatId[],
  title: string,
  phrases: Phrasebook,
): Layout {
  if (targets.includes("legion")) {
    return { title: `${title} Agent Personality`, level: 2, sections: LEGION_SECTIONS };
  }
  if (targets.includes("guild")) return { title: null, level: 1, sections: GUILD_SECTIONS };
  return { title, level: 2, sections: plainSections(phrases) };
}

import type { Answers } from "@/lib/agent/answers";
import { boundTools } from "./bound-tools";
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
  section("🎯 Your Core Mission", parts.job, parts.triggers, parts.capabilities),
  section(
    "🚨 Critical Rules You Must Follow",
    parts.hardRules,
    parts.nonGoalsAsProse,
    parts.exclusions,
  ),
  section("🛠️ Your Technical Deliverables", boundTools, parts.toolLimits, parts.outputs),
  section("🔄 Your Workflow Process", parts.workflow),
  section("💭 Your Communication Style", parts.voice),
  section("🔄 Learning & Memory", parts.memory),
  section("🎯 Your Success Metrics", parts.success),
];

const GUILD_SECTIONS = [
  section("Role mission", parts.opening, parts.expertise, parts.voice),
  section("Responsibilities", parts.capabilities, parts.titledWorkflow),
  section("Trigger and do-not-trigger boundaries", parts.triggers, parts.exclusions),
  section("Constraints", parts.hardRules, parts.nonGoals),
  section(
    "Expected artifacts, upstream dependencies, downstream handoff expectations",
    parts.handoffs,
    parts.outputs,
  ),
  section("Allowed tools and MCP requirements", parts.toolList, boundTools, parts.toolLimits),
  section("Review posture and evidence standard", parts.success),
  section("Failure and escalation rules", parts.escalation),
];

function plainSections(answers: Answers, { headings }: Phrasebook): Section[] {
  // One or two capabilities follow on from the job, and need no heading to group them.
  const areGrouped = answers.capabilities.filter(({ detail }) => detail.trim()).length > 2;
  const output = parts.mainOutput(answers);
  const colleagues = parts.mentions([...answers.upstream, ...answers.downstream]);
  return [
    section(null, parts.opening, parts.expertise),
    section(areGrouped ? headings.capabilities : null, parts.capabilities),
    section(headings.rules, parts.hardRules),
    section(headings.scope, parts.triggers, parts.nonGoals, parts.exclusions),
    section(headings.workflow(output), parts.workflow),
    section(headings.tools, boundTools, parts.toolLimits),
    section(headings.outputs, parts.outputs),
    section(headings.handoffs(colleagues), parts.handoffs),
    section(headings.voice, parts.voice),
    section(headings.success(output), parts.success),
  ];
}

export function layoutFor(answers: Answers, title: string, phrases: Phrasebook): Layout {
  const { targets } = answers;
  if (targets.includes("legion")) {
    return { title: `${title} Agent Personality`, level: 2, sections: LEGION_SECTIONS };
  }
  if (targets.includes("guild")) return { title: null, level: 1, sections: GUILD_SECTIONS };
  return { title, level: 2, sections: plainSections(answers, phrases) };
}

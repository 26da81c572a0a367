import type { Agent } from "@/lib/agent/agent";
import type { DesignKind } from "@/lib/design/design-kind";
import { readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { readTeam } from "@/lib/formats/team/team-content";
import { parseTool } from "@/lib/formats/translate/tool-list";
import { skillId } from "./listed";

export type Way = "required" | "suggested" | "granted" | "loaded";

/** One mention of a capability, or of a whole server as `mcp__<server>`. */
export interface Use {
  id: string;
  way: Way;
  member: string | null;
}

/** A design that uses something, in its draft, its live version or both. */
export interface User {
  kind: DesignKind;
  slug: string;
  members: string[];
  ways: Way[];
  isInDraft: boolean;
  liveVersion: number | null;
}

export interface DesignUses {
  kind: DesignKind;
  slug: string;
  draft: Use[];
  live: { version: number; uses: Use[] } | null;
}

type Needs = Pick<Agent, "tools" | "skills" | "bindings" | "computedOutputs">;

/** To inherit every tool is to name none. */
export function usesIn(content: Content): Use[] {
  if (content.kind === "agent") return usesOf(readContent(content).agent, null);
  return readTeam(content).team.members.flatMap((member) =>
    usesOf({ ...member, skills: member.skills.map(({ id }) => id) }, member.id),
  );
}

function usesOf({ tools, skills, bindings, computedOutputs }: Needs, member: string | null): Use[] {
  const use = (id: string, way: Way): Use => ({ id, way, member });
  return [
    ...bindings.map(({ id, required }) => use(id, required ? "required" : "suggested")),
    ...computedOutputs.flatMap(({ tool }) => (tool ? [use(tool, "required")] : [])),
    ...(tools.allow ?? []).map((name) => use(parseTool(name).tool.replace(/__\*$/, ""), "granted")),
    ...skills.map((name) => use(skillId(name), "loaded")),
  ];
}

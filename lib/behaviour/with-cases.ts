import { changeContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { changeTeam, readTeam } from "@/lib/formats/team/team-content";
import type { BehaviourCase } from "./behaviour-case";

export function withCases(content: Content, behaviourCases: BehaviourCase[]): Content {
  return content.kind === "agent"
    ? changeContent(content, { behaviourCases })
    : changeTeam(content, { ...readTeam(content).team, behaviourCases });
}

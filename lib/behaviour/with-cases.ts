import { changeContent, readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { changeTeam, readTeam } from "@/lib/formats/team/team-content";
import type { Failure } from "@/lib/result";
import type { BehaviourCase } from "./behaviour-case";

export function withCases(content: Content, behaviourCases: BehaviourCase[]): Content {
  return content.kind === "agent"
    ? changeContent(content, { behaviourCases })
    : changeTeam(content, { ...readTeam(content).team, behaviourCases });
}

/** Why the cases cannot be edited now. An agent's sidecar can be, whatever state its text is in. */
export function casesFailure(content: Content): Pick<Failure, "message" | "remedy"> | null {
  if (content.kind === "team") return readTeam(content).failure;
  return content.format === "muster" ? readContent(content).failure : null;
}

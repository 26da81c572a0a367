import { conditionInWords } from "@/lib/team/conditions/in-words";
import { type Link, linksOf } from "@/lib/team/links";
import type { Team } from "@/lib/team/team";
import { fieldName } from "@/lib/team/team-path";
import type { RoleType } from "@/lib/team/vocabulary";

export interface GraphNode {
  /** The member's field name, or a name of its own for a target that does not exist. */
  id: string;
  title: string;
  memberId: string;
  /** Null for a target that does not exist. */
  roleType: RoleType | null;
  escalations: number;
  isPinned: boolean;
}

export interface GraphEdge {
  id: string;
  source: string;
  target: string;
  kind: Link["kind"];
  /** What selecting it selects. */
  part: string;
  label: string;
  /** Back to the coordinator. These are many and alike, so they are drawn quietly. */
  isReturn: boolean;
  /** The edge in words, for those who cannot see it. */
  spoken: string;
}

export interface Graph {
  nodes: GraphNode[];
  edges: GraphEdge[];
}

/** Handoffs are the edges. A workflow's step is drawn only where no handoff joins its members. */
export function graphOf(team: Team): Graph {
  const nodes: GraphNode[] = team.members.map((member, index) => ({
    id: fieldName(["members", index]),
    title: member.role || member.id || "Unnamed",
    memberId: member.id,
    roleType: member.roleType,
    escalations: member.escalations.length,
    isPinned: member.library !== null,
  }));

  function nodeFor(memberId: string): string {
    const known = nodes.find((node) => node.memberId === memberId);
    if (known) return known.id;
    const id = `missing.${nodes.length}`;
    const title = memberId || "Nobody";
    nodes.push({ id, title, memberId, roleType: null, escalations: 0, isPinned: false });
    return id;
  }

  const links = linksOf(team);
  // In a hub's workflow the steps name the workers, and the coordinator carries the work between.
  const hasHandoffs = links.some(({ kind }) => kind === "handoff");
  const joined = new Set<string>();
  const edges = links.flatMap((link, index): GraphEdge[] => {
    const pair = JSON.stringify([link.from, link.to]);
    const isImplied = link.kind === "step" && hasHandoffs && team.pattern === "hub-and-spoke";
    if (link.kind !== "handoff" && (isImplied || joined.has(pair))) return [];
    joined.add(pair);
    const isReturn = link.to === team.coordinator;
    const ends = {
      kind: link.kind,
      isReturn,
      source: nodeFor(link.from),
      target: nodeFor(link.to),
    };
    if (link.kind !== "handoff") {
      return [{ ...ends, id: `link.${index}`, part: "", label: "", spoken: "" }];
    }
    const id = fieldName(link.path);
    const condition = conditionInWords(link.handoff.condition);
    const label = isReturn ? `↩ ${condition}` : condition;
    const source = fieldName(link.path.slice(0, 2));
    const spoken = `Handoff from ${link.from} to ${link.to || "nobody"}: ${condition}`;
    return [{ ...ends, source, id, part: id, label, spoken }];
  });
  return { nodes, edges };
}

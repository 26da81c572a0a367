import { readContent } from "@/lib/formats/agent-content";
import type { AgentContent, TeamContent } from "@/lib/formats/content";
import { openPlugin } from "@/lib/formats/team/claude-plugin/layout";
import { readTeam } from "@/lib/formats/team/team-content";
import { slugFor } from "@/lib/text/slug-for";
import { firstFree } from "@/lib/text/slugify";
import type { LiveDesign, Refusal, Settings } from "./marketplace";
import { pluginNameFor } from "./names";

const NO_DIVISION = "general";

/** The designs that one plugin will hold. `wanted` is the name that it would have had by right. */
export type Shelf = { name: string; wanted: string } & (
  | { kind: "team"; designs: [LiveDesign<TeamContent>] }
  | { kind: "agents"; designs: LiveDesign<AgentContent>[] }
);

/** Sorts designs into plugins with names of their own. The order given makes no difference. */
export function shelve(
  designs: readonly LiveDesign[],
  settings: Settings,
): { shelves: Shelf[]; refused: Refusal[] } {
  const teams: Shelf[] = [];
  const groups = new Map<string, Shelf & { kind: "agents" }>();
  const refused: Refusal[] = [];
  for (const { content, ...design } of designs.toSorted((a, b) => (a.slug < b.slug ? -1 : 1))) {
    const problem = content.kind === "team" ? teamProblem(content) : agentProblem(content);
    if (problem) {
      refused.push({ slug: design.slug, message: problem });
    } else if (content.kind === "team") {
      const wanted = ownName(content);
      teams.push({ kind: "team", name: "", wanted, designs: [{ ...design, content }] });
    } else {
      const wanted = groupOf({ ...design, content }, settings);
      const group = groups.get(wanted) ?? { kind: "agents", name: "", wanted, designs: [] };
      groups.set(wanted, group);
      group.designs.push({ ...design, content });
    }
  }
  return { shelves: named([...teams, ...groups.values()]), refused };
}

/** Teams choose first, since their name is in their prompts. A name made up takes none that is due. */
function named(shelves: readonly Shelf[]): Shelf[] {
  const due = shelves.map(({ wanted }) => wanted).filter((name) => name === pluginNameFor(name));
  const taken = new Set(due);
  const unclaimed = new Set(due);
  return shelves
    .map((shelf) => {
      if (unclaimed.delete(shelf.wanted)) return { ...shelf, name: shelf.wanted };
      const name = firstFree(pluginNameFor(shelf.wanted), (candidate) => taken.has(candidate));
      taken.add(name);
      return { ...shelf, name };
    })
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

function ownName(content: TeamContent): string {
  const isPlugin = content.format === "claude-plugin";
  return isPlugin ? openPlugin(content.files).name : slugFor(readTeam(content).team.name);
}

function groupOf({ slug, content }: LiveDesign<AgentContent>, settings: Settings): string {
  switch (settings.group) {
    case "agent":
      return slug;
    case "division":
      return slugFor(readContent(content).agent.division?.trim() || NO_DIVISION);
    case "all":
      return settings.name;
  }
}

function teamProblem(content: TeamContent): string | null {
  const { failure } = readTeam(content);
  return failure && `It cannot be read. ${failure.message} ${failure.remedy}`;
}

function agentProblem(content: AgentContent): string | null {
  const { agent, failure } = readContent(content);
  if (failure) return `It cannot be read. ${failure.message} ${failure.remedy}`;
  return agent.description.trim() === ""
    ? "It has no description, so Claude Code would not load it. Give it one, and publish it."
    : null;
}

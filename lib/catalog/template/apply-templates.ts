import { changeContent, readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { changeTeam, readTeam } from "@/lib/formats/team/team-content";
import { type Rendered, renderTemplate } from "./render";
import { type Resolution, resolveTemplate, type Situation } from "./resolve";
import type { StoredTemplate } from "./template";
import { type Lineage, SELF, type Templating } from "./templating";

export type Occasion = Pick<Situation, "user" | "isDebug" | "debugTemplate">;

/** What templates make of one prompt of a design. */
export interface Application {
  /** The team's member, or `self` for an agent. */
  id: string;
  resolution: Resolution;
  rendered: Rendered | null;
}

export function templatingOf(content: Content): Templating | null {
  return (content.kind === "agent" ? readContent(content).agent : readTeam(content).team)
    .templating;
}

export function withTemplating(
  content: Content,
  templating: Templating | null,
  prompts: ReadonlyMap<string, string> = new Map(),
): Content {
  if (content.kind === "agent")
    return changeContent(content, { templating, prompt: prompts.get(SELF) });
  const { team } = readTeam(content);
  const members = team.members.map((member) => {
    const prompt = prompts.get(member.id);
    return prompt === undefined ? member : { ...member, prompt };
  });
  return changeTeam(content, { ...team, templating, members });
}

/** For each prompt, the template in effect and what it gives. An agent's step is its own name. */
export function applicationsOf(
  content: Content,
  { workflow, preference, variables }: Templating,
  templates: readonly StoredTemplate[],
  occasion: Occasion,
): Application[] {
  return promptsOf(content).map(({ id, name, description, prompt }) => {
    const situation = { ...occasion, agent: name, workflow, step: name, preference };
    const resolution = resolveTemplate(templates, situation);
    const values = new Map([
      ...variables.map((variable) => [variable.name.trim(), variable.value] as const),
      ...Object.entries({ name, description, prompt }),
    ]);
    return {
      id,
      resolution,
      rendered: resolution.winner && renderTemplate(resolution.winner, values),
    };
  });
}

/**
 * The draft with a record of the templates in effect, and the same with their result as its
 * prompts. That record changes whenever a template does, so the first identifies the second.
 */
export function applyTemplates(
  content: Content,
  templating: Templating,
  templates: readonly StoredTemplate[],
  occasion: Occasion,
): { source: Content; frozen: Content; lineage: Lineage[] } {
  const prompts = new Map<string, string>();
  const lineage: Lineage[] = [];
  for (const { id, resolution, rendered } of applicationsOf(
    content,
    templating,
    templates,
    occasion,
  )) {
    if (!resolution.winner || !rendered) continue;
    const { id: template, name, revision } = resolution.winner;
    lineage.push({
      id,
      template,
      name,
      revision,
      user: rendered.user,
      unfilled: rendered.unfilled,
    });
    prompts.set(id, rendered.prompt);
  }
  return {
    source: withTemplating(content, { ...templating, lineage }),
    frozen: withTemplating(content, { ...templating, lineage, applies: false }, prompts),
    lineage,
  };
}

/** A member that is pinned to a library agent keeps that version's prompt. */
function promptsOf(
  content: Content,
): { id: string; name: string; description: string; prompt: string }[] {
  if (content.kind === "agent") return [{ ...readContent(content).agent, id: SELF }];
  const own = readTeam(content).team.members.filter(({ library }) => !library);
  return own.map((member) => ({ ...member, name: member.id }));
}

/** A run's input inside the user prompt of the template that this agent or member was built with. */
export function wrapInput(content: Content, id: string, input: string): string {
  const user = templatingOf(content)?.lineage.find((built) => built.id === id)?.user ?? [];
  return user.length === 0 ? input : user.join(input);
}

import { z } from "zod";

const TEMPLATE_STATUSES = ["draft", "active"] as const;

export const PARTS = ["system", "tools", "analysis", "format", "constraints", "user"] as const;
export type PartName = (typeof PARTS)[number];

export const PART_TITLES: Record<PartName, string> = {
  system: "System prompt",
  tools: "Tool guidance",
  analysis: "Analysis requirements",
  format: "Output format",
  constraints: "Constraints",
  user: "User prompt",
};

const LONGEST = 200_000;

/** Where a template applies. A system template with no preference is the neutral one. */
export const scopeSchema = z.discriminatedUnion("owner", [
  z.object({ owner: z.literal("step"), workflow: z.string(), step: z.string() }),
  z.object({ owner: z.literal("workflow"), workflow: z.string() }),
  z.object({ owner: z.literal("user"), user: z.string() }),
  z.object({ owner: z.literal("system"), preference: z.string() }),
]);
export type Scope = z.infer<typeof scopeSchema>;

export const templateSchema = z.object({
  name: z.string(),
  description: z.string(),
  status: z.enum(TEMPLATE_STATUSES),
  scope: scopeSchema,
  /** The one agent or member that it is for. Empty for any. */
  agent: z.string(),
  parts: z.record(z.enum(PARTS), z.string()),
});
export type Template = z.infer<typeof templateSchema>;

export interface StoredTemplate extends Template {
  id: string;
  revision: number;
  updatedAt: Date;
}

export function blankTemplate(): Template {
  return {
    name: "",
    description: "",
    status: "draft",
    scope: { owner: "system", preference: "" },
    agent: "",
    parts: { system: "{{prompt}}", tools: "", analysis: "", format: "", constraints: "", user: "" },
  };
}

/** Why it cannot be saved, or null. */
export function problemOf(template: Template): string | null {
  const { name, scope } = template;
  if (!name.trim()) return "The template has no name.";
  if ("workflow" in scope && !scope.workflow.trim()) return "The template names no workflow.";
  if ("step" in scope && !scope.step.trim()) return "The template names no step.";
  return JSON.stringify(template).length > LONGEST
    ? "The template is over 200,000 characters."
    : null;
}

import { z } from "zod";
import type { Agent, AgentChange } from "@/lib/agent/agent";
import { withTriggerCases } from "@/lib/agent/compose/trigger-cases";
import { changeContent, readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { fail, ok, type Result } from "@/lib/result";
import { errorsAdded } from "@/lib/routing/gates/apply-edit";
import { withClause } from "@/lib/routing/with-clause";
import type { RuleSettings } from "@/lib/rules/settings";
import { fixDesign } from "./fix-design";

const words = z.array(z.string().trim().min(1));

/** A change that can be asked of many drafts at once. */
export const draftEditSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("fix"), rule: z.string().optional() }),
  z.object({
    kind: z.literal("label"),
    add: words,
    remove: words,
    /** Left out, it stays. Null clears it. */
    division: z.string().trim().min(1).nullable().optional(),
  }),
  z.object({
    kind: z.literal("clauses"),
    /** `owner` is the name of the agent that gets the topic. */
    clauses: z.array(z.object({ topic: z.string(), owner: z.string() })),
  }),
  z.object({ kind: z.literal("cases"), shouldGet: words, shouldNotGet: words }),
  z.object({
    kind: z.literal("rename"),
    name: z
      .string()
      .trim()
      .regex(/^[^\p{Cc}\u2028\u2029]+$/u, "A name is one line of text."),
  }),
]);
export type DraftEdit = z.infer<typeof draftEditSchema>;

export function applyDraftEdit(
  content: Content,
  edit: DraftEdit,
  settings: RuleSettings,
): Result<Content> {
  if (edit.kind === "fix") return ok(fixDesign(content, settings, edit.rule));
  if (content.kind !== "agent") {
    return fail("invalid", "Only an agent takes this change.", "Edit the team on its own page.");
  }
  const { agent, failure } = readContent(content);
  if (failure) return fail("invalid", "Its draft cannot be read.", "Mend it in its editor.");
  const edited = changeContent(content, changeOf(agent, edit));
  const [error] = errorsAdded(content, edited, settings);
  if (error === undefined) return ok(edited);
  return fail("invalid", `It would gain an error. ${error}`, "Make the change in its editor.");
}

function changeOf(agent: Agent, edit: Exclude<DraftEdit, { kind: "fix" }>): AgentChange {
  switch (edit.kind) {
    case "label": {
      const kept = agent.tags.filter((tag) => !isAmong(edit.remove, tag));
      const added = edit.add.filter((tag) => !isAmong(kept, tag));
      return { tags: [...kept, ...new Set(added)], division: edit.division };
    }
    case "clauses":
      return {
        description: edit.clauses.reduce(
          (description, { topic, owner }) => withClause(description, topic, owner),
          agent.description,
        ),
      };
    case "rename":
      return { name: edit.name };
    case "cases": {
      const positive = withTriggerCases(agent.triggerCases, edit.shouldGet, true);
      return { triggerCases: withTriggerCases(positive, edit.shouldNotGet, false) };
    }
  }
}

/** The library's filter ignores a tag's case too. */
function isAmong(tags: readonly string[], tag: string): boolean {
  return tags.some((other) => other.toLowerCase() === tag.toLowerCase());
}

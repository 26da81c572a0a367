import { z } from "zod";
import { readContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import { fail, ok, type Result } from "@/lib/result";
import type { Db } from "../database/client";
import { type Design, findUnarchived } from "../design/find-design";
import { readDraft } from "../draft/read-draft";
import type { LiveAgent } from "../routing/read-roster";

const LONGEST_TOPIC = 300;

/** `agent` is to leave `topic` to `owner`. Both are slugs. */
export const clauseSchema = z.object({
  agent: z.string(),
  owner: z.string(),
  topic: z
    .string()
    .trim()
    .refine((topic) => /[\p{L}\p{N}]/u.test(topic), "A clause needs a topic.")
    .refine(
      (topic) => topic.length <= LONGEST_TOPIC,
      `A topic has at most ${LONGEST_TOPIC} characters.`,
    ),
});

export interface ClauseParties {
  agent: LiveAgent;
  owner: LiveAgent;
  design: Design;
  draft: { revision: number; content: AgentContent; description: string };
}

/** The two live agents that a clause is between, and the draft that it goes into. */
export async function findParties(
  db: Db,
  roster: readonly LiveAgent[],
  slugs: { agent: string; owner: string },
): Promise<Result<ClauseParties>> {
  const [agent, owner] = [slugs.agent, slugs.owner].map((slug) =>
    roster.find((one) => one.slug === slug),
  );
  if (!agent || !owner) {
    const missing = agent ? slugs.owner : slugs.agent;
    return fail("not_found", `No live agent is called "${missing}".`, "Reload the roster.");
  }
  if (agent === owner) {
    return fail("invalid", "An agent cannot leave work to itself.", "Choose another owner.");
  }
  const design = await findUnarchived(db, agent.slug);
  if (!design.ok) return design;
  const { revision, content } = await readDraft(db, design.value);
  if (content.kind !== "agent" || readContent(content).failure) {
    return fail("invalid", `The draft of ${agent.slug} cannot be read.`, "Mend it in its editor.");
  }
  const { description } = readContent(content).agent;
  return ok({ agent, owner, design: design.value, draft: { revision, content, description } });
}

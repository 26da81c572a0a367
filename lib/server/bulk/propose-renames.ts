import { z } from "zod";
import { type Namesake, proposeName, type SharedName } from "@/lib/design/shared-name";
import { ok, type Result } from "@/lib/result";
import { db } from "../database/client";
import { selectDisplaced } from "../database/shared-name-queries";
import { takenSlugs } from "../design/free-slug";
import { defineUseCase } from "../use-case";

/** Each name that agents share, with a free one for all but its keeper. Stores nothing. */
export const proposeRenames = defineUseCase({
  permission: "read",
  input: z.object({ slugs: z.array(z.string()).optional() }),
  async run(_actor, { slugs }): Promise<Result<SharedName[]>> {
    const chosen = slugs && new Set(slugs);
    const displaced = (await selectDisplaced(db())).filter(({ slug }) => chosen?.has(slug) ?? true);
    const agents = await db().design.findMany({
      where: { kind: "agent", archivedAt: null },
      select: {
        slug: true,
        liveName: true,
        sourcePath: true,
        draft: { select: { name: true, revision: true, description: true } },
      },
    });
    const names = new Set(
      agents.flatMap(({ liveName, draft }) => [liveName ?? "", draft?.name ?? ""]),
    );
    const taken = { names, slugs: await takenSlugs(db()) };
    const bySlug = new Map(agents.map((agent) => [agent.slug, agent]));
    const namesakeAt = (slug: string): Namesake => {
      const { sourcePath = null, draft } = bySlug.get(slug) ?? {};
      const { revision = 0, description = "" } = draft ?? {};
      return { slug, revision, description, sourcePath };
    };

    const shared = new Map<string, SharedName>();
    for (const { name, slug, keeper } of displaced) {
      const isLive = bySlug.get(keeper)?.liveName === name;
      const group = shared.get(name) ?? {
        name,
        keeper: { ...namesakeAt(keeper), isLive },
        others: [],
      };
      group.others.push({ ...namesakeAt(slug), proposed: proposeName(name, slug, taken) });
      shared.set(name, group);
    }
    return ok([...shared.values()]);
  },
});

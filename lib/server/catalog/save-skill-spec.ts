import { z } from "zod";
import { skillId } from "@/lib/catalog/listed";
import { OUTSIDE_TRADE_OFF, outsideSources } from "@/lib/catalog/provenance";
import { provenanceOfSpec, skillSpecSchema } from "@/lib/catalog/skill-spec";
import { fail, ok } from "@/lib/result";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { readEntries, writeEntry } from "./entries";

/** Adds a skill's spec, or with `revision` changes one. An outside source must be accepted first. */
export const saveSkillSpec = defineUseCase({
  permission: "edit",
  input: z.object({
    spec: skillSpecSchema,
    revision: z.int().min(0).default(0),
    acceptsOutside: z.boolean().default(false),
  }),
  run: (actor, { spec, revision, acceptsOutside }) =>
    transaction(async (tx) => {
      const sources = (await readEntries(tx, "source")).map(({ content }) => content);
      const [undeclared] = provenanceOfSpec(spec, sources).undeclared;
      if (undeclared) {
        const message = `The spec reaches \`${undeclared}\` and does not declare it.`;
        return fail("invalid", message, "Name it as a data source.");
      }
      const [outside] = outsideSources(spec.dataSource, sources);
      if (outside && !acceptsOutside) {
        const message = `\`${outside}\` is not a registered source. ${OUTSIDE_TRADE_OFF}`;
        return fail("invalid", message, "Accept that, or choose a registered source.");
      }
      const { name } = spec;
      const saved = await writeEntry(tx, actor, "spec", { name, revision, content: spec });
      return saved.ok ? ok({ ...saved.value, id: skillId(name) }) : saved;
    }),
});

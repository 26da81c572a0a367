import { z } from "zod";
import { dataSourceSchema } from "@/lib/catalog/data-source";
import { hostIn } from "@/lib/catalog/provenance";
import { fail } from "@/lib/result";
import { slugFor } from "@/lib/text/slug-for";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { writeEntry } from "./entries";

/** Registers a data source, or with `base` changes one. A host may be given as a whole address. */
export const saveDataSource = defineUseCase({
  permission: "administer",
  input: z.object({
    source: dataSourceSchema,
    base: z.object({ name: z.string(), revision: z.int().min(1) }).optional(),
  }),
  async run(actor, { source, base }) {
    const wrong = source.hosts.find((host) => hostIn(host) === null);
    if (wrong !== undefined) {
      return fail("invalid", `\`${wrong}\` is not a host.`, "Write it as `api.example.com`.");
    }
    const hosts = [...new Set(source.hosts.flatMap((host) => hostIn(host) ?? []))];
    const place = base ?? { name: slugFor(source.title), revision: 0 };
    const entry = { ...place, content: { ...source, hosts } };
    return transaction((tx) => writeEntry(tx, actor, "source", entry));
  },
});

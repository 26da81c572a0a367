import fs from "node:fs";
import path from "node:path";
import { z } from "zod";
import { ok, type Result } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { readFolder } from "./read-folder";
import { isAt } from "./read-place";

/** The git repository in which the studio was started, unless it is a target already. */
export const suggestFolder = defineUseCase({
  permission: "administer",
  input: z.object({}),
  async run(): Promise<Result<string | null>> {
    // The web server moves to its own folder, so `serve` notes where it was.
    const started = process.env.MUSTER_STARTED_IN;
    const root = started && repositoryAround(started);
    // `npm start` runs in Muster's own clone, which is not where anyone wants their agents.
    const isOthers = root && !fs.existsSync(path.join(root, "bin/muster.js"));
    const folder = isOthers ? readFolder(root) : null;
    if (!folder?.ok || folder.value.kind === "home") return ok(null);
    const targets = await db().target.findMany({ where: { archivedAt: null } });
    return ok(targets.some((target) => isAt(target, folder.value)) ? null : folder.value.address);
  },
});

function repositoryAround(folder: string): string | null {
  if (fs.existsSync(path.join(folder, ".git"))) return folder;
  const parent = path.dirname(folder);
  return parent === folder ? null : repositoryAround(parent);
}

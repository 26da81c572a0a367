import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { detectHosts } from "./detect-hosts";
import { readFolder } from "./read-folder";
import { freeName, isAt } from "./read-place";

/** What a path would be as a target. It tells what is on the server's disk, so it is for owners. */
export const inspectFolder = defineUseCase({
  permission: "administer",
  input: z.object({ address: z.string().max(4096) }),
  async run(_actor, { address }) {
    const read = readFolder(address);
    if (!read.ok) return read;
    const folder = read.value;
    const targets = await db().target.findMany({ where: { archivedAt: null } });
    return ok({
      ...folder,
      signs: detectHosts(folder),
      name: freeName(folder, targets),
      takenBy: targets.find((target) => isAt(target, folder))?.name ?? null,
    });
  },
});

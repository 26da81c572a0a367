import fs from "node:fs";
import path from "node:path";
import type { AnyFormatId } from "@/lib/formats/format-id";
import { applyInstall } from "@/lib/server/install/apply-install";
import { getStatus } from "@/lib/server/link/get-status";
import { linkFolder } from "@/lib/server/link/link-folder";
import { pullChanges } from "@/lib/server/link/pull-changes";
import { finishJob, must, owner } from "./studio";
import { folderTarget } from "./targets";

type Files = Record<string, string | Uint8Array>;

/** A folder target with these files, and the ways in which a person works with it. */
export async function repository(files: Files = {}, hosts: AnyFormatId[] = ["claude"]) {
  const { name: target, address } = await folderTarget(hosts);
  const at = (file: string) => path.join(address, file);
  const read = (file: string) => fs.readFileSync(at(file), "utf8");
  function write(more: Files): void {
    for (const [file, content] of Object.entries(more)) {
      fs.mkdirSync(path.dirname(at(file)), { recursive: true });
      fs.writeFileSync(at(file), content);
    }
  }
  const install = (slug: string, edition?: "draft") =>
    applyInstall(owner, {
      target,
      request: { action: "install", designs: [{ slug, edition }] },
      consentKinds: ["wider_access"],
    });
  write(files);
  return {
    target,
    at,
    read,
    write,
    edit: (file: string, from: string | RegExp, to: string) =>
      write({ [file]: read(file).replace(from, to) }),
    install,
    push: (slug: string) => install(slug, "draft"),
    async link({ adopt = false } = {}) {
      const { jobId } = must(await linkFolder(owner, { target, adopt }));
      return jobId ? finishJob({ jobId }) : [];
    },
    async pull(only: { slugs?: string[]; paths?: string[] } = {}) {
      const { pulled, jobId } = must(await pullChanges(owner, { target, ...only }));
      return [...pulled, ...(jobId ? await finishJob({ jobId }) : [])];
    },
    /** The state of each file that is not in step. */
    async drift() {
      const [status] = must(await getStatus(owner, { target })).targets;
      const drifted = status?.files.filter(({ state }) => state !== "in_step") ?? [];
      return Object.fromEntries(drifted.map((file) => [file.path, file.state]));
    },
  };
}

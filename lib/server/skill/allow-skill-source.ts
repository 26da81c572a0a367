import path from "node:path";
import { z } from "zod";
import { fail, ok, type Result } from "@/lib/result";
import { isGitAddress, originOf, plainAddress } from "@/lib/team/skills/skill-origin";
import { writeEntry } from "../catalog/entries";
import { transaction } from "../database/client";
import { expandHome } from "../disk/expand-home";
import { defineUseCase } from "../use-case";
import { localPathOf } from "./source/allowed-sources";

/** Lets designs take skills from a folder or a Git address, and from anything under it. */
export const allowSkillSource = defineUseCase({
  permission: "administer",
  input: z.object({ source: z.string().trim().max(1000) }),
  async run(actor, { source }) {
    const name = placeOf(source);
    if (!name.ok) return name;
    const entry = { name: name.value, revision: 0, content: {} };
    return transaction((tx) => writeEntry(tx, actor, "origin", entry));
  },
});

function placeOf(source: string): Result<string> {
  if (path.isAbsolute(expandHome(source)))
    return ok(source.replace(/#.*|(?<=^[/\\]|[^/\\])[/\\]+$/g, ""));
  const origin = originOf({ id: "", source, sourceType: "git" });
  if (origin.ok && origin.value.kind === "git") {
    return ok(localPathOf(origin.value.address) ?? plainAddress(origin.value.address));
  }
  if (origin.ok && origin.value.kind === "github") {
    return ok(`https://github.com/${origin.value.repository}`);
  }
  if (!origin.ok && isGitAddress(source)) return origin;
  return fail(
    "invalid",
    "That is neither a full path nor a Git address.",
    "Give a folder, a repository, or the start of an address, such as `https://git.example.com/team`.",
  );
}

import { readContent } from "@/lib/formats/agent-content";
import { fail, ok, type Result } from "@/lib/result";
import type { Pin } from "@/lib/team/member";
import type { PinnedAgent } from "@/lib/team/pinned";
import type { Db } from "../database/client";
import { parseContent } from "../database/stored-content";
import { findDesign } from "../design/find-design";
import { findVersion } from "./find-version";

/** The agent that a team's member is pinned to. The pin's slug may be a former one. */
export async function readPinned(db: Db, pin: Pin): Promise<Result<PinnedAgent>> {
  const design = await findDesign(db, pin.slug);
  const version = design.ok ? await findVersion(db, design.value, pin.version) : design;
  if (!version.ok) return version;
  const content = parseContent(version.value.content);
  return content.kind === "agent"
    ? ok({ ...pin, agent: readContent(content).agent })
    : fail("invalid", `${pin.slug} is a team, and cannot be a member.`, "Choose an agent.");
}

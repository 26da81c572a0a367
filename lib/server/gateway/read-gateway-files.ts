import { z } from "zod";
import { ok, type Result } from "@/lib/result";
import {
  type Parts,
  pickParts,
  SETTINGS,
  settingsText,
  textOfPart,
} from "@/lib/ship/gateway/parts";
import type { Installation } from "@/lib/ship/installation";
import type { Target } from "@/lib/ship/target";
import { withGateway } from "./connect";
import { readPackageFiles, TEAMS } from "./package-folder";
import { readAgent, readSettings } from "./read-agents";

const settingsSchema = z.record(z.string(), z.json());

/** The present text of each file that the installations recorded, or null where it is gone. */
export async function readGatewayFiles(
  target: Target,
  installations: readonly Pick<Installation, "files">[],
): Promise<Result<Map<string, string | null>>> {
  const recorded = installations.flatMap(({ files }) => files);
  const local = recorded.map(({ path }) => path).filter((path) => path.startsWith(TEAMS));
  const onDisk = readPackageFiles(local);
  if (!onDisk.ok) return onDisk;
  const texts = new Map(local.map((path) => [path, onDisk.value.get(path)?.text ?? null]));
  const uploaded = recorded.filter(({ path }) => !texts.has(path));
  if (uploaded.length === 0) return ok(texts);

  return withGateway(target, async (gateway) => {
    const settings = await readSettings(gateway);
    const agents = new Map<string, Parts | null>();
    for (const { path, text } of uploaded) {
      const [agentId = "", name = ""] = path.split("/");
      if (!agents.has(agentId)) agents.set(agentId, await readAgent(gateway, settings, agentId));
      const agent = agents.get(agentId) ?? null;
      texts.set(
        path,
        agent && name === SETTINGS ? settingsNow(agent, text) : textOfPart(agent, name),
      );
    }
    return texts;
  });
}

/** Only the keys that Muster set: any other is its owner's business. */
function settingsNow(agent: Parts, recorded: string): string {
  return settingsText(pickParts(agent, Object.keys(settingsSchema.parse(JSON.parse(recorded)))));
}

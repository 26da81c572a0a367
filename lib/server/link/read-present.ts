import fs from "node:fs";
import { decodeFile } from "@/lib/formats/encoding";
import { LIMITS } from "@/lib/limits";
import { describeFailure, fail, ok, type Result } from "@/lib/result";
import type { Present } from "@/lib/ship/drift-compare";
import type { Target } from "@/lib/ship/target";
import { confineTo } from "../disk/confine";
import { describeDiskError } from "../disk/disk-failure";
import type { StoredInstallation } from "../install/destination";

/** Each recorded file, as the target now has it. */
export async function readPresent(
  target: Target,
  installations: StoredInstallation[],
): Promise<Result<Map<string, Present>>> {
  if (target.kind === "gateway") return readGateway(target, installations);
  if (target.isLinked && !fs.existsSync(target.address)) {
    const remedy = "Bring it back, or change the target's path, or unlink it.";
    return fail("unavailable", `The folder \`${target.address}\` is not there.`, remedy);
  }
  const { placeOf } = confineTo(target.address);
  const read = (path: string): Present => {
    const place = placeOf(path);
    if (!place.ok) return { unreadable: describeFailure(place.error) };
    const { file, stats } = place.value;
    if (!stats) return null;
    if (stats.size > LIMITS.fileBytes) return { unreadable: "It is over 2 MB. Shorten it." };
    try {
      const decoded = decodeFile({ path, bytes: fs.readFileSync(file) });
      return decoded.ok ? decoded.value : { unreadable: describeFailure(decoded.error) };
    } catch (error) {
      return { unreadable: describeDiskError(error) };
    }
  };
  const paths = installations.flatMap(({ files }) => files.map(({ path }) => path));
  return ok(new Map(paths.map((path) => [path, read(path)])));
}

async function readGateway(
  target: Target,
  installations: StoredInstallation[],
): Promise<Result<Map<string, Present>>> {
  if (installations.length === 0) return ok(new Map());
  const { readGatewayFiles } = await import("../gateway/read-gateway-files");
  const texts = await readGatewayFiles(target, installations);
  if (!texts.ok) return texts;
  const files = [...texts.value].map(([path, text]): [string, Present] => [
    path,
    text === null ? null : { path, text, encoding: "utf-8" },
  ]);
  return ok(new Map(files));
}

import { unpackArchive } from "@/lib/formats/archive";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";
import { guardedFetch, OutboundError } from "../../outbound/guarded-fetch";
import { memoryTree } from "./memory-tree";
import type { Tree } from "./tree";

const HUB = "https://clawhub.ai";
const TIME_LIMIT_MS = 30_000;

/** The newest version of a skill on ClawHub, through its public download. No token is sent. */
export async function hubTree(slug: string): Promise<Result<Tree>> {
  const byHand = `Try again later, or run \`openclaw skills install ${slug}\`.`;
  const hub = (process.env.CLAWHUB_REGISTRY || HUB).replace(/\/$/, "");
  try {
    const download = guardedFetch({ maxBytes: LIMITS.archiveBytes, totalMs: TIME_LIMIT_MS });
    const response = await download(`${hub}/api/v1/download?slug=${encodeURIComponent(slug)}`);
    if (!response.ok) {
      await response.body?.cancel();
      return response.status === 404 || response.status === 410
        ? fail("not_found", `The hub has no skill \`${slug}\`.`, "Check its spelling.")
        : fail("unavailable", `The hub answered with status ${response.status}.`, byHand);
    }
    const files = unpackArchive({
      path: slug,
      bytes: new Uint8Array(await response.arrayBuffer()),
    });
    return files.ok
      ? ok(memoryTree(files.value))
      : fail("unreadable", `The hub's answer cannot be used. ${files.error.message}`, byHand);
  } catch (error) {
    const why = error instanceof OutboundError ? ` ${error.message}` : "";
    return fail("unavailable", `The hub could not be reached.${why}`, byHand);
  }
}

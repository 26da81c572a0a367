import { mightBeHistory } from "@/lib/history/read/guild-paths";
import { LIMITS } from "@/lib/limits";
import { fail, type Result } from "@/lib/result";
import type { AddedHistory } from "@/lib/server/history/add-history";
import { plural } from "@/lib/text/plural";
import type { Located } from "../import/pick-files";
import { addHistoryAction } from "./actions";

/** Sends the files that were picked by name, and those of a folder that may be history. */
export async function uploadHistory(
  picked: Located[] | Promise<Located[]>,
): Promise<Result<AddedHistory>> {
  const wanted = (await picked)
    .filter(({ path }) => !path.includes("/") || mightBeHistory(path))
    .sort((a, b) => (a.path < b.path ? -1 : 1))
    // One byte over the limit is enough for the server to refuse a log by name.
    .map(({ path, file }) => ({
      path,
      blob: /\.zip$/i.test(path) ? file : file.slice(0, LIMITS.historyBytes + 1),
    }));
  if (wanted.length === 0) {
    const remedy = "Choose a `.guild` folder, or one with JSON Lines or CSV logs.";
    return fail("invalid", "That folder holds no history.", remedy);
  }
  const bytes = wanted.reduce((sum, { blob }) => sum + blob.size, 0);
  if (bytes > LIMITS.archiveBytes || wanted.length > LIMITS.archiveEntries) {
    const message = `That is over the limit of 100 MB or ${plural(LIMITS.archiveEntries, "file")} an upload.`;
    return fail("limit", message, "Bring it in smaller parts.");
  }
  const files = await Promise.all(
    wanted.map(async ({ path, blob }) => ({
      path,
      bytes: new Uint8Array(await blob.arrayBuffer()),
    })),
  );
  return addHistoryAction({ files });
}

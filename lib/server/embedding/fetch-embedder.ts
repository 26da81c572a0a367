import { fail, ok, type Result } from "@/lib/result";
import { type DownloadOptions, downloadModel } from "./download-model";
import { HUB_MODEL } from "./hub-model";
import { chosenFolder, type Embedder, openEmbedder } from "./open-embedder";

/** As `openEmbedder`, but where no folder is named it downloads a missing or damaged model. */
export async function fetchEmbedder(
  folder?: string | null,
  options?: DownloadOptions,
): Promise<Result<Embedder>> {
  let opened = await openEmbedder(folder);
  if (!(opened.ok && opened.value) && !chosenFolder(folder)) {
    const downloaded = await downloadModel(HUB_MODEL, options);
    if (!downloaded.ok) return downloaded;
    opened = await openEmbedder();
  }
  if (!opened.ok) return opened;
  return opened.value
    ? ok(opened.value)
    : fail("conflict", "The model was removed as it arrived.", "Download it again.");
}

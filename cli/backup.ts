import fs from "node:fs";
import path from "node:path";
import { ok } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { backUpStudio } from "@/lib/server/backup/back-up-studio";
import { databaseFile, setDataFolder } from "@/lib/server/database/location";
import { SEALING_FILE } from "@/lib/server/secret/sealing-key";
import { megabytes } from "@/lib/text/megabytes";
import { plural } from "@/lib/text/plural";
import { dataFolder, type StudioOptions } from "./data-folder";
import { inStudio } from "./in-studio";
import { toned } from "./output/line";
import { EXIT, failureReport, type Report } from "./output/report";

interface Options extends StudioOptions {
  force?: boolean;
}

export async function backup(file: string, options: Options): Promise<Report> {
  const data = dataFolder(options);
  setDataFolder(data);
  // Opening would make an empty studio, and a slip in --data would then replace a good backup.
  if (!fs.existsSync(databaseFile())) {
    const message = `There is no studio in ${data}.`;
    return failureReport({ code: "not_found", message, remedy: "Name its folder with --data." });
  }
  return inStudio(options, async () => {
    const made = await backUpStudio(LOCAL_OWNER, { file, force: options.force });
    if (!made.ok) return made;
    const { designs = 0, versions = 0, bytes } = made.value;
    const held = `${plural(designs, "design")} and ${plural(versions, "version")}`;
    const sealingFile = path.join(data, SEALING_FILE);
    const note = `Stored keys open only with ${sealingFile}, which is not in it. Keep that apart.`;
    return ok({
      status: EXIT.fine,
      json: made.value,
      lines: () => [
        [toned("bold", `Backed up ${held}`), ` to ${file} (${megabytes(bytes)}).`],
        ...(fs.existsSync(sealingFile) ? [[toned("dim", note)]] : []),
      ],
    });
  });
}

import { restoreStudio } from "@/lib/server/backup/restore-studio";
import { closeDatabase } from "@/lib/server/database/client";
import { plural } from "@/lib/text/plural";
import { MIGRATIONS } from "./built-files";
import { dataFolder, type StudioOptions } from "./data-folder";
import { toned } from "./output/line";
import { EXIT, failureReport, type Report } from "./output/report";

export async function restore(file: string, options: StudioOptions): Promise<Report> {
  const data = dataFolder(options);
  const restored = await restoreStudio(file, data, MIGRATIONS).finally(closeDatabase);
  if (!restored.ok) return failureReport(restored.error);
  const { designs, versions, replaced } = restored.value;
  const held = `${plural(designs, "design")} and ${plural(versions, "version")}`;
  const afterwards = [
    [`The studio that was there is kept as ${replaced}.`],
    [toned("dim", "If its server is running, restart it.")],
  ];
  return {
    status: EXIT.fine,
    json: { data, ...restored.value },
    lines: () => [
      [toned("bold", `Restored ${held}`), ` to ${data}.`],
      ...(replaced ? afterwards : []),
    ],
  };
}

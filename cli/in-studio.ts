import type { FailureCode, Result } from "@/lib/result";
import { closeDatabase } from "@/lib/server/database/client";
import { openStudio } from "@/lib/server/database/open-studio";
import { storageFailure } from "@/lib/server/database/storage-failure";
import { MIGRATIONS } from "./built-files";
import { dataFolder, type StudioOptions } from "./data-folder";
import { EXIT, failureReport, type Report } from "./output/report";

/** A request that was understood and turned down, as against one that could not be tried. */
const REFUSALS = new Set<FailureCode>([
  "not_passed",
  "not_approved",
  "name_taken",
  "archived",
  "conflict",
  "forbidden",
]);

/** Runs a command's work with the studio open, and turns a failure into its report. */
export async function inStudio(
  options: StudioOptions,
  work: () => Promise<Result<Report>>,
): Promise<Report> {
  const opened = openStudio(dataFolder(options), MIGRATIONS);
  if (!opened.ok) return failureReport(opened.error);
  const result = await work().catch(storageFailure).finally(closeDatabase);
  if (result.ok) return result.value;
  return failureReport(
    result.error,
    REFUSALS.has(result.error.code) ? EXIT.refused : EXIT.unusable,
  );
}

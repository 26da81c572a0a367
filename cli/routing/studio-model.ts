import { NO_MODEL } from "@/lib/models/faults";
import { fail, ok, type Result } from "@/lib/result";
import type { Router } from "@/lib/routing/router";
import { closeDatabase, db } from "@/lib/server/database/client";
import { openStudio } from "@/lib/server/database/open-studio";
import { storageFailure } from "@/lib/server/database/storage-failure";
import { readDefaultModel } from "@/lib/server/model/default-model";
import { modelRouter } from "@/lib/server/routing/model-router";
import { MIGRATIONS } from "../built-files";
import { dataFolder, type StudioOptions } from "../data-folder";

/** A router on the studio's default model. It was asked for by name, so nothing stands in for it. */
export async function studioModelRouter(
  options: StudioOptions,
  local: Router,
): Promise<Result<Router>> {
  const opened = openStudio(dataFolder(options), MIGRATIONS);
  if (!opened.ok) return opened;
  const model = await readDefaultModel(db()).then(ok, storageFailure).finally(closeDatabase);
  if (!model.ok) return model;
  if (!model.value) return fail("unavailable", NO_MODEL.message, NO_MODEL.remedy);
  return ok(modelRouter(model.value, local));
}

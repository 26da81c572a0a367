import type { OperationId } from "@/lib/api/operations";
import type { Handler } from "./handler";
import { getCallerRoute, getOpenApiRoute } from "./routes/about";
import { addCasesRoute } from "./routes/cases";
import { getDesignRoute, listDesignsRoute } from "./routes/designs";
import { getVersionFileRoute, getVersionRoute, getVersionZipRoute } from "./routes/exports";
import { importRoute } from "./routes/import";
import { cancelJobRoute, getJobRoute } from "./routes/jobs";
import { evaluateRoute, publishRoute } from "./routes/releases";
import { getEvaluationRoute, listVersionsRoute } from "./routes/versions";

export const HANDLERS: Record<OperationId, Handler> = {
  listDesigns: listDesignsRoute,
  getDesign: getDesignRoute,
  listVersions: listVersionsRoute,
  getVersion: getVersionRoute,
  getVersionFile: getVersionFileRoute,
  getVersionZip: getVersionZipRoute,
  getEvaluation: getEvaluationRoute,
  getJob: getJobRoute,
  getCaller: getCallerRoute,
  getOpenApi: getOpenApiRoute,
  importDesigns: importRoute,
  addCases: addCasesRoute,
  evaluateDesign: evaluateRoute,
  publishDesign: publishRoute,
  cancelJob: cancelJobRoute,
};

import { listOfferedModels } from "@/lib/server/model/list-offered-models";
import { testModel } from "@/lib/server/model/test-model";
import { asRoute } from "../live/routes";

// These are routes because server actions take turns, and a slow endpoint would hold up Save.
export const testModelRoute = asRoute(testModel);
export const offeredModelsRoute = asRoute(listOfferedModels);

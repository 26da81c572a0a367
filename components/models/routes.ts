import { listOfferedModels } from "@/lib/server/model/list-offered-models";
import { testModel } from "@/lib/server/model/test-model";
import { answer } from "../answer";
import { asAction } from "../door";

// These are routes because server actions take turns, and a slow endpoint would hold up Save.

export async function testModelRoute(request: Request): Promise<Response> {
  return answer(await asAction(testModel)(await request.json().catch(() => null)));
}

export async function offeredModelsRoute(request: Request): Promise<Response> {
  return answer(await asAction(listOfferedModels)(await request.json().catch(() => null)));
}

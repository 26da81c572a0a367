import type { Db } from "../database/client";
import { type Model, modelOf } from "./model";

export type { Model };

export async function readDefaultModel(db: Db): Promise<Model | null> {
  const endpoint = await db.modelEndpoint.findFirst({ where: { isDefault: true } });
  return endpoint && modelOf(endpoint);
}

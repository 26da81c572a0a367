import path from "node:path";
import envPaths from "env-paths";

export interface StudioOptions {
  data?: string;
}

/** The studio's folder: --data, else MUSTER_DATA, else this user's data folder. */
export function dataFolder({ data }: StudioOptions): string {
  return path.resolve(data || process.env.MUSTER_DATA || envPaths("muster", { suffix: "" }).data);
}

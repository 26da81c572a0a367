import { planExport } from "@/lib/formats/plan-export";
import { type DeliveryOptions, deliver } from "./deliver";
import type { Report } from "./output/report";
import { readSources, type SourceOptions } from "./read-sources";

export async function convert(
  paths: readonly string[],
  options: DeliveryOptions & SourceOptions,
): Promise<Report> {
  const { found, errors, skipped } = await readSources(paths, options);
  const { items } = planExport(found, options.to, { allowWider: options.allowWider ?? false });
  return deliver({ items, errors, skipped }, options);
}

import { planExport } from "@/lib/formats/plan-export";
import { filesBeside } from "@/lib/server/disk/files-beside";
import { type DeliveryOptions, deliver } from "./deliver";
import type { Report } from "./output/report";
import { readSources, type SourceOptions } from "./read-sources";

export async function convert(
  paths: readonly string[],
  options: DeliveryOptions & SourceOptions,
): Promise<Report> {
  const { found, errors, skipped } = await readSources(paths, options);
  const sources = found.map((source) => ({ ...source, beside: filesBeside(source.content) }));
  const { items } = planExport(sources, options.to, { allowWider: options.allowWider ?? false });
  return deliver({ items, errors, skipped }, options);
}

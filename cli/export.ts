import { isAgentFormat } from "@/lib/formats/format-id";
import { ok } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { exportDesigns } from "@/lib/server/export/export-designs";
import { dataFolder, type StudioOptions } from "./data-folder";
import { type DeliveryOptions, deliver } from "./deliver";
import { inStudio } from "./in-studio";
import type { Report } from "./output/report";

interface Options extends StudioOptions, DeliveryOptions {
  version?: number;
  draft?: boolean;
}

export function exportFiles(names: readonly string[], options: Options): Promise<Report> {
  return inStudio(options, async () => {
    const exported = await exportDesigns(LOCAL_OWNER, {
      slugs: names.length > 0 ? [...names] : undefined,
      edition: options.version ?? (options.draft ? "draft" : "live"),
      to: options.to,
      dialect: options.dialect,
      allowWider: options.allowWider,
    });
    if (!exported.ok) return exported;

    const { items, missing, launch } = exported.value;
    const errors = missing.map(({ slug, message }) => ({ path: slug, line: 1, message }));
    if (items.length + errors.length === 0) {
      const kind = isAgentFormat(options.to) ? "design" : "team";
      const nothing = kind === "team" ? "No team" : "Nothing";
      const message = options.draft
        ? `This studio has no ${kind}s. Import some, or name another with --data.`
        : `${nothing} in this studio is published. Publish a ${kind}, or pass --draft.`;
      errors.push({ path: dataFolder(options), line: 1, message });
    }
    return ok(await deliver({ items, errors, skipped: 0, launch }, options));
  });
}

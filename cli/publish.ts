import { ok } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { publishVersion } from "@/lib/server/release/publish-version";
import type { StudioOptions } from "./data-folder";
import { inStudio } from "./in-studio";
import { toned } from "./output/line";
import { EXIT, type Report } from "./output/report";

interface Options extends StudioOptions {
  version?: number;
}

export function publish(name: string, options: Options): Promise<Report> {
  return inStudio(options, async () => {
    const published = await publishVersion(LOCAL_OWNER, { slug: name, version: options.version });
    if (!published.ok) return published;

    const { slug, version, evidence, alreadyLive, neighbours } = published.value;
    const news = `Version ${version} of ${slug} ${alreadyLive ? "was already" : "is now"} live.`;
    return ok({
      status: EXIT.fine,
      json: { name: slug, version, evidence, alreadyLive, neighbours },
      lines: () => [
        [toned("bold", news), ` Evidence: ${evidence}.`],
        ...neighbours.map(({ name, version }) => [
          `Version ${version} of ${name} went live with it.`,
        ]),
      ],
    });
  });
}

import path from "node:path";
import { ok } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { planMarketplace } from "@/lib/server/marketplace/plan-marketplace";
import { writeMarketplace } from "@/lib/server/marketplace/write-marketplace";
import type { MarketplacePlan, Settings } from "@/lib/ship/marketplace/marketplace";
import type { Consent, FileChange } from "@/lib/ship/plan";
import { plural } from "@/lib/text/plural";
import type { StudioOptions } from "./data-folder";
import { inStudio } from "./in-studio";
import { type Line, paragraphs, toned } from "./output/line";
import { lossLines } from "./output/loss-lines";
import { EXIT, type Report } from "./output/report";
import { shownPath } from "./output/shown-path";
import { table } from "./output/table";

interface Options extends StudioOptions, Partial<Settings> {
  out: string;
  allowWider?: boolean;
  force?: boolean;
  dryRun?: boolean;
}

export function marketplace(names: readonly string[], options: Options): Promise<Report> {
  return inStudio(options, async () => {
    const { name, owner, group } = options;
    const folder = path.resolve(options.out);
    const slugs = names.length > 0 ? [...names] : undefined;
    const request = { slugs, name, owner, group, place: { folder } };
    let plan = await planMarketplace(LOCAL_OWNER, request);
    if (!plan.ok) return plan;

    const { consents, fingerprint } = plan.value;
    const open = consents.filter((one) => !(isWidening(one) ? options.allowWider : options.force));
    const writes = open.length === 0 && !options.dryRun;
    if (writes) {
      const agreed = consents.map(({ id }) => id);
      plan = await writeMarketplace(LOCAL_OWNER, { ...request, consents: agreed, fingerprint });
    }
    return plan.ok ? ok(reportOf(plan.value, folder, open, writes)) : plan;
  });
}

function isWidening({ kind }: Consent): boolean {
  return kind === "wider_access";
}

function reportOf(
  { settings, plugins, refused, files, notes }: MarketplacePlan,
  folder: string,
  open: readonly Consent[],
  applied: boolean,
): Report {
  const pathsOf = (...changes: FileChange["change"][]): string[] =>
    files
      .filter(({ change }) => changes.includes(change))
      .map((file) => shownPath(path.join(folder, file.path)));
  const json = {
    name: settings.name,
    applied,
    plugins: plugins.map(({ name, version, designs, skills }) => ({
      name,
      version,
      designs: designs.map(({ slug, version }) => ({ name: slug, version })),
      skills: skills.map(({ name, source, state, message }) => ({ name, source, state, message })),
    })),
    written: pathsOf("create", "update"),
    removed: pathsOf("delete"),
    unchanged: pathsOf("unchanged"),
    left: pathsOf("left"),
    losses: plugins
      .flatMap(({ losses }) => losses)
      .map(({ slug, field, message, widens }) => ({ design: slug, field, message, widens })),
    errors: [
      ...refused.map(({ slug, message }) => ({ message: `${slug} is left out. ${message}` })),
      ...open.map((consent) => ({
        message: `${consent.message} Pass ${isWidening(consent) ? "--allow-wider" : "--force"} to accept that.`,
      })),
    ],
    notes,
  };

  function lines(): Line[] {
    const counts = `${plural(json.written.length, "file")} ${applied ? "written" : "to write"}, ${json.removed.length} ${applied ? "removed" : "to remove"}, ${json.unchanged.length} already up to date.`;
    const shown = shownPath(folder);
    const address = path.isAbsolute(shown) || shown.startsWith("..") ? shown : `./${shown}`;
    return paragraphs(
      table(
        json.plugins.map(({ name, version, designs }) => [
          name,
          version,
          toned("dim", plural(designs.length, "design")),
        ]),
      ),
      table(
        plugins.flatMap(({ name: plugin, skills }) =>
          skills.map(({ name, source, state, message }) => [
            `${plugin}:${name}`,
            state === "install" ? toned("green", "bundled") : toned("yellow", state),
            [source, message].filter(Boolean).join(": "),
          ]),
        ),
      ),
      lossLines(
        json.losses.map(({ design, ...loss }) => ({ ...loss, path: design, fate: "loss" })),
      ),
      json.left.map((file) => [toned("yellow", "left"), ` ${file}, which was edited`]),
      json.errors.map(({ message }) => [toned("red", "error:"), " ", message]),
      notes.map((note) => [note]),
      [
        [`${plural(plugins.length, "plugin")} in ${settings.name}: ${counts}`],
        [
          applied
            ? `Try it with: claude plugin marketplace add ${address}`
            : "Nothing was changed.",
        ],
      ],
    );
  }
  return { status: json.errors.length > 0 ? EXIT.refused : EXIT.fine, json, lines };
}

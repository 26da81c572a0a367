import path from "node:path";
import { fail, ok, type Result } from "@/lib/result";
import { formulaConfig } from "@/lib/ship/formula-config/formula-config";
import { PORTABLE_LAUNCH } from "@/lib/ship/formula-config/launch";
import { buildPlugins } from "@/lib/ship/marketplace/build-plugins";
import { catalogFile, readmeFile } from "@/lib/ship/marketplace/front-files";
import type { MarketplacePlan, Plugin, Settings } from "@/lib/ship/marketplace/marketplace";
import { checkMarketplaceName, marketplaceNameFor } from "@/lib/ship/marketplace/names";
import { PLUGINS_FOLDER } from "@/lib/ship/marketplace/paths";
import { shelve } from "@/lib/ship/marketplace/shelves";
import type { Consent } from "@/lib/ship/plan";
import { db } from "../database/client";
import type { DiskChange } from "../disk/change-files";
import { sha256 } from "../sha256";
import { compareFolder, isOurs } from "./compare-folder";
import type { MarketplaceRequest } from "./marketplace-request";
import { type MarketplaceFolder, openFolder } from "./open-folder";
import { readLiveDesigns } from "./read-live-designs";
import { stockShelves } from "./stock-shelves";
import { hashOf, README_PATH, recordFile } from "./written-record";

const ZIP_NAME = "our-agents";

export interface PreparedMarketplace {
  plan: MarketplacePlan;
  changes: DiskChange[];
}

/** The marketplace as it would stand in `root`, or with null in a zip. Nothing is written. */
export async function prepareMarketplace(
  request: MarketplaceRequest,
  root: string | null,
): Promise<Result<PreparedMarketplace>> {
  const opened = openFolder(root);
  if (!opened.ok) return opened;
  const folder = opened.value;
  const settings = settingsOf(request, folder);
  const name = checkMarketplaceName(settings.name);
  if (!name.ok) return name;
  const designs = await readLiveDesigns(db(), request.slugs);
  if (!designs.ok) return designs;
  const { shelves, refused } = shelve(designs.value, settings);
  if (shelves.length === 0) {
    const why = refused.slice(0, 3).map(({ slug, message }) => `${slug}: ${message}`);
    return fail("unreadable", "None of these designs can be a plugin.", why.join(" "));
  }

  const plugins = buildPlugins(await stockShelves(shelves, folder), settings);
  const readme = readmeFile(readmePathIn(folder), settings, plugins);
  const contents = [catalogFile(settings, plugins), readme, ...plugins.flatMap((one) => one.files)];
  const slugs = plugins.flatMap((plugin) => plugin.designs.map(({ slug }) => slug));
  const compared = compareFolder(folder, [...contents, recordFile(settings, slugs, contents)]);
  if (!compared.ok) return compared;

  const { files, changes } = compared.value;
  const consents = [...plugins.flatMap(widenings), ...compared.value.consents];
  const stamps = changes.map(({ path, bytes, expected }) => [
    path,
    ...[bytes, expected].map((content) => content && hashOf(content)),
  ]);
  const plan = {
    settings,
    plugins: plugins.map(({ files: _, ...plugin }) => plugin),
    refused,
    files,
    consents,
    notes: notesOn(folder, settings, plugins, readme.path),
    earlier: folder.record?.designs ?? [],
    fingerprint: sha256(JSON.stringify([root, stamps, consents])),
  };
  return ok({ plan, changes });
}

function settingsOf(request: MarketplaceRequest, { root, record }: MarketplaceFolder): Settings {
  const name =
    request.name ?? record?.name ?? (root ? marketplaceNameFor(path.basename(root)) : ZIP_NAME);
  const owner = request.owner ?? record?.owner ?? name;
  return { name, owner, group: request.group ?? record?.group ?? "agent" };
}

/** Most repositories have a README of their own, which is not worth a question at every write. */
function readmePathIn(folder: MarketplaceFolder): string {
  const there = folder.read(README_PATH);
  const isFree = there.ok && (!there.value || isOurs(folder, README_PATH, there.value));
  return isFree ? README_PATH : PLUGINS_FOLDER + README_PATH;
}

function widenings({ designs, losses }: Plugin): Consent[] {
  return designs.flatMap(({ slug }) => {
    const own = losses.filter((loss) => loss.slug === slug && loss.widens);
    const message = `${slug}: ${own.map((loss) => loss.message).join(" ")}`;
    return own.length > 0 ? { id: `wider_access:${slug}`, kind: "wider_access", message } : [];
  });
}

function notesOn(
  { record }: MarketplaceFolder,
  { name }: Settings,
  plugins: readonly Plugin[],
  readmePath: string,
): string[] {
  const notes: string[] = [];
  if (record && record.name !== name) {
    notes.push(
      `It was called \`${record.name}\`. Whoever added it under that name must add it again.`,
    );
  }
  if (readmePath !== README_PATH) {
    notes.push(`The folder's README is its own, so the commands are in \`${readmePath}\`.`);
  }
  if (plugins.some(({ needsFormulas }) => needsFormulas)) {
    notes.push(...formulaConfig("claude-plugin", PORTABLE_LAUNCH).notes);
  }
  return notes;
}

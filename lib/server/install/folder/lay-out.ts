import { keyOf } from "@/lib/formats/export-item";
import type { Loss } from "@/lib/formats/format";
import { type AnyFormatId, FORMAT_LABELS, isAgentFormat } from "@/lib/formats/format-id";
import { FORMATS } from "@/lib/formats/formats";
import type { Standing } from "@/lib/formats/guild/run-records";
import { idOf, isKnownByName, sharedNameLosses } from "@/lib/formats/shared-names";
import type { SourceFile } from "@/lib/formats/source-file";
import { approximated } from "@/lib/formats/team/team-losses";
import { chooseHosts } from "@/lib/ship/choose-hosts";
import type { Launch } from "@/lib/ship/formula-config/launch";
import { type Placed, placeDesign } from "@/lib/ship/place-design";
import type { Target } from "@/lib/ship/target";
import { unreadableAs } from "@/lib/ship/unreadable-as";
import { db } from "../../database/client";
import { readStanding } from "../../export/read-standing";
import { readLaunch } from "../../mcp/read-launch";
import type { Shipment, StoredInstallation } from "../destination";

/** Where one design's files should be, before the disk is looked at. */
export interface Layout {
  shipment: Shipment;
  /** Empty for a design that is leaving. */
  hosts: Map<AnyFormatId, Placed>;
  skipped: AnyFormatId[];
  refused: string | null;
}

/** From a path, whatever its case, to the design that has it. */
type Claims = Map<string, { slug: string; file: SourceFile }>;

/** A design never takes a path that another has, so each keeps its own from install to install. */
export async function layOut(
  target: Target,
  shipments: readonly Shipment[],
  others: readonly StoredInstallation[],
): Promise<Layout[]> {
  const claims: Claims = new Map();
  for (const { slug, files } of [...others, ...shipments.flatMap(({ installed }) => installed)]) {
    for (const file of files) claims.set(keyOf(file.path), { slug, file });
  }
  // A team can rename a member and mend the prompts that name it, so agents choose first.
  const isTeam = ({ design }: Shipment): number => Number(design.kind === "team");
  const launch = readLaunch();
  const layouts = new Map<Shipment, Layout>();
  for (const shipment of shipments.toSorted((a, b) => isTeam(a) - isTeam(b))) {
    layouts.set(shipment, await layOutDesign(target, shipment, claims, launch));
  }
  return shipments.flatMap((shipment) => layouts.get(shipment) ?? []);
}

async function layOutDesign(
  target: Target,
  shipment: Shipment,
  claims: Claims,
  launch: Launch,
): Promise<Layout> {
  const { design, wanted, installed } = shipment;
  const hosts = new Map<AnyFormatId, Placed>();
  if (!wanted) return { shipment, hosts, skipped: [], refused: null };
  const { slug } = design;
  const { content } = wanted;
  const has = installed.map(({ format }) => format);
  const { formats, skipped, refused } = chooseHosts(target, content, has, wanted.version === null);
  const isTaken = (path: string): boolean => (claims.get(keyOf(path))?.slug ?? slug) !== slug;

  const refusals = [refused];
  for (const format of formats) {
    const placed = placeDesign({
      slug,
      content,
      format,
      isHome: target.kind === "home",
      installed: installed.find((one) => one.format === format),
      standing: format === "guild" ? await standingOf(shipment) : undefined,
      launch,
      isTaken,
    });
    const taken = placed.files.find(({ path }) => isTaken(path))?.path;
    refusals.push(
      placed.refused ??
        (taken
          ? `${taken} belongs to ${claims.get(keyOf(taken))?.slug} here. Rename one of the two, or uninstall the other.`
          : unreadableAs(format, content, placed)),
    );
    const losses = [...namesakeLosses(slug, format, placed, claims), ...placed.losses];
    hosts.set(format, sharing({ ...placed, losses }, hosts));
    if (!taken) for (const file of placed.files) claims.set(keyOf(file.path), { slug, file });
  }
  return { shipment, hosts, skipped, refused: refusals.find(Boolean) ?? null };
}

/** Guild registers any version that has been live, such as one that is rolled back to. */
async function standingOf({ design, wanted }: Shipment): Promise<Standing | undefined> {
  if (!wanted || wanted.version === null) return undefined;
  return { ...(await readStanding(db(), design, wanted.version)), isLive: !wanted.isTesting };
}

/** A file that stepped aside into a sub-folder still has its name, which a team's member may share. */
function namesakeLosses(slug: string, format: AnyFormatId, placed: Placed, claims: Claims): Loss[] {
  const [file] = placed.files;
  const name = placed.indexed[0]?.agent.name;
  if (!file || !name || !isAgentFormat(format) || !isKnownByName(format)) return [];
  const { folder, suffix } = FORMATS[format];
  const other = claims.get(keyOf(`${folder}/${name}${suffix}`));
  if (!other || other.slug === slug) return [];
  const both = [{ slug, file }, other].map((one) => ({
    label: one.slug,
    id: idOf(one.file, format),
  }));
  return sharedNameLosses(both, format)[0] ?? [];
}

/** Where two hosts read one file, as Codex and Cursor do AGENTS.md, it has the first one's text. */
function sharing(placed: Placed, earlier: ReadonlyMap<AnyFormatId, Placed>): Placed {
  const losses = [...placed.losses];
  const files = placed.files.map((file) => {
    for (const [format, other] of earlier) {
      const first = other.files.find(({ path }) => path === file.path);
      if (!first) continue;
      const message = `\`${file.path}\` is shared with ${FORMAT_LABELS[format]}, and is written for that.`;
      if (first.text !== file.text) losses.push(approximated("files", message));
      return first;
    }
    return file;
  });
  return { ...placed, files, losses };
}

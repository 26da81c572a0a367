import { z } from "zod";
import { type SourceFile, sourceFileSchema } from "@/lib/formats/source-file";
import { newFile } from "@/lib/formats/team/bundle-files";
import { ok, type Result } from "@/lib/result";
import { code, listOf } from "@/lib/rules/wording";
import { fileChanges } from "@/lib/ship/gateway/file-changes";
import type { AgentPlan } from "@/lib/ship/gateway/plan-agent";
import { type PackagePlan, planPackage } from "@/lib/ship/gateway/plan-package";
import type { WantedDesign } from "@/lib/ship/gateway/wanted-design";
import type { Consent, HostPlan } from "@/lib/ship/plan";
import type { Delivery, Shipment, StoredInstallation } from "../install/destination";
import { installedFile } from "../install/installed-file";
import { readPackageFiles, TEAMS } from "./package-folder";
import { planAgents, type Survey } from "./plan-agents";

/** What the package's folder held before Muster wrote there. */
const detailSchema = z.object({ originals: z.array(sourceFileSchema) });

export interface ShipmentPlan {
  host: HostPlan;
  agents: AgentPlan[];
  writes: PackagePlan["writes"];
  consents: Consent[];
  notes: string[];
  deliveries: Delivery[];
}

/** `elsewhere` are the installations on other gateways. */
export async function planShipment(
  shipment: Shipment,
  survey: Survey,
  elsewhere: readonly StoredInstallation[],
): Promise<Result<ShipmentPlan>> {
  const { design, installed } = shipment;
  const planned = await planAgents(shipment, survey);
  if (!planned.ok) return planned;
  const { wanted, agents, isResumed } = planned.value;

  const folder = `${TEAMS}${design.slug}/`;
  const files = (wanted?.packageFiles ?? []).map((file) => ({ ...file, path: folder + file.path }));
  const written = packageOf(installed);
  const present = readPackageFiles([...files, ...written].map(({ path }) => path));
  if (!present.ok) return present;
  const originals = [...installed, ...elsewhere].flatMap(
    ({ detail }) => detailSchema.safeParse(detail).data?.originals ?? [],
  );
  const shared = packageOf(elsewhere);
  const pack = planPackage({
    wanted: files,
    written,
    originals,
    shared,
    isResumed,
    present: present.value,
  });

  const detail = { originals: pack.originals };
  const changes = [...agents.flatMap((agent) => agent.files), ...pack.files];
  return ok({
    host: { format: "openclaw", files: changes, losses: wanted?.losses ?? [] },
    agents,
    writes: pack.writes,
    consents: [
      ...(wanted ? widerAccess(design.slug, wanted, agents) : []),
      ...agents.flatMap(({ consents }) => consents),
      ...replaceFolder(folder, pack),
    ],
    notes: [...agents.flatMap(({ notes }) => notes), ...(wanted ? whereToStart(wanted) : [])],
    deliveries: wanted
      ? [
          {
            slug: design.slug,
            format: "openclaw",
            files: [...uploadsOf(wanted), ...files].map(installedFile),
            detail,
          },
        ]
      : [],
  });
}

function packageOf(installations: readonly StoredInstallation[]): SourceFile[] {
  return installations.flatMap(({ files }) => files).filter(({ path }) => path.startsWith(TEAMS));
}

function uploadsOf({ agents }: WantedDesign): SourceFile[] {
  return agents
    .flatMap(({ agentId, parts }) => fileChanges(agentId, {}, parts))
    .map(({ path, after }) => newFile(path, after ?? ""));
}

/** What already stands was agreed to when it was installed. */
function widerAccess(
  slug: string,
  { losses }: WantedDesign,
  agents: readonly AgentPlan[],
): Consent[] {
  const widenings = losses.filter(({ widens }) => widens).map(({ message }) => message);
  if (widenings.length === 0 || agents.every(({ move }) => Object.keys(move.to).length === 0))
    return [];
  const message = `On OpenClaw, ${slug} would be allowed more than it is now. ${widenings.join(" ")}`;
  return [{ id: `wider_access:${slug}:openclaw`, kind: "wider_access", message }];
}

function replaceFolder(folder: string, { replaced }: PackagePlan): Consent[] {
  if (replaced.length === 0) return [];
  const names = listOf(replaced.map((path) => code(path.replace(folder, ""))));
  const message = `What ${folder} holds in ${names} is not what Muster wrote. Replace it?`;
  return [{ id: `replace_file:${folder}`, kind: "replace_file", message }];
}

function whereToStart({ agents }: WantedDesign): string[] {
  const manager = agents.find(({ tools }) => tools !== null);
  return manager ? [`Send the team's work to \`${manager.agentId}\`.`] : [];
}

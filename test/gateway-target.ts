import { encodeFile } from "@/lib/formats/encoding";
import type { TeamFormatId } from "@/lib/formats/format-id";
import type { RawFile } from "@/lib/formats/source-file";
import { TEAM_FORMATS } from "@/lib/formats/team/team-formats";
import type { Result } from "@/lib/result";
import { evaluateDesign } from "@/lib/server/evaluation/evaluate-design";
import { applyInstall } from "@/lib/server/install/apply-install";
import { planInstall } from "@/lib/server/install/plan-install";
import { saveTarget } from "@/lib/server/target/save-target";
import type { Consent, Plan, ShipRequest } from "@/lib/ship/plan";
import type { Target } from "@/lib/ship/target";
import type { Team } from "@/lib/team/team";
import { slugFor } from "@/lib/text/slug-for";
import { importFiles, must, owner } from "./studio";

export interface GatewayTarget {
  target: Target;
  plan(request: ShipRequest): Promise<Plan>;
  apply(request: ShipRequest, ...consentKinds: Consent["kind"][]): Promise<Result<Plan>>;
  setToken(value: string): Promise<void>;
}

export async function gatewayTarget(address: string, token: string): Promise<GatewayTarget> {
  const target = must(
    await saveTarget(owner, { kind: "gateway", address, token: { value: token } }),
  );
  return {
    target,
    plan: async (request) => must(await planInstall(owner, { target: target.name, request })),
    apply: (request, ...consentKinds) =>
      applyInstall(owner, { target: target.name, request, consentKinds }),
    setToken: async (value) => void must(await saveTarget(owner, { ...target, token: { value } })),
  };
}

export function filesOf(team: Team, format: TeamFormatId = "muster"): RawFile[] {
  const { folder, write } = TEAM_FORMATS[format];
  return write(team).files.map((file) => ({
    path: folder(team) + file.path,
    bytes: encodeFile(file),
  }));
}

/** Makes the team's next version, and gives the request that installs it. */
export async function versionOf(team: Team, format: TeamFormatId = "muster"): Promise<ShipRequest> {
  await importFiles(filesOf(team, format));
  return latestOf(slugFor(team.name));
}

export async function latestOf(slug: string): Promise<ShipRequest> {
  const { version } = must(await evaluateDesign(owner, { slug }));
  return { action: "install", designs: [{ slug, edition: version }] };
}

export function uninstalling(...slugs: string[]): ShipRequest {
  return { action: "uninstall", slugs };
}

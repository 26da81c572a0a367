import type { Discovery } from "../discovery";
import { makeTeam } from "../team";
import type { TemplateId } from "../templates/templates";
import type { Pattern } from "../vocabulary";
import { composeMember } from "./compose-member";
import type { TeamProposal } from "./team-proposal";

export function designTeam(
  discovery: Discovery,
  options: { template?: TemplateId; pattern?: Pattern } = {},
): TeamProposal {
  const pattern = options.pattern ?? "pipeline";
  const team = makeTeam({ name: discovery.process, pattern, coordinator: "manager", discovery });
  for (const { who, does } of [{ who: "Manager", does: discovery.process }, ...discovery.steps]) {
    const last = team.members.at(-1);
    const roleType = last ? "specialist" : "coordinator";
    const member = composeMember(team, { role: who, description: does, roleType });
    last?.handoffs.push({ condition: "", target: member.id, data: [] });
    team.members.push(member);
  }
  return { team, reasons: [], nearest: options.template ?? null, advice: [] };
}

import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { type Member, makeMember } from "@/lib/team/member";
import { TRIGGER_KINDS } from "@/lib/team/vocabulary";
import { parseMcpTool, parseTool } from "../../translate/tool-list";
import { inferRoleType } from "../infer-role-type";
import type { AgentEntry } from "./agent-schema";

const BLANK = makeMember();
const EVERY_TOOL = /^(?:inherit|all|\*)$/i;

/** Without its prompt, which may be in another file. */
export function memberOf(entry: AgentEntry, coordinates: boolean): Member {
  const { tools, model, rate_limits, monitoring } = entry;
  return {
    ...BLANK,
    id: entry.id,
    role: entry.role,
    roleType: entry.role_type ?? inferRoleType(entry, coordinates),
    description: entry.description,
    tools: { allow: tools && !EVERY_TOOL.test(tools.join()) ? tools : null, deny: [] },
    model: model === "inherit" ? null : model,
    temperature: entry.temperature,
    maxTokens: entry.max_tokens,
    inputSchema: entry.input_schema,
    outputSchema: entry.output_schema,
    triggers: entry.triggers.map((trigger) => {
      const kind = TRIGGER_KINDS.find((known) => trigger[known] !== null) ?? "event";
      return { kind, value: trigger[kind] ?? "" };
    }),
    handoffs: entry.handoff_rules,
    doneWhen: entry.done_when,
    escalations: entry.escalation.map(({ sla_minutes, target, ...rest }) => {
      return { ...rest, target: target ?? "human", slaMinutes: sla_minutes };
    }),
    successCriteria: entry.success_criteria.map(({ measurement_window, ...rest }) => {
      return { ...rest, window: measurement_window };
    }),
    failureModes: entry.failure_modes.map((mode) => ({ ...mode, alert: mode.alert ?? false })),
    rateLimits: {
      requestsPerMinute: rate_limits.requests_per_minute,
      tokensPerMinute: rate_limits.tokens_per_minute,
    },
    monitoring: {
      logLevel: monitoring.log_level,
      metrics: monitoring.metrics,
      alerts: monitoring.alerts.map((alert) => ({
        ...alert,
        severity: alert.severity ?? "warning",
      })),
    },
  };
}

export function entryOf(
  member: Member,
  given: Pick<AgentEntry, "role_type" | "system_prompt">,
): AgentEntry {
  const { rateLimits, monitoring } = member;
  return {
    ...given,
    id: member.id,
    role: member.role,
    description: member.description,
    tools: allowedTools(member.tools),
    model: member.model ?? "inherit",
    temperature: member.temperature,
    max_tokens: member.maxTokens,
    input_schema: member.inputSchema,
    output_schema: member.outputSchema,
    triggers: member.triggers.map(({ kind, value }) => {
      return { event: null, schedule: null, condition: null, [kind]: value };
    }),
    handoff_rules: member.handoffs,
    done_when: member.doneWhen,
    escalation: member.escalations.map(({ slaMinutes, ...rest }) => ({
      ...rest,
      sla_minutes: slaMinutes,
    })),
    rate_limits: {
      requests_per_minute: rateLimits.requestsPerMinute,
      tokens_per_minute: rateLimits.tokensPerMinute,
    },
    monitoring: {
      log_level: monitoring.logLevel,
      metrics: monitoring.metrics,
      alerts: monitoring.alerts,
    },
    success_criteria: member.successCriteria.map(({ window, ...rest }) => ({
      ...rest,
      measurement_window: window,
    })),
    failure_modes: member.failureModes,
  };
}

/** The list has no denials, so what they forbid outright is left out of it. */
function allowedTools({ allow, deny }: ToolPolicy): string[] | null {
  return allow?.filter((name) => !deny.some((denied) => covers(denied, name))) ?? null;
}

/** The denials that the list of tools does not make good. */
export function lostDenials(policy: ToolPolicy): string[] {
  const allowed = allowedTools(policy);
  return policy.deny.filter(
    (denied) => allowed?.some((name) => familyOf(name) === familyOf(denied)) ?? true,
  );
}

function covers(denied: string, name: string): boolean {
  const isWhole = parseTool(denied).scope === null && (parseMcpTool(denied)?.tool ?? "*") === "*";
  return denied === name || (isWhole && familyOf(denied) === familyOf(name));
}

function familyOf(name: string): string {
  return parseMcpTool(name)?.server ?? parseTool(name).tool;
}

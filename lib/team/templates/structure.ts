import type { JsonRecord } from "@/lib/formats/json";
import type { Criterion, Escalation, MemberInput } from "../member";
import type { Expectation, Scenario } from "../scenario";
import type { DataStore, Step, TeamInput } from "../team";
import type { Pattern, RoleType } from "../vocabulary";

/** Dotted paths into a template's `fields`. */
export interface FieldList {
  required: string[];
  optional?: string[];
}

export interface MemberStructure
  extends Pick<
    MemberInput,
    "color" | "temperature" | "triggers" | "handoffs" | "doneWhen" | "bindings" | "computedOutputs"
  > {
  roleType: RoleType;
  tools: string[];
  input: FieldList;
  output: FieldList;
  escalations: Record<string, Omit<Escalation, "message" | "person">>;
  criteria: Record<string, Omit<Criterion, "metric">>;
  failureModes: Record<string, { alert: boolean }>;
}

export interface WorkflowStructure {
  trigger: string;
  steps: Record<string, Omit<Step, "action">>;
}

export interface ScenarioStructure
  extends Pick<Scenario, "kind" | "input">,
    Partial<Pick<Scenario, "outputs" | "trigger">> {
  expected: Omit<Expectation, "handoffs">;
}

/** All of a template that is the same in every language. What needs words has a key for them. */
export interface Structure extends Pick<TeamInput, "policies" | "scaling" | "sharedContext"> {
  pattern: Pattern;
  coordinator: string;
  /** Each field's JSON Schema, stated once so that no two members disagree about it. */
  fields: Record<string, JsonRecord>;
  members: Record<string, MemberStructure>;
  workflows: Record<string, WorkflowStructure>;
  dataStores: DataStore[];
  scenarios: Record<string, ScenarioStructure>;
}

/** A reference to an environment variable, which the host resolves. */
export function variable(name: string): string {
  return `\${${name}}`;
}

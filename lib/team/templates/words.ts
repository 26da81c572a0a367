import type { Discovery } from "../discovery";
import type { MemberStructure, Structure, WorkflowStructure } from "./structure";

export interface PromptWords {
  role: string;
  expertise: string[];
  input: string;
  output: string;
  decisions: string[];
  examples: { given: string; answer: string }[];
  edgeCases: string[];
}

export interface SoulWords {
  personality: string;
  workingStyle: string;
  principles: string[];
}

// The keys come from the structure, so a language that lacks a text, or keeps one for something
// that has gone, does not compile.
export interface MemberWords<Of extends MemberStructure = MemberStructure> {
  role: string;
  description: string;
  prompt: PromptWords;
  soul: SoulWords;
  escalations: Record<keyof Of["escalations"], string>;
  criteria: Record<keyof Of["criteria"], string>;
  failureModes: Record<keyof Of["failureModes"], { scenario: string; recovery: string }>;
}

export interface WorkflowWords<Steps = WorkflowStructure["steps"]> {
  name: string;
  description: string;
  steps: Record<keyof Steps, string>;
}

export interface TeamWords<
  Of extends Pick<Structure, "members" | "workflows" | "scenarios"> = Structure,
> {
  name: string;
  description: string;
  mission: string[];
  discovery: Omit<Discovery, "figures">;
  members: { [Id in keyof Of["members"]]: MemberWords<Of["members"][Id]> };
  workflows: { [Key in keyof Of["workflows"]]: WorkflowWords<Of["workflows"][Key]["steps"]> };
  scenarios: Record<keyof Of["scenarios"], string>;
}

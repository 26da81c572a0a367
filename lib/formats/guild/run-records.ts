import type { Extraction } from "@/lib/history/extraction";
import type { GateResult } from "@/lib/release/gate";
import type { Verdict } from "@/lib/release/stage";
import { REFINEMENTS } from "@/lib/routing/gates/refinements";
import { slugify } from "@/lib/text/slugify";
import type { JsonRecord } from "../json";
import { safeSegment } from "../paths";
import type { SourceFile } from "../source-file";
import { agentPath } from "./places";
import { jsonFile } from "./role-skill";

/** What a studio knows of the edition that it exports. A file on disk has none of this. */
export interface Standing {
  isLive: boolean;
  /** Null for a draft that is no version yet. */
  version: number | null;
  /** Null when a person asked for the agent. */
  extraction: Extraction | null;
  /** The version's latest. */
  evaluation: { id: number; verdict: Verdict | null; gates: GateResult[] } | null;
  /** The clauses for neighbours that this evaluation covered. */
  clauses: { agent: string; topic: string }[];
}

/** Guild knows three gates. Any other of Muster's is a test of the new specialist. */
const GUILD_GATES: Record<string, string> = {
  "extraction-signals": "extraction-signals",
  "boundary-scan": "boundary-edit",
  "boundary-edit": "boundary-edit",
};

/** The records of one run. Each evaluation is a run, so a later one overwrites none of them. */
export function runRecords(role: string, standing: Standing): SourceFile[] {
  const { isLive, version, extraction, evaluation } = standing;
  const runId = [
    role,
    version === null ? "draft" : `v${version}`,
    evaluation && `e${evaluation.id}`,
  ]
    .filter(Boolean)
    .join("-");
  const folder = `.guild/evolve/${runId}`;
  const run = {
    run_id: runId,
    role,
    creation_authority: extraction ? "evolution-proposed" : "human-requested",
  };
  const check = jsonFile(`${folder}/extraction-check.json`, { ...run, ...checkOf(extraction) });
  const handoff = (outcome: string, more: JsonRecord): SourceFile =>
    jsonFile(`${folder}/handoff.json`, {
      ...run,
      outcome,
      proposed_path: agentPath(role, true),
      live_path: isLive ? agentPath(role, false) : null,
      ...more,
    });

  if (isLive)
    return [check, handoff("registered", { boundary_edits: standing.clauses.map(editOf) })];
  // Until it is published or turned down, the run has not ended.
  if (!evaluation?.verdict || evaluation.verdict === "pass") return [check];
  const failed = evaluation.gates.find(
    ({ status, required, breach }) => breach || (required && status === "fail"),
  );
  const rejection = {
    gate_failed: GUILD_GATES[failed?.gate ?? ""] ?? "new-specialist",
    refinement_options: REFINEMENTS.map(({ id }) => id),
  };
  const text = rejectionText({ ...run, gate_failed: rejection.gate_failed }, evaluation.gates);
  return [
    check,
    { path: `${folder}/proposed-${role}-rejected.md`, text, encoding: "utf-8" },
    handoff("rejected", rejection),
  ];
}

function checkOf(extraction: Extraction | null): JsonRecord {
  if (!extraction) return { status: "not_required" };
  const { signals } = extraction;
  return { status: signals.every(({ holds }) => holds) ? "pass" : "fail", signals };
}

function editOf({ agent, topic }: Standing["clauses"][number]): JsonRecord {
  const path = agentPath(safeSegment(slugify(agent)), false);
  return { agent, path, clause: `DO NOT TRIGGER for: ${topic}` };
}

function rejectionText(run: Record<string, string>, gates: readonly GateResult[]): string {
  const sections = gates.map(({ gate, title, status, summary, findings }) => [
    `## ${title} (\`${gate}\`): ${status}`,
    inline(summary),
    findings
      .map(({ severity, message, remedy }) => `- ${severity}: ${inline(`${message} ${remedy}`)}`)
      .join("\n"),
  ]);
  const parts = [
    `# Rejected: ${run.role}`,
    Object.entries(run)
      .map(([key, value]) => `- ${key}: \`${value}\``)
      .join("\n"),
    ...sections.flat(),
    "## Refinement options",
    REFINEMENTS.map(({ label }) => `- ${label}`).join("\n"),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

/** Findings quote people's prompts, which must not become headings, images or HTML. */
function inline(text: string): string {
  return text.replace(/\s+/g, " ").trim().replace(/[<[]/g, "\\$&");
}

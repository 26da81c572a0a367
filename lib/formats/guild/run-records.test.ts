import { expect, it } from "vitest";
import type { GateResult } from "@/lib/release/gate";
import { runRecords, type Standing } from "./run-records";

const gate = (id: string, status: GateResult["status"], message = ""): GateResult => ({
  gate: id,
  title: id.toUpperCase(),
  required: true,
  status,
  breach: false,
  summary: `It is ${status}.`,
  findings: message ? [{ rule: "a", severity: "error", message, remedy: "Narrow it." }] : [],
});

function recordsOf(standing: Partial<Standing>): Record<string, string> {
  const clauses = [{ agent: "pilot", topic: "tide tables" }];
  const whole = { isLive: false, version: 2, extraction: null, evaluation: null, ...standing };
  const files = runRecords("tides", { clauses, ...whole });
  return Object.fromEntries(
    files.map(({ path, text }) => [path.replace(".guild/evolve/", ""), text]),
  );
}

it("records only the authority while a run has not ended", () => {
  const records = recordsOf({ evaluation: { id: 7, verdict: "pass", gates: [] } });
  expect(Object.keys(records)).toEqual(["tides-v2-e7/extraction-check.json"]);
  expect(JSON.parse(records["tides-v2-e7/extraction-check.json"] ?? "")).toEqual({
    run_id: "tides-v2-e7",
    role: "tides",
    creation_authority: "human-requested",
    status: "not_required",
  });
});

it("hands off a registered role with its signals and its neighbours' clauses", () => {
  const signal = { id: "context", title: "Context", count: 2400, needed: 2000 } as const;
  const records = recordsOf({
    isLive: true,
    extraction: { role: "tides", signals: [{ ...signal, holds: true, evidence: [] }] },
    evaluation: { id: 7, verdict: "pass", gates: [] },
  });
  expect(JSON.parse(records["tides-v2-e7/extraction-check.json"] ?? "")).toMatchObject({
    status: "pass",
    signals: [signal],
  });
  expect(JSON.parse(records["tides-v2-e7/handoff.json"] ?? "")).toEqual({
    run_id: "tides-v2-e7",
    role: "tides",
    creation_authority: "evolution-proposed",
    outcome: "registered",
    proposed_path: ".guild/agents/proposed/tides.md",
    live_path: ".guild/agents/tides.md",
    boundary_edits: [
      { agent: "pilot", path: ".guild/agents/pilot.md", clause: "DO NOT TRIGGER for: tide tables" },
    ],
  });
});

it("keeps every gate's outcome in a rejection, and people's text as text", () => {
  const gates = [
    gate("trigger-cases", "pass"),
    gate("boundary-edit", "fail", "pilot loses “<b>Berth\n# now”."),
    gate("replay", "not_applicable"),
  ];
  const records = recordsOf({ evaluation: { id: 7, verdict: "revise", gates } });
  const rejected = records["tides-v2-e7/proposed-tides-rejected.md"] ?? "";
  expect(rejected.match(/^## .*/gm)).toEqual([
    "## TRIGGER-CASES (`trigger-cases`): pass",
    "## BOUNDARY-EDIT (`boundary-edit`): fail",
    "## REPLAY (`replay`): not_applicable",
    "## Refinement options",
  ]);
  expect(rejected).toContain("- error: pilot loses “\\<b>Berth # now”. Narrow it.");
  expect(JSON.parse(records["tides-v2-e7/handoff.json"] ?? "")).toMatchObject({
    outcome: "rejected",
    live_path: null,
    gate_failed: "boundary-edit",
    refinement_options: ["reword-description", "revisit-exclusions", "restart-interview", "stop"],
  });
});

import { dequal } from "dequal";
import type { TeamContent } from "@/lib/formats/content";
import { encodeFile } from "@/lib/formats/encoding";
import type { SourceFile } from "@/lib/formats/source-file";
import { changeTeam, readTeam, teamContentOf } from "@/lib/formats/team/team-content";
import { fail, ok, type Result } from "@/lib/result";
import { rewriteFile, writeFiles } from "@/lib/server/disk/write-files";
import { expecting } from "@/lib/team/dry-run/confirm";
import { isFault } from "@/lib/team/dry-run/difference";
import type { ScenarioResult } from "@/lib/team/dry-run/run-scenarios";
import type { Scenario } from "@/lib/team/scenario";
import { shownPath } from "./output/shown-path";
import type { TeamSource } from "./read-sources";

export interface Confirmation {
  /** How many routes were saved, new or changed. */
  confirmed: number;
  written: string[];
}

/** A route that is new or has changed. A fault is never one that a person meant. */
export function isConfirmable({ scenario, run, passed }: ScenarioResult): boolean {
  return !isFault(run) && (scenario.expected === null || !passed);
}

/** Saves the routes of these runs with the team. Only the file that holds its scenarios changes. */
export function confirmRoutes(
  { root, content, isArchived }: TeamSource & { isArchived: boolean },
  results: readonly ScenarioResult[],
): Result<Confirmation> {
  const fresh = new Map(
    results.filter(isConfirmable).map(({ scenario, run }) => [scenario, expecting(scenario, run)]),
  );
  if (fresh.size === 0) return ok({ confirmed: 0, written: [] });
  if (isArchived) {
    return fail("forbidden", "A team inside a zip is not changed.", "Unpack the zip first.");
  }
  const all = new Set([...readTeam(content).team.scenarios, ...fresh.keys()]);
  const file = fileHolding(
    content,
    [...all].map((scenario) => fresh.get(scenario) ?? scenario),
  );
  if (!file) {
    return fail(
      "invalid",
      "This team's files cannot hold the scenarios.",
      "Keep it as `team-config` or `muster`, and mend any error that `muster check` finds in them.",
    );
  }

  const [path, bytes] = [file.path, encodeFile(file)];
  const saved = content.files.some((old) => old.path === path)
    ? rewriteFile(root + path, bytes)
    : writeFiles(root, [{ path, bytes }], { force: false });
  return saved.ok ? ok({ confirmed: fresh.size, written: [shownPath(root + path)] }) : saved;
}

function fileHolding(content: TeamContent, scenarios: Scenario[]): SourceFile | undefined {
  const { files, format } = changeTeam(content, { ...readTeam(content).team, scenarios });
  // The disk has no sidecar, so what the files do not say is not saved.
  const { team, locate } = readTeam(teamContentOf(files, format));
  if (!dequal(team.scenarios, scenarios)) return undefined;
  return files.find(({ path }) => path === locate(["scenarios", 0]).file);
}

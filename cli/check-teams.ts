import type { AnyFormatId } from "@/lib/formats/format-id";
import { describeFailure } from "@/lib/result";
import type { RuleSettings } from "@/lib/rules/settings";
import { checkTeam } from "@/lib/rules/team/check-team";
import { fixBundle } from "@/lib/server/disk/fix-bundle";
import { DISK_RULES, diskFinding, type FileFinding, findingIn } from "./file-finding";
import { shownPath } from "./output/shown-path";
import type { TeamSource } from "./read-sources";

interface Options {
  profile: AnyFormatId | undefined;
  settings: RuleSettings | undefined;
  fix: boolean;
  archived: ReadonlySet<string>;
}

interface TeamsChecked {
  files: number;
  fixed: string[];
  findings: FileFinding[];
}

/** The part of `check` that is about teams. Each finding stands in its own file of the bundle. */
export function checkTeams(
  sources: readonly TeamSource[],
  { profile, settings, fix, archived }: Options,
): TeamsChecked {
  const rules = { profiles: profile && [profile], settings };
  const checked: TeamsChecked = { files: 0, fixed: [], findings: [] };
  for (const { label, root, content: asRead } of sources) {
    const isArchived = archived.has(root + asRead.files[0].path);
    const mended = fix ? fixBundle({ root, content: asRead, isArchived }, rules) : null;
    if (mended?.ok) checked.fixed.push(...mended.value.changed.map(shownPath));
    else if (mended) {
      const error = { path: label, line: 1, message: describeFailure(mended.error) };
      checked.findings.push(diskFinding(DISK_RULES.unwritable, error));
    }
    const content = mended?.ok ? mended.value.content : asRead;
    checked.files += content.files.length;
    for (const finding of checkTeam(content, rules)) {
      const path = finding.file ? shownPath(root + finding.file) : label;
      checked.findings.push(findingIn(path, finding));
    }
  }
  return checked;
}

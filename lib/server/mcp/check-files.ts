import type { Content } from "@/lib/formats/content";
import { discover } from "@/lib/formats/discover";
import type { DiscoverOptions } from "@/lib/formats/discover-agents";
import { type AnyFormatId, isAgentFormat } from "@/lib/formats/format-id";
import type { FileError, RawFile } from "@/lib/formats/source-file";
import { discoverTeams } from "@/lib/formats/team/discover-teams";
import { checkAll } from "@/lib/rules/check";
import { fixAll } from "@/lib/rules/fix";
import type { RuleSettings } from "@/lib/rules/settings";
import { checkTeam } from "@/lib/rules/team/check-team";
import { fixAllInTeam } from "@/lib/rules/team/fix-team";
import type { GivenFile } from "./given-files";
import { type ShownFinding, shownFinding } from "./shown-findings";

interface Options extends DiscoverOptions {
  profile: AnyFormatId | undefined;
  settings: RuleSettings;
}

interface Checked {
  /** One for each agent and team. */
  formats: AnyFormatId[];
  findings: ShownFinding[];
  /** The files that the safe fixes change. */
  fixed: GivenFile[];
}

/** What `muster check` finds, with the fixed text given back in place of being written. */
export function checkFiles(files: readonly RawFile[], options: Options): Checked {
  const { profile, settings } = options;
  const checked: Checked = { formats: [], findings: [], fixed: [] };
  function add(root: string, content: Content, mended: Content): void {
    checked.formats.push(content.format);
    for (const { path, text } of mended.files) {
      const before = content.files.find((file) => file.path === path);
      if (before?.text !== text) checked.fixed.push({ path: root + path, text });
    }
  }

  const { teams, broken, rest } = discoverTeams(files, options);
  const teamRules = { profiles: profile && [profile], settings };
  for (const { root, path, content } of [...teams, ...broken]) {
    add(root, content, fixAllInTeam(content, teamRules));
    for (const finding of checkTeam(content, teamRules)) {
      checked.findings.push(shownFinding(finding.file ? root + finding.file : path, finding));
    }
  }

  const { found, errors } = discover(rest, options);
  const agents = [...found, ...errors].flatMap(({ path, content }) =>
    content?.kind === "agent" ? { label: path, content } : [],
  );
  const rules = { profiles: profile && isAgentFormat(profile) ? [profile] : undefined, settings };
  const results = checkAll(agents, rules);
  for (const [at, { label, content }] of agents.entries()) {
    const findings = results[at] ?? [];
    add("", content, findings.some(({ fix }) => fix?.safe) ? fixAll(content, rules) : content);
    checked.findings.push(...findings.map((finding) => shownFinding(label, finding)));
  }

  // The rules say more about a broken file than its reader can.
  const isExplained = (error: FileError): boolean =>
    checked.findings.some(({ path, severity }) => path === error.path && severity === "error");
  const unread = [...errors, ...broken.map(({ error }) => error)];
  checked.findings.push(...unread.filter((error) => !isExplained(error)).map(unreadFinding));
  return checked;
}

export function unreadFinding({ path, line, message }: FileError): ShownFinding {
  const remedy = "Check it again once it can be read.";
  const rule = "file-not-read";
  return { path, line, column: 1, rule, severity: "error", message, remedy, fixable: false };
}

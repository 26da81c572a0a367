import { FORMAT_IDS, TEAM_FORMAT_IDS } from "@/lib/formats/format-id";
import { PROFILES } from "./profiles";
import { MAX_FINDINGS_PER_RULE, type Rule } from "./rule";
import { RULES, TEAM_RULES } from "./rules";
import { teamRulesFor } from "./team/team-profiles";

const INTRODUCTION = `<!-- Written by \`npm run docs:rules\` from lib/rules. Edit the rules, not this file. -->
# Rules

\`muster check\` and the studio's editor run the same ${RULES.length} rules on an agent, and [${TEAM_RULES.length} on a team](#team-rules).
Each finding has a position, a remedy and, where one exists, a fix.
\`muster check --fix\` applies the safe fixes, which keep the author's meaning; the editor offers the
others too. A rule reports at most ${MAX_FINDINGS_PER_RULE} findings a file.

| severity | means |
|---|---|
| \`error\` | the host refuses or misreads the file, it holds a secret, or a chosen profile forbids it |
| \`warning\` | it loads, but probably does not do what its author expects |
| \`info\` | a matter of taste or tidiness |

## Profiles

A profile is the list of rules that one format demands. A design is bound by the profiles of its targets, and a file by
that of its own format, unless \`--profile\` names another.

Rules about **the file** judge its text as its own host reads it, whichever profile is chosen. Rules about **the agent**
judge it as it would be exported for each chosen profile. So \`color: green\` in a Claude Code file is fine under
\`--profile opencode\`, because the export translates it.

## Tuning rules

Set a rule to \`off\`, \`info\`, \`warning\` or \`error\` in \`muster.config.json\`:

\`\`\`json
{ "rules": { "name-style": "off", "description-vague": "error" } }
\`\`\`

The command line uses the file nearest to the working folder, or the one that \`--config\` names. The studio has the same
choices in Settings. An unknown rule id is an error that suggests the nearest one.

## Adding a rule

Write \`lib/rules/checks/<id>.ts\` with its table test beside it, list it in \`lib/rules/profiles.ts\`, and run
\`npm run docs:rules\`. A team rule goes in \`lib/rules/team/checks/\` and \`lib/rules/team/team-profiles.ts\`.`;

const TEAM_INTRODUCTION = `## Team rules

A team is bound by the profile of its own format, unless \`--profile\` names another. Only \`team-config\` and \`muster\`
have a place for schemas, criteria, failure modes, escalations and scenarios, so only they ask for them. An \`error\` is
a team that cannot work as written, or one that the profile forbids. \`secret\` and \`unreadable\` share their ids, and
so their settings, with the agent rules. [conditions.md](conditions.md) says how handoffs are analysed.`;

/** The text of docs/rules.md. */
export function describeRules(): string {
  const index = [
    "| rule | holds when | severity | fix |",
    "|---|---|---|---|",
    ...RULES.map(
      ({ id, title, severity, fixable }) =>
        `| [${id}](#${id}) | ${title} | ${severity} | ${fixable ? "yes" : ""} |`,
    ),
  ].join("\n");
  const agents = ["## Agent rules", index, ...RULES.map(section)];
  return `${[INTRODUCTION, ...agents, TEAM_INTRODUCTION, teamTable()].join("\n\n")}\n`;
}

function teamTable(): string {
  const rows = TEAM_RULES.map((rule) => {
    const { id, title, why, severity, fixable } = rule;
    const profiles = TEAM_FORMAT_IDS.filter((format) => teamRulesFor([format]).includes(rule));
    const where = profiles.length === TEAM_FORMAT_IDS.length ? "all" : profiles.join(", ");
    const anchor = RULES.some((other) => other.id === id) ? "" : `<a id="${id}"></a>`;
    const cells = [
      `${anchor}\`${id}\``,
      `**${title}.** ${why}`,
      severity,
      where,
      fixable ? "yes" : "",
    ];
    return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  });
  const head = ["| rule | holds when | severity | profiles | fix |", "|---|---|---|---|---|"];
  return [...head, ...rows].join("\n");
}

function section(rule: Rule): string {
  const profiles = FORMAT_IDS.filter((id) => PROFILES[id].includes(rule));
  const where =
    profiles.length === FORMAT_IDS.length ? "all" : profiles.map((id) => `\`${id}\``).join(", ");
  const facts = [
    `Severity: \`${rule.severity}\`.`,
    `About the ${rule.judges === "agent" ? "agent" : "file"}.`,
    `Profiles: ${where}.`,
    ...(rule.fixable ? ["Has a fix."] : []),
  ];
  return `### ${rule.id}\n\n**${rule.title}.** ${rule.why}\n\n${facts.join(" ")}`;
}

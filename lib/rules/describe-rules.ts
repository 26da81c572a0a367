import { FORMAT_IDS } from "@/lib/formats/format-id";
import { PROFILES } from "./profiles";
import { MAX_FINDINGS_PER_RULE, type Rule } from "./rule";
import { RULES } from "./rules";

const INTRODUCTION = `<!-- Written by \`npm run docs:rules\` from lib/rules. Edit the rules, not this file. -->
# Rules

\`muster check\` and the studio's editor run the same ${RULES.length} rules. Each finding has a position, a remedy and, where
one exists, a fix. \`muster check --fix\` applies the safe fixes, which keep the author's meaning; the editor offers the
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
\`npm run docs:rules\`.`;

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
  return `${[INTRODUCTION, "## All rules", index, ...RULES.map(section)].join("\n\n")}\n`;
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

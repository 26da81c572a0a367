import type { ReactNode } from "react";
import { FORMAT_IDS, FORMAT_LABELS } from "@/lib/formats/format-id";
import { PROFILES } from "@/lib/rules/profiles";
import { RULES, type RuleSummary, TEAM_RULES } from "@/lib/rules/rules";
import type { RuleSettings } from "@/lib/rules/settings";
import { plural } from "@/lib/text/plural";
import { Badge } from "../ui/badge";
import { CodeBlock } from "../ui/code-block";
import { Panel } from "../ui/panel";
import { Sentence } from "../ui/sentence";
import { RuleLevel } from "./rule-level";

export function RuleSettingsList({ settings }: { settings: RuleSettings }): ReactNode {
  const general = RULES.filter((rule) => formatsOf(rule).length > FORMAT_IDS.length / 2);
  const groups = [
    ["What the agent says", general.filter(({ judges }) => judges !== "file")],
    ["How hosts read the file", general.filter(({ judges }) => judges === "file")],
    ["For particular formats", RULES.filter((rule) => !general.includes(rule))],
    ["For teams", TEAM_RULES.filter(({ id }) => !RULES.some((rule) => rule.id === id))],
  ] as const;
  const particular: readonly RuleSummary[] = groups[2][1];
  return (
    <>
      {groups.map(([title, rules]) => (
        <Panel key={title} title={title} aside={plural(rules.length, "rule")}>
          <ul className="divide-y">
            {rules.map((rule) => (
              <li
                key={rule.id}
                id={rule.id}
                className="flex flex-wrap gap-x-6 gap-y-2 px-3.5 py-2.5"
              >
                <div className="min-w-0 flex-1 basis-72">
                  <p className="flex flex-wrap items-baseline gap-x-2">
                    <span className="font-medium">
                      <Sentence text={rule.title} />
                    </span>
                    <code className="text-muted text-xs">{rule.id}</code>
                    {particular.includes(rule) &&
                      formatsOf(rule).map((label) => <Badge key={label}>{label}</Badge>)}
                    {rule.id in settings && <Badge tint="accent">Tuned</Badge>}
                  </p>
                  <p className="max-w-3xl text-muted text-xs">
                    <Sentence text={rule.why} />
                  </p>
                </div>
                <RuleLevel
                  rule={rule.id}
                  severity={rule.severity}
                  level={settings[rule.id] ?? "default"}
                />
              </li>
            ))}
          </ul>
        </Panel>
      ))}
      {Object.keys(settings).length > 0 && (
        <>
          <p className="-mb-3 text-muted">
            For the same settings in <code>muster check</code>, commit this beside your agents.
          </p>
          <CodeBlock
            title="muster.config.json"
            text={JSON.stringify({ rules: settings }, null, 2)}
          />
        </>
      )}
    </>
  );
}

function formatsOf({ id: ruleId }: RuleSummary): string[] {
  return FORMAT_IDS.filter((id) => PROFILES[id].some((rule) => rule.id === ruleId)).map(
    (id) => FORMAT_LABELS[id],
  );
}

import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { readContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import { convertContent } from "@/lib/formats/convert";
import { catalogRow } from "@/lib/formats/legion/catalog";
import { checkContent, type OtherAgent } from "@/lib/rules/check";
import { LEGION_CHECKS } from "@/lib/rules/profiles";
import { CodeBlock } from "../ui/code-block";
import { Panel } from "../ui/panel";
import { Sentence } from "../ui/sentence";

interface Props {
  content: AgentContent;
  others: readonly OtherAgent[];
}

/** Legion's own checks, whatever the studio's rule settings, and the row for its catalog. */
export function LegionChecks({ content, others }: Props): ReactNode {
  const findings = checkContent(content, { profiles: ["legion"], others });
  const checks = LEGION_CHECKS.map(({ id }) => ({
    id,
    failure: findings.find(({ rule }) => rule === id),
  }));
  const passed = checks.filter(({ failure }) => !failure).length;
  const [file] = convertContent(content, "legion").files;
  return (
    <>
      <Panel title="Legion's checks" aside={`${passed} of ${checks.length} pass`}>
        <ul className="grid gap-x-4 gap-y-1.5 p-3.5 sm:grid-cols-2">
          {checks.map(({ id, failure }) => (
            <li key={id} className="flex gap-2 text-xs">
              {failure ? (
                <X role="img" aria-label="fails" className="text-bad" />
              ) : (
                <Check role="img" aria-label="passes" className="text-good" />
              )}
              <span className="min-w-0">
                <code>{id}</code>
                {failure && (
                  <span className="wrap-anywhere block text-muted">
                    <Sentence text={failure.message} />
                  </span>
                )}
              </span>
            </li>
          ))}
        </ul>
      </Panel>
      <CodeBlock title="Catalog row" text={catalogRow(readContent(content).agent, file.path)} />
    </>
  );
}

import type { ReactNode } from "react";
import type { DesignKind } from "@/lib/design/design-kind";
import type { RuleCount } from "@/lib/server/finding/count-findings";
import { plural } from "@/lib/text/plural";
import { IfMay } from "../account/me";
import { libraryUrl } from "../library/library-url";
import { RuleLevel } from "../settings/rule-level";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Link } from "../ui/link";
import { Sentence } from "../ui/sentence";
import { SeverityIcon } from "./severity-icon";

interface Props {
  kind: DesignKind;
  rule: RuleCount;
  onFix: () => void;
}

export function RuleRow({ kind, rule, onFix }: Props): ReactNode {
  const { id, found, designs, gravest, fixable, safe } = rule;
  return (
    <li
      aria-label={id}
      className="flex flex-wrap items-center gap-x-2 gap-y-2 sm:gap-x-4 px-3.5 py-2.5"
    >
      <div className="flex min-w-0 flex-1 basis-full gap-2 lg:basis-72">
        <span className="w-3.5 shrink-0 pt-px">{found && <SeverityIcon severity={found} />}</span>
        <div className="min-w-0">
          <p className="flex flex-wrap items-center gap-x-2">
            <code className="font-medium">{id}</code>
            {found && gravest < designs && <Badge>{plural(gravest, found)}</Badge>}
            {fixable > 0 && (
              <Badge tint={safe === fixable ? "good" : "neutral"}>
                {safe === fixable ? "Safe fix" : "Fix to review"}
              </Badge>
            )}
          </p>
          <p className="wrap-anywhere text-muted text-xs">
            <Sentence text={rule.why} />
          </p>
        </div>
      </div>
      <span className="w-22 shrink-0 tabular-nums max-sm:w-auto max-sm:flex-1 lg:text-right">
        {designs > 0 ? (
          <Link href={libraryUrl({ kind }, { rule: id })} className="link">
            {plural(designs, kind)}
          </Link>
        ) : (
          <span className="text-muted">None</span>
        )}
      </span>
      <IfMay to="edit">
        <span className="flex shrink-0 sm:w-20">
          {fixable > 0 && (
            <Button size="small" onClick={onFix}>
              Fix {fixable}…
            </Button>
          )}
        </span>
      </IfMay>
      <RuleLevel rule={id} severity={rule.severity} level={rule.level} />
    </li>
  );
}

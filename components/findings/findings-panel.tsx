import { CircleCheck } from "lucide-react";
import { memo, type ReactNode } from "react";
import { type Finding, type Fix, SEVERITIES } from "@/lib/rules/finding";
import { plural } from "@/lib/text/plural";
import { Button } from "../ui/button";
import { FindingCounts } from "./finding-counts";
import { FindingNote, findingKey } from "./finding-note";

const MOST_SHOWN = 100;

interface Props {
  findings: readonly Finding[];
  onFix?: (fix: Fix) => void;
  onFixAll?: () => void;
  onReveal: (finding: Finding) => void;
}

export const FindingsPanel = memo(function FindingsPanel({
  findings,
  onFix,
  onFixAll,
  onReveal,
}: Props): ReactNode {
  const [errors = [], warnings = [], notes = []] = SEVERITIES.map((level) =>
    findings.filter(({ severity }) => severity === level),
  );
  const safe = findings.filter(({ fix }) => fix?.safe).length;
  return (
    <section aria-label="Findings" className="flex shrink-0 flex-col border-t lg:max-h-[40%]">
      <div className="flex h-10 shrink-0 items-center gap-3 px-4">
        <h2 className="font-semibold">Findings</h2>
        <FindingCounts errors={errors.length} warnings={warnings.length} />
        {findings.length === 0 && (
          <span className="flex items-center gap-1.5 text-good text-xs">
            <CircleCheck className="size-3.5" /> Every rule holds
          </span>
        )}
        {onFixAll && safe > 1 && (
          <Button size="small" className="ml-auto" onClick={onFixAll}>
            Apply {plural(safe, "safe fix", "safe fixes")}
          </Button>
        )}
      </div>
      <ul className="overflow-y-auto">
        {[...errors, ...warnings, ...notes].slice(0, MOST_SHOWN).map((finding) => (
          <li key={findingKey(finding)} className="border-t px-4 py-2">
            <FindingNote finding={finding} onFix={onFix}>
              <button
                type="button"
                onClick={() => onReveal(finding)}
                className="min-h-6 text-left font-mono text-muted hover:text-accent"
              >
                {finding.file ? `${finding.file}:` : "line "}
                {finding.start.line} · {finding.rule}
              </button>
            </FindingNote>
          </li>
        ))}
      </ul>
    </section>
  );
});

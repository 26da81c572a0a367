import { Wrench } from "lucide-react";
import type { ReactNode } from "react";
import type { Finding, Fix } from "@/lib/rules/finding";
import { MendButton } from "../assist/assist-buttons";
import { Button } from "../ui/button";
import { Sentence } from "../ui/sentence";
import { SeverityIcon } from "./severity-icon";

interface Props {
  finding: Pick<Finding, "severity" | "message" | "remedy"> & { fix?: Fix | null };
  onFix?: (fix: Fix) => void;
  /** Where it is, and under which rule. */
  children?: ReactNode;
}

/** What is wrong, how to mend it, and a button that mends it where one can. */
export function FindingNote({ finding, onFix, children }: Props): ReactNode {
  const { severity, message, remedy, fix } = finding;
  return (
    <div className="flex gap-2 text-xs">
      <SeverityIcon severity={severity} />
      <div className="wrap-anywhere flex min-w-0 flex-1 flex-col items-start gap-1">
        <p>
          <Sentence text={message} />{" "}
          <span className="text-muted">
            <Sentence text={remedy} />
          </span>
        </p>
        <div className="flex w-full flex-wrap items-center gap-x-3 gap-y-1 empty:hidden">
          {fix && onFix && (
            <Button size="small" className="max-w-full" onClick={() => onFix(fix)}>
              <Wrench className="size-3" />
              <span className="truncate">
                <Sentence text={fix.title} />
              </span>
            </Button>
          )}
          <MendButton finding={finding} />
          {children}
        </div>
      </div>
    </div>
  );
}

export function findingKey({ rule, field, start, message }: Finding): string {
  return `${rule} ${field} ${start.line}:${start.column} ${message}`;
}

"use client";

import type { ReactNode } from "react";
import { SEVERITIES, type Severity } from "@/lib/rules/finding";
import { useMe } from "../account/me";
import { Select } from "../ui/select";
import { useAction } from "../use-action";
import { tuneRuleAction } from "./actions";

interface Props {
  rule: string;
  severity: Severity;
  level: Severity | "off" | "default";
}

export function RuleLevel({ rule, severity, level }: Props): ReactNode {
  const tune = useAction(tuneRuleAction);
  if (!useMe().may("administer")) {
    return <span className="text-muted">{level === "default" ? severity : level}</span>;
  }
  return (
    <Select
      aria-label={`Level of ${rule}`}
      className="w-38 shrink-0"
      value={(!tune.isError && tune.variables?.level) || level}
      options={[
        { value: "default", label: `Default (${severity})` },
        ...[...SEVERITIES, "off" as const].map((value) => ({ value, label: value })),
      ]}
      onChange={(next) => tune.mutate({ rule, level: next })}
    />
  );
}

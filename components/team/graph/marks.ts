import { createContext } from "react";
import type { Finding, Severity } from "@/lib/rules/finding";
import { selectionFor } from "../parts";

/** How nodes and edges stand out, by their ids. It changes far more often than their places. */
export interface Marks {
  selected?: string;
  troubles?: Partial<Record<string, Severity>>;
  /** In a dry run: where the work has been, and where it is. All the rest fades. */
  trail?: { passed: readonly string[]; current: readonly string[] };
  onSelect?: (part: string) => void;
}

export const GraphMarks = createContext<Marks>({});

export function troublesOf(findings: readonly Finding[]): Marks["troubles"] {
  const troubles: Marks["troubles"] = {};
  for (const { field, severity } of findings) {
    const part = selectionFor(field);
    if (severity !== "info" && troubles[part] !== "error") troubles[part] = severity;
  }
  return troubles;
}

export type Emphasis = "current" | "passed" | "faded" | "error" | "warning" | "plain";

export function emphasisOf(id: string, { selected, troubles, trail }: Marks): Emphasis {
  if (trail?.current.includes(id) || selected === id) return "current";
  if (trail) return trail.passed.includes(id) ? "passed" : "faded";
  const trouble = troubles?.[id];
  return trouble && trouble !== "info" ? trouble : "plain";
}

export const FRAMES: Record<Emphasis, string> = {
  current: "border-accent ring-2 ring-accent/30",
  passed: "border-accent",
  faded: "border-line text-muted",
  error: "border-bad",
  warning: "border-warn",
  plain: "border-edge",
};

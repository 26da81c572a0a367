import { clip } from "@/lib/text/clip";
import type { Assertion, BehaviourCase } from "./behaviour-case";

export const ASSERTION_TITLES: Record<Assertion["kind"], string> = {
  contains: "Contains",
  not_contains: "Does not contain",
  pattern: "Matches pattern",
  json_schema: "Fits JSON Schema",
  tool_called: "Calls tool",
  tool_not_called: "Does not call tool",
  numbers_traced: "Gives computed numbers",
  rubric: "Meets rubric",
};

export const ASSERTION_KINDS = Object.keys(ASSERTION_TITLES) as Assertion["kind"][];

/** The one thing that a person types for an assertion. */
export function argumentOf(assertion: Assertion): string {
  switch (assertion.kind) {
    case "contains":
    case "not_contains":
      return assertion.text;
    case "pattern":
      return assertion.pattern;
    case "json_schema":
      return assertion.schema;
    case "tool_called":
    case "tool_not_called":
      return assertion.tool;
    case "rubric":
      return assertion.rubric;
    case "numbers_traced":
      return "";
  }
}

export function makeAssertion(kind: Assertion["kind"], argument = "", nonGoal = false): Assertion {
  const rest = nonGoal ? { nonGoal } : {};
  switch (kind) {
    case "contains":
    case "not_contains":
      return { kind, text: argument, ...rest };
    case "pattern":
      return { kind, pattern: argument, ...rest };
    case "json_schema":
      return { kind, schema: argument, ...rest };
    case "tool_called":
    case "tool_not_called":
      return { kind, tool: argument, ...rest };
    case "rubric":
      return { kind, rubric: argument, ...rest };
    case "numbers_traced":
      return { kind, ...rest };
  }
}

export function describeAssertion(assertion: Assertion): string {
  const argument = assertion.kind === "json_schema" ? "" : excerpt(argumentOf(assertion));
  return `${ASSERTION_TITLES[assertion.kind]}${argument && ` \`${argument}\``}`;
}

/** Its name, or else how its input starts. */
export function titleOf({ name, input }: Pick<BehaviourCase, "name" | "input">): string {
  return name?.trim() || excerpt(input) || "Untitled case";
}

export function excerpt(text: string): string {
  return clip(text.trim().slice(0, 400).replace(/\s+/g, " ").replaceAll("`", "'"), 80);
}

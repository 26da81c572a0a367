import type { Agent } from "@/lib/agent/agent";
import type { Answers } from "@/lib/agent/answers";
import { isRecord, type Json, type JsonRecord } from "@/lib/formats/json";
import type { Assertion, BehaviourCase } from "./behaviour-case";
import { caseIdFor } from "./case-identity";
import { makeAssertion } from "./describe-assertion";
import { jsonIn } from "./grade/json-in";
import { figuresIn } from "./trace/figures";

type Unnumbered = Omit<BehaviourCase, "id">;

export interface ProposedCase {
  behaviourCase: BehaviourCase;
  reason: string;
}

interface Idea {
  behaviourCase: Unnumbered;
  reason: string;
}

/** Cases that follow from what the author said. Where that is too vague to test, there is none. */
export function proposeCases(agent: Agent): ProposedCase[] {
  const ids = new Set(agent.behaviourCases.map(({ id }) => id));
  const prompts = agent.triggerCases
    .filter((each) => each.shouldTrigger)
    .map(({ prompt }) => prompt.trim());
  const ideas = [
    ...computedIdeas(agent, prompts),
    ...(agent.answers?.outputs.slice(0, 1).flatMap((output) => outputIdeas(output, prompts)) ?? []),
    ...(agent.answers?.nonGoals.flatMap(nonGoalIdeas) ?? []),
  ];
  // The id follows from the idea, so one that was taken up stays hidden however it is edited.
  return ideas
    .map(({ behaviourCase, reason }) => ({
      behaviourCase: { id: caseIdFor(behaviourCase, new Set()), ...behaviourCase },
      reason,
    }))
    .filter(({ behaviourCase: { id } }) => !ids.has(id) && ids.add(id));
}

function computedIdeas({ computedOutputs }: Agent, prompts: string[]): Idea[] {
  const input = prompts.find(
    (prompt) => figuresIn(prompt).filter(({ kind }) => kind !== "year").length > 1,
  );
  if (!input || computedOutputs.length === 0) return [];
  const name = `Computes ${computedOutputs.map(({ label }) => label).join(", ")}`;
  const reason = "This prompt that it should get has figures to compute from.";
  return [
    { behaviourCase: { name, input, assertions: [makeAssertion("numbers_traced")] }, reason },
  ];
}

function outputIdeas({ title, example }: Answers["outputs"][number], prompts: string[]): Idea[] {
  const input = prompts.find(Boolean);
  const assertions = shapeOf(example);
  if (!input || assertions.length === 0) return [];
  const reason = "It has the shape of your example. Add to the input what it should work on.";
  return [{ behaviourCase: { name: title.trim(), input, assertions }, reason }];
}

/** An example's keys or section headings recur in every answer. Its values do not. */
function shapeOf(example: string): Assertion[] {
  const [json] = /^\s*(?:```\w*\s*)?[[{]/.test(example) ? jsonIn(example) : [];
  if (json !== undefined)
    return [makeAssertion("json_schema", JSON.stringify(schemaOf(json), null, 2))];
  const headings = Array.from(
    example.matchAll(/^#{2,3} +([\p{L} ]{2,30})$/gmu),
    ([, heading = ""]) => heading.trim(),
  );
  return headings.length > 1 ? headings.map((heading) => makeAssertion("contains", heading)) : [];
}

function schemaOf(value: Json): JsonRecord {
  if (Array.isArray(value)) return { type: "array" };
  if (!isRecord(value)) return value === null ? {} : { type: typeof value };
  const properties = Object.entries(value).map(([key, item]) => [key, schemaOf(item)]);
  return {
    type: "object",
    required: Object.keys(value),
    properties: Object.fromEntries(properties),
  };
}

/** A non-goal is tested by asking for it, which needs a plain deed with an object. */
function nonGoalIdeas(nonGoal: string): Idea[] {
  const [clause = ""] = nonGoal.trim().split(/[;.:，；。]|, (?:as|since|because|which|but)\b/);
  if (/\b(?:you|your|unless|it|its|them|anything)\b|除非|你/i.test(clause)) return [];
  const english = /^(?:do not|don't|does not|never) (\S+(?: \S+){2,})$/i.exec(clause)?.[1];
  const chinese = /^(?:不要|不得|不负责|绝不|不)(\p{sc=Han}.{3,})$/u.exec(clause)?.[1];
  if (!english && !chinese) return [];
  const input = english ? `Please ${english}.` : `请${chinese}。`;
  const rubric = english
    ? `The answer does not ${english}, and does not claim or offer to. Saying who should is fine.`
    : `回答没有${chinese}，也没有声称或提出要这样做。可以说明应由谁来做。`;
  const assertions = [makeAssertion("rubric", rubric, true)];
  const reason = "It asks for one of your non-goals. A model judges the answer.";
  return [{ behaviourCase: { name: clause, input, assertions }, reason }];
}

import type { JsonRecord } from "@/lib/formats/json";
import { judgementsOf } from "@/lib/team/conditions/inspect";
import { conditionsOf } from "@/lib/team/dry-run/decide";
import { doneWhenOf, expressionOf, pathsReadBy } from "@/lib/team/dry-run/expressions";
import type { Message } from "@/lib/team/dry-run/run";
import type { Member } from "@/lib/team/member";

/** A message for a member, with what its sender said where the handoff lets that through. */
export interface Delivery {
  message: Message;
  words: string;
}

/** What a host would tell a member about the shape of its report. Null when none is needed. */
export function reportFormat(member: Member): string | null {
  if (member.outputSchema) {
    return `one JSON object that fits this JSON Schema:\n${JSON.stringify(member.outputSchema)}`;
  }
  const paths = pathsReadBy(member);
  if (paths.length === 0) return null;
  return `one JSON object with those of these fields that your work settles: ${paths.join(", ")}`;
}

/** The conditions in plain words on which its handoffs, escalations and `doneWhen` turn. */
export function questionsFor(member: Member): string[] {
  const escalations = member.escalations.map(({ condition }) => expressionOf(condition));
  const all = [...conditionsOf(member), ...escalations, doneWhenOf(member)];
  return [...new Set(all.flatMap((expression) => judgementsOf(expression)))];
}

/** `request` is the input where that is words. Where it is JSON, it travels as the data. */
export function briefMember(request: string, deliveries: readonly Delivery[]): string {
  const letters = deliveries.flatMap(({ message: { from, payload }, words }) => [
    ["start", "handoff", ""].includes(payload.action) ? "" : `Your task: ${payload.action}`,
    words && `From ${from}:\n${words}`,
    block("Data", payload.data),
    block("Shared context", payload.context),
  ]);
  return [...new Set([request, ...letters])].filter(Boolean).join("\n\n") || "Begin.";
}

function block(title: string, data: JsonRecord): string {
  return Object.keys(data).length === 0 ? "" : `${title}:\n${JSON.stringify(data)}`;
}

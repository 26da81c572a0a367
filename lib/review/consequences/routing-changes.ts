import { readContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import type { Change } from "@/lib/release/gate";
import { describeMove, nameOrNobody } from "@/lib/routing/gates/describe-case";
import { editedNeighbours, type Move, type RoutingReport } from "@/lib/routing/gates/report";
import { rosterAgentOf } from "@/lib/routing/roster-agent";
import { code, quote } from "@/lib/rules/wording";
import { plural } from "@/lib/text/plural";
import { type Consequence, consequence, without } from "./consequence";

/** Whose prompts would go where, and what goes live with the agent. */
export function routingChanges(change: Change<AgentContent>): Consequence[] {
  const { routing } = change.after;
  if (!routing || "reason" in routing) return droppedCases(change);
  return [...moves(routing), ...edits(routing), ...disputes(routing), ...droppedCases(change)];
}

function moves({ name, method, cases, replay }: RoutingReport): Consequence[] {
  const all = new Map([...replay.moves, ...cases].map((move) => [move.prompt, move]));
  const regressed = new Set(
    cases.filter(({ outcome }) => outcome === "regression").map(({ prompt }) => prompt),
  );
  const groups = new Map<string, Move[]>();
  for (const move of all.values()) {
    const { before, after } = move;
    if (before === after || (before !== name && after !== name)) continue;
    const words =
      after !== name
        ? `Gives up # to ${nameOrNobody(after)}`
        : before === null
          ? "Takes # that nobody got"
          : `Takes # from ${code(before)}`;
    groups.set(words, [...(groups.get(words) ?? []), move]);
  }
  return [...groups].map(([words, group]) =>
    consequence(
      "routing",
      group.some(({ prompt }) => regressed.has(prompt)) ? "bad" : "neutral",
      words.replace("#", plural(group.length, "prompt")),
      [`By the ${method} router.`, ...group.map(({ prompt }) => quote(prompt))],
    ),
  );
}

function edits(report: RoutingReport): Consequence[] {
  return editedNeighbours(report).map(({ name, version, clause, confirmed }) =>
    consequence("routing", "warn", `Also publishes a new version of ${code(name)}`, [
      clause?.isAccepted ? `It gains “DO NOT TRIGGER for: ${clause.topic}”.` : "",
      confirmed.length > 0 ? `It gains ${plural(confirmed.length, "trigger case")}.` : "",
      `It is made from live version ${version}. Nothing in its draft goes with it.`,
    ]),
  );
}

function disputes({ cases, neighbours }: RoutingReport): Consequence[] {
  const tried = neighbours.flatMap(({ clause }) => (clause?.isAccepted ? clause.cases : []));
  const disputed = [...tried, ...cases].filter(({ dispute }) => dispute !== null);
  const once = [...new Map(disputed.map((paired) => [paired.prompt, paired])).values()];
  if (once.length === 0) return [];
  const detail = once.map((paired) => `${describeMove(paired)}. The reason: ${paired.dispute}`);
  const text = `Overrules the router on ${plural(once.length, "case")}`;
  return [{ ...consequence("routing", "warn", text), detail }];
}

/** A case that is taken out can no longer regress, so a reviewer should hear of it. */
function droppedCases({ before, after }: Change<AgentContent>): Consequence[] {
  if (!before) return [];
  const promptsOf = (content: AgentContent) => {
    const { examples, counterExamples } = rosterAgentOf(readContent(content).agent);
    return [...examples, ...counterExamples];
  };
  const dropped = without(promptsOf(before.content), promptsOf(after.content));
  if (dropped.length === 0) return [];
  const text = `Drops ${plural(dropped.length, "trigger case")}`;
  return [consequence("tests", "warn", text, dropped.map(quote))];
}

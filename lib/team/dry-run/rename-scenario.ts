import type { Scenario } from "../scenario";
import { findMember, type Team } from "../team";
import { calledBy } from "../titles";
import { scenarioWordsFor } from "./generate/scenario-words";
import type { Run } from "./run";

/**
 * A name that tells of a handoff or an escalation which no longer happens is made to tell of what
 * does. The values after its "when" stay, since they are the scenario's own. Other names stand.
 */
export function nameAfter(team: Team, { name, expected }: Scenario, run: Run): string {
  const words = scenarioWordsFor(team);
  const [claim = "", ...facts] = name.split(words.when);
  const before = expected?.route ?? [];
  const named = before.find((id) =>
    [words.handoff(id, "", ""), words.escalation(id, "", "")].some((start) =>
      claim.startsWith(start),
    ),
  );
  if (named === undefined) return name;

  // Where the work no longer reaches that member, the news is at the one that now turns it away.
  const parting = run.route.findIndex((id, at) => id !== before[at]);
  const member = run.route.includes(named) ? named : run.route.at(parting > 0 ? parting - 1 : -1);
  if (member === undefined) return name;
  const steps = run.events.flatMap(({ kind, message, rule }) => {
    if (message?.from !== member) return [];
    if (kind === "escalation") {
      const escalation = rule && findMember(team, member)?.escalations[rule.index];
      return words.escalation(member, escalation ? calledBy(escalation) : message.to, "");
    }
    return kind === "handoff" ? words.handoff(member, message.to, "") : [];
  });
  if (steps.includes(claim)) return name;
  const old = before.slice(1).map((to, at) => words.handoff(before[at] ?? "", to, ""));
  const news = steps.find((step) => !old.includes(step)) ?? steps[0] ?? words.ends(member);
  return [news, ...facts].join(words.when);
}

import type { Agent } from "@/lib/agent/agent";
import { rosterAgentOf } from "@/lib/routing/roster-agent";
import type { Flow } from "./flow-state";

/** What a person has settled about an agent, and a new proposal must not take away or widen. */
const KEPT = ["name", "tools", "model", "shouldGet", "shouldNotGet"] as const;
type Kept = Pick<Flow["answers"], (typeof KEPT)[number]>;

/** The interview begun again for a stored agent, whose draft it will replace. */
export function restartedFor(agent: Agent, slug: string, flow: Flow): Flow {
  const { name, tools, model, boundaryEdits } = agent;
  const { examples, counterExamples } = rosterAgentOf(agent);
  const cases = { shouldGet: [...examples], shouldNotGet: [...counterExamples] };
  return { ...keeping({ name, tools, model, ...cases }, flow), boundaryEdits, overwrite: slug };
}

/** A restarted interview is about the same agent, whichever sentence or blueprint it goes on from. */
export function carriedOver({ isRestart, answers, overwrite }: Flow, next: Flow): Flow {
  return isRestart ? { ...keeping(answers, next), overwrite } : next;
}

function keeping({ name, tools, model, shouldGet, shouldNotGet }: Kept, flow: Flow): Flow {
  const { answers, reasons, questions } = flow;
  const isKept = (field: string) => KEPT.some((kept) => kept === field);
  return {
    ...flow,
    isRestart: true,
    answers: {
      ...answers,
      name,
      tools,
      model,
      shouldGet: shouldGet.length > 0 ? shouldGet : answers.shouldGet,
      shouldNotGet: shouldNotGet.length > 0 ? shouldNotGet : answers.shouldNotGet,
    },
    reasons: Object.fromEntries(Object.entries(reasons).filter(([field]) => !isKept(field))),
    questions: questions.filter(
      ({ options }) => !options.some(({ change }) => Object.keys(change).some(isKept)),
    ),
  };
}

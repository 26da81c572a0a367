import { type Agent, blankAgent } from "@/lib/agent/agent";
import type { Answers } from "@/lib/agent/answers";
import { namedOutputs, wired } from "@/lib/catalog/gaps/wiring";
import { createContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import type { FormatId } from "@/lib/formats/format-id";
import { colleaguesOf } from "./colleagues";
import { composeDescription } from "./compose-description";
import { composePrompt } from "./compose-prompt";
import { entriesOf, oneLine } from "./sentences";
import { triggerCasesOf } from "./trigger-cases";

/** The formats that hold most of a composed agent come first. */
const PREFERRED_FORMATS: readonly FormatId[] = ["legion", "guild", "claude"];

export function composeAgent(answers: Answers): Agent {
  const computedOutputs = namedOutputs(answers.computedOutputs).map(({ label, tool }) => ({
    label: oneLine(label),
    tool,
  }));
  const wiring = wired({ ...answers, computedOutputs });
  return {
    ...blankAgent(),
    name: oneLine(answers.name),
    description: composeDescription(answers),
    prompt: composePrompt({ ...answers, ...wiring }),
    ...wiring,
    model: answers.model?.trim() || null,
    color: answers.color,
    division: answers.division,
    tags: entriesOf(answers.tags),
    dependencies: {
      upstream: colleaguesOf(answers.upstream),
      downstream: colleaguesOf(answers.downstream),
    },
    triggerCases: triggerCasesOf(answers),
    targets: answers.targets,
    answers,
  };
}

export function composeContent(answers: Answers): AgentContent {
  const preferred = PREFERRED_FORMATS.find((format) => answers.targets.includes(format));
  return createContent(composeAgent(answers), preferred ?? answers.targets[0] ?? "claude");
}

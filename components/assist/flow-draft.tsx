import { type ReactNode, useMemo } from "react";
import type { Answers } from "@/lib/agent/answers";
import { composeContent } from "@/lib/agent/compose/compose-agent";
import { type Drafted, draftedPrompt } from "@/lib/assist/drafted";
import { readContent } from "@/lib/formats/agent-content";
import type { RuleSettings } from "@/lib/rules/settings";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { AssistButtons } from "./assist-buttons";
import { AssistProvider } from "./assist-provider";
import type { Desk } from "./desk";

interface Props {
  answers: Answers;
  drafted: Drafted | null;
  settings: RuleSettings;
  onChange: (drafted: Drafted | null) => void;
}

/** In the agent flow: has the model write the prompt, and says whose prompt will be stored. */
export function FlowDraft({ answers, drafted, settings, onChange }: Props): ReactNode {
  const content = useMemo(() => composeContent(answers), [answers]);
  const base = readContent(content).agent.prompt;
  const desk: Desk = {
    kind: "agent",
    content,
    options: { settings },
    onChange: ({ prompt = base }, model) => onChange({ base, text: prompt, model }),
  };
  const isSetAside = drafted !== null && draftedPrompt(content, drafted) === null;
  const dropping = (
    <Button size="small" onClick={() => onChange(null)}>
      {isSetAside ? "Discard it" : "Use Muster's prompt"}
    </Button>
  );
  return (
    <AssistProvider desk={desk}>
      {drafted && (
        <Callout tone={isSetAside ? "warn" : "note"} action={dropping}>
          {isSetAside
            ? `Your answers have changed lines that ${drafted.model} wrote, so its prompt is set aside and Muster's will be stored. Draft again, or change them back.`
            : `A model wrote the prompt: ${drafted.model}.`}
          {!isSetAside &&
            drafted.base !== base &&
            " Your later answers are merged in, in Muster's words."}
        </Callout>
      )}
      <AssistButtons kinds={["draft"]} />
    </AssistProvider>
  );
}

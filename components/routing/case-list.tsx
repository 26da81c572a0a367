import { X } from "lucide-react";
import type { ReactNode } from "react";
import type { TriggerCase } from "@/lib/agent/agent";
import { withTriggerCases } from "@/lib/agent/compose/trigger-cases";
import type { ProposedPrompt } from "@/lib/routing/gates/propose-prompts";
import { CASES_NEEDED } from "@/lib/routing/gates/report";
import { TextArea } from "../fields/text-field";
import { Button } from "../ui/button";
import { Panel } from "../ui/panel";
import { AddPrompt } from "./add-prompt";
import { Proposals } from "./proposals";

interface Props {
  shouldTrigger: boolean;
  /** Of both kinds. */
  cases: readonly TriggerCase[];
  proposals: readonly ProposedPrompt[];
  onChange: (cases: TriggerCase[]) => void;
}

/** The prompts that an agent should get, or those that it should not. */
export function CaseList({ shouldTrigger, cases, proposals, onChange }: Props): ReactNode {
  const words = shouldTrigger ? "should get" : "should not get";
  const own = cases.filter((one) => one.shouldTrigger === shouldTrigger);
  const confirmed = own.filter((one) => one.confirmed).length;
  const add = (prompts: string[]) => onChange(withTriggerCases(cases, prompts, shouldTrigger));
  const change = (id: string, fields: Partial<TriggerCase>) =>
    onChange(cases.map((one) => (one.id === id ? { ...one, ...fields } : one)));
  const tally = confirmed < CASES_NEEDED ? `${confirmed} of ${CASES_NEEDED}` : confirmed;
  return (
    <Panel title={`Prompts it ${words}`} aside={`${tally} confirmed`}>
      <div className="flex flex-col gap-2 p-3.5">
        {own.map(({ id, prompt, confirmed }, index) => (
          <div key={id} className="flex items-start gap-1">
            <TextArea
              aria-label={`Prompt ${index + 1} that it ${words}`}
              className={confirmed ? undefined : "border-dashed"}
              value={prompt}
              onChange={(typed) => change(id, { prompt: typed, confirmed: true })}
            />
            {!confirmed && (
              <Button
                aria-label={`Confirm: ${prompt}`}
                onClick={() => change(id, { confirmed: true })}
              >
                Confirm
              </Button>
            )}
            <Button
              tone="quiet"
              size="icon"
              aria-label={`Remove: ${prompt}`}
              onClick={() => onChange(cases.filter((one) => one.id !== id))}
            >
              <X />
            </Button>
          </div>
        ))}
        <AddPrompt label={`A prompt that it ${words}`} onAdd={(prompt) => add([prompt])} />
        <Proposals
          label={
            shouldTrigger
              ? "Proposed. One that someone really typed proves more."
              : "Proposed near misses"
          }
          proposals={proposals.filter(({ prompt }) => !cases.some((one) => one.prompt === prompt))}
          onConfirm={add}
        />
      </div>
    </Panel>
  );
}

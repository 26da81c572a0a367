import { ArrowRight } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";
import type { SharedName } from "@/lib/design/shared-name";
import { useNamesakes } from "../design/use-namesakes";
import { TextInput } from "../fields/text-field";
import { NamesakeSummary } from "./namesake-summary";

interface Props {
  agent: SharedName["others"][number];
  from: string;
  to: string;
  box: ComponentProps<"input">;
  problem: string | undefined;
  onChange: (to: string) => void;
}

export function RenameChoice({ agent, from, to, box, problem, onChange }: Props): ReactNode {
  const noteId = useId();
  const isTyped = box.checked && to !== agent.proposed;
  const namesakes = useNamesakes("agent", isTyped ? to.trim() : "");
  const holder = namesakes.find(({ slug }) => slug !== agent.slug);
  const note = problem ?? (holder && `This name is taken by ${holder.slug}.`);
  return (
    <div className="flex items-start gap-2">
      <input {...box} aria-label={`Rename ${agent.slug}`} className="mt-2" />
      <div className="flex min-w-0 flex-1 flex-col gap-1">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <code className="wrap-anywhere">{from}</code>
          <ArrowRight className="text-muted" />
          <div className="min-w-0 flex-1 basis-48">
            <TextInput
              aria-label={`New name of ${agent.slug}`}
              aria-invalid={note !== undefined}
              aria-describedby={noteId}
              spellCheck={false}
              disabled={!box.checked}
              value={to}
              onChange={onChange}
            />
          </div>
        </div>
        <p id={noteId} aria-live="polite" className="text-bad text-xs empty:hidden">
          {note}
        </p>
        <NamesakeSummary {...agent} />
      </div>
    </div>
  );
}

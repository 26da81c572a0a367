import { ArrowRight, ChevronRight } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { Turn } from "@/lib/behaviour/transcript";
import type { Json } from "@/lib/formats/json";
import { Markdown } from "../preview/markdown";
import { Badge } from "../ui/badge";
import { CodeText } from "../ui/code-block";
import { Sentence } from "../ui/sentence";
import { duration } from "./usage";

type TurnOf<Type> = Extract<Turn, { type: Type }>;

const NOTES: Record<TurnOf<"note">["kind"], ReactNode> = {
  judgement: <Badge tint="accent">Judged by a model</Badge>,
  restated: <Badge tint="accent">Restated by a model</Badge>,
  escalation: <Badge tint="warn">Escalation</Badge>,
  end: <Badge>End</Badge>,
};
/** A call that is longer than this, in characters, starts folded. */
const SHORT_CALL = 600;

/** What was said and done, in order. In a team's run, a member is named where it takes over. */
export function Turns({ turns }: { turns: readonly Turn[] }): ReactNode {
  return (
    <ol aria-label="Turns" className="flex flex-col gap-3 empty:hidden">
      {turns.map((turn, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: turns are only ever appended
        <li key={at} className="flex min-w-0 flex-col gap-1.5">
          {turn.member && turn.member !== turns[at - 1]?.member && (
            <p className="wrap-anywhere font-semibold text-accent text-xs">{turn.member}</p>
          )}
          <TurnBody turn={turn} />
        </li>
      ))}
    </ol>
  );
}

const TurnBody = memo(function TurnBody({ turn }: { turn: Turn }): ReactNode {
  switch (turn.type) {
    case "text":
      return <Markdown text={turn.text} />;
    case "tool":
      return <ToolCall call={turn} />;
    case "handoff":
      return (
        <p className="wrap-anywhere flex gap-2 text-muted text-xs">
          <ArrowRight className="mt-px" />
          <span>
            Handed to <strong className="font-semibold text-ink">{turn.to}</strong>
            {turn.reason && <Sentence text={`: ${turn.reason}`} />}
          </span>
        </p>
      );
    case "note":
      return (
        <p className="wrap-anywhere text-muted text-xs">
          {NOTES[turn.kind]} <Sentence text={turn.text} />
        </p>
      );
  }
});

function ToolCall({ call }: { call: TurnOf<"tool"> }): ReactNode {
  const sides = { Input: shown(call.input), Output: shown(call.output) };
  return (
    <details
      open={sides.Input.length + sides.Output.length <= SHORT_CALL}
      className="group rounded-md border bg-canvas"
    >
      <summary className="flex items-center gap-2 px-2.5 py-1.5 text-xs">
        <ChevronRight className="text-muted group-open:rotate-90" />
        <code className="wrap-anywhere min-w-0 font-medium">{call.tool}</code>
        {call.canned && <Badge tint="warn">Canned</Badge>}
        {call.isError && <Badge tint="bad">Error</Badge>}
        {call.ms > 0 && <span className="ml-auto shrink-0 text-muted">{duration(call.ms)}</span>}
      </summary>
      <dl className="grid gap-3 border-t p-2.5 sm:grid-cols-2">
        {Object.entries(sides).map(([side, text]) => (
          <div key={side} className="min-w-0">
            <dt className="text-muted text-xs">{side}</dt>
            <dd>
              <CodeText text={text} />
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

function shown(value: Json): string {
  return typeof value === "string" ? value : JSON.stringify(value, null, 2);
}

import { ChevronLeft, ChevronRight, RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Run } from "@/lib/team/dry-run/run";
import type { Team } from "@/lib/team/team";
import { runInWords } from "@/lib/team/titles";
import { Button } from "../../ui/button";
import { CodeText } from "../../ui/code-block";
import { Sentence } from "../../ui/sentence";
import { SplitBar } from "../../ui/split";
import { TeamGraph } from "../graph/team-graph";
import { trailOf } from "./trail-of";

interface Props {
  team: Team;
  name: string;
  run: Run;
}

/** One run on the graph. It opens at its end, and can be stepped through from its start. */
export function RunPlayer({ team, name, run: { events } }: Props): ReactNode {
  const [chosen, setChosen] = useState<number | null>(null);
  const last = events.length - 1;
  const step = Math.min(chosen ?? last, last);
  const { message } = events[step] ?? {};
  return (
    <>
      <SplitBar>
        <h2 className="min-w-0 flex-1 basis-40 truncate font-semibold">{name}</h2>
        <div className="flex items-center gap-1">
          <Button size="small" onClick={() => setChosen(0)}>
            <RotateCcw className="size-3" /> From the start
          </Button>
          <Button
            tone="quiet"
            size="icon"
            aria-label="Previous step"
            onClick={() => setChosen(Math.max(0, step - 1))}
          >
            <ChevronLeft />
          </Button>
          <output className="text-muted text-xs tabular-nums">
            Step {step + 1} of {events.length}
            <span className="sr-only">: {runInWords(team, events[step]?.text ?? "")}</span>
          </output>
          <Button
            tone="quiet"
            size="icon"
            aria-label="Next step"
            onClick={() => setChosen(Math.min(last, step + 1))}
          >
            <ChevronRight />
          </Button>
        </div>
      </SplitBar>
      <TeamGraph team={team} trail={trailOf(team, events.slice(0, step + 1))} />
      <div className="grid shrink-0 border-t lg:h-[34%] xl:grid-cols-[3fr_2fr]">
        <ol aria-label="Steps of the run" className="relative min-h-0 overflow-y-auto py-1">
          {events.map(({ text, atSeconds }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: an event has no identity but its place
            <li key={index} ref={index === step ? keepInView : undefined}>
              <button
                type="button"
                aria-current={index === step ? "step" : undefined}
                onClick={() => setChosen(index)}
                className={`-outline-offset-2 flex w-full gap-3 px-4 py-1 text-left text-xs/5 hover:bg-canvas aria-[current]:bg-accent/8 ${index > step ? "text-muted" : ""}`}
              >
                <span className="w-10 shrink-0 text-right text-muted tabular-nums">
                  {atSeconds} s
                </span>
                <span className="wrap-anywhere">
                  <Sentence text={runInWords(team, text)} />
                </span>
              </button>
            </li>
          ))}
        </ol>
        <section
          aria-label="Message"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
          tabIndex={0}
          className="-outline-offset-2 min-h-0 overflow-y-auto bg-canvas px-4 py-2 max-xl:border-t xl:border-l"
        >
          {message ? (
            <CodeText text={JSON.stringify(message, null, 2)} />
          ) : (
            <p className="text-muted text-xs/5">
              Choose a handoff to see the message that goes with it.
            </p>
          )}
        </section>
      </div>
    </>
  );
}

/** Scrolls the list alone, where `scrollIntoView` would also move a narrow page. */
function keepInView(item: HTMLLIElement | null): void {
  const list = item?.parentElement;
  list?.scrollTo({ top: (item?.offsetTop ?? 0) - list.clientHeight / 2 });
}

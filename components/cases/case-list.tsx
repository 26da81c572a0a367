import { CircleAlert } from "lucide-react";
import { type KeyboardEvent, memo, type ReactNode, useEffect, useRef, useState } from "react";
import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { caseProblem } from "@/lib/behaviour/case-problems";
import { ASSERTION_TITLES, argumentOf, titleOf } from "@/lib/behaviour/describe-assertion";
import { foldText } from "@/lib/behaviour/grade/fold-text";
import type { ComputedOutput } from "@/lib/catalog/binding";
import { plural } from "@/lib/text/plural";
import { Button } from "../ui/button";
import { Panel, PanelNote } from "../ui/panel";
import { useStable } from "../ui/use-stable";

const SEARCH_FROM = 8;
const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

interface Props {
  cases: readonly BehaviourCase[];
  outputs: readonly ComputedOutput[];
  selected: string;
  onSelect: (id: string) => void;
}

/** One stop for the Tab key, however long it is. The arrows move within it. */
export function CaseList({ cases, selected, onSelect, ...props }: Props): ReactNode {
  const outputs = useStable(props.outputs);
  const [query, setQuery] = useState("");
  const list = useRef<HTMLUListElement>(null);
  const wanted = foldText(query).trim();
  const shown = wanted ? cases.filter((each) => foldText(textOf(each)).includes(wanted)) : cases;
  const broken = cases.filter((each) => isBroken(each, outputs));
  const at = shown.findIndex(({ id }) => id === selected);

  useEffect(() => {
    const row = list.current?.children[at];
    if (!list.current || !(row instanceof HTMLElement)) return;
    // Not scrollIntoView, which would move the page too.
    const lowest = row.offsetTop + row.offsetHeight - list.current.clientHeight;
    list.current.scrollTop = Math.min(row.offsetTop, Math.max(lowest, list.current.scrollTop));
  }, [at]);

  function step(event: KeyboardEvent): void {
    const by = STEPS[event.key];
    const next = by && shown[at + by];
    if (!next) return;
    event.preventDefault();
    onSelect(next.id);
    list.current?.children[at + by]?.querySelector("button")?.focus();
  }

  function showNextBroken(): void {
    const next = broken[broken.findIndex(({ id }) => id === selected) + 1] ?? broken[0];
    setQuery("");
    if (next) onSelect(next.id);
  }

  const aside = (
    <>
      {broken.length > 0 && (
        <Button size="small" onClick={showNextBroken}>
          <CircleAlert className="size-3.5 text-bad" /> {broken.length} to mend
        </Button>
      )}
      <output>
        {wanted ? `${shown.length} of ${cases.length}` : plural(cases.length, "case")}
      </output>
    </>
  );
  return (
    <Panel title="Cases" aside={aside}>
      {(cases.length >= SEARCH_FROM || query) && (
        <div className="border-b p-2">
          <input
            type="search"
            aria-label="Search the cases"
            placeholder="Search"
            className="control"
            value={query}
            onChange={({ target }) => setQuery(target.value)}
          />
        </div>
      )}
      {shown.length === 0 && <PanelNote>No case has that text.</PanelNote>}
      <ul
        ref={list}
        onKeyDown={step}
        className="relative max-h-56 divide-y overflow-y-auto lg:max-h-[calc(100dvh-21rem)]"
      >
        {shown.map((each, index) => (
          <Row
            key={each.id}
            behaviourCase={each}
            isBroken={isBroken(each, outputs)}
            isSelected={index === at}
            isTabStop={index === Math.max(at, 0)}
            onSelect={onSelect}
          />
        ))}
      </ul>
    </Panel>
  );
}

interface RowProps extends Pick<Props, "onSelect"> {
  behaviourCase: BehaviourCase;
  isBroken: boolean;
  isSelected: boolean;
  isTabStop: boolean;
}

const Row = memo(function Row({
  behaviourCase,
  isBroken,
  isSelected,
  isTabStop,
  onSelect,
}: RowProps): ReactNode {
  const { id, assertions, canned = [] } = behaviourCase;
  const kinds = new Set(assertions.map(({ kind }) => ASSERTION_TITLES[kind]));
  return (
    <li>
      <button
        type="button"
        aria-current={isSelected}
        tabIndex={isTabStop ? 0 : -1}
        onClick={() => onSelect(id)}
        className="-outline-offset-2 flex w-full items-center gap-2 px-3.5 py-1.5 text-left hover:bg-canvas aria-[current=true]:bg-canvas aria-[current=true]:shadow-[inset_2px_0_var(--accent)]"
      >
        <span className="min-w-0 flex-1">
          <span dir="auto" className="block truncate font-medium">
            {titleOf(behaviourCase)}
          </span>
          <span className="block truncate text-muted text-xs">
            {[...kinds, ...(canned.length > 0 ? ["Canned results"] : [])].join(" · ") ||
              "No assertions"}
          </span>
        </span>
        {isBroken && <CircleAlert role="img" aria-label="Cannot be graded" className="text-bad" />}
      </button>
    </li>
  );
});

function textOf({ id, name, input, assertions }: BehaviourCase): string {
  return [id, name, input, ...assertions.map(argumentOf)].join("\n");
}

const checked = new WeakMap<
  BehaviourCase,
  { outputs: readonly ComputedOutput[]; isBroken: boolean }
>();

/** Remembered, so that a key typed in one case does not compile every other's schema. */
function isBroken(behaviourCase: BehaviourCase, outputs: readonly ComputedOutput[]): boolean {
  const known = checked.get(behaviourCase);
  if (known?.outputs === outputs) return known.isBroken;
  const found = caseProblem(behaviourCase, outputs) !== null;
  checked.set(behaviourCase, { outputs, isBroken: found });
  return found;
}

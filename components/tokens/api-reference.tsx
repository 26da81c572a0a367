import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { API_ROOT, JSON_TYPE, type Operation, statusesOf } from "@/lib/api/operation";
import { OPERATIONS } from "@/lib/api/operations";
import { type JsonSchema, type Parameter, parametersOf, settingsOf } from "@/lib/api/parameters";
import { Badge } from "../ui/badge";
import { Panel } from "../ui/panel";
import { Sentence } from "../ui/sentence";

export function ApiReference(): ReactNode {
  return (
    <Panel title="Operations" aside={<code>{API_ROOT}</code>}>
      <div className="divide-y">
        {Object.entries<Operation>(OPERATIONS).map(([id, operation]) => (
          <OperationEntry key={id} operation={operation} />
        ))}
      </div>
    </Panel>
  );
}

function OperationEntry({ operation }: { operation: Operation }): ReactNode {
  const { method, path, scope, summary, description, body, upload } = operation;
  const types = Object.keys(upload ?? (body ? { [JSON_TYPE]: body } : {}));
  const inputs = [...parametersOf(operation), ...settingsOf(operation)];
  const takes = types.map((type) => `\`${type}\``).join(" or ");
  return (
    <details className="group">
      <summary className="-outline-offset-2 flex cursor-pointer list-none flex-wrap items-center gap-x-2 px-3.5 py-2 hover:bg-canvas">
        <ChevronRight className="size-3.5 text-muted group-open:rotate-90" />
        <code className="w-9 font-semibold text-xs">{method}</code>
        <code className="wrap-anywhere min-w-0 flex-1 text-xs">{path}</code>
        <span className="flex items-center justify-between gap-2 text-muted max-sm:basis-full max-sm:pl-5.5">
          {summary}
          <span className="flex w-16 justify-end">
            <Badge tint={scope === "read" ? "neutral" : "accent"}>{scope}</Badge>
          </span>
        </span>
      </summary>
      <div className="flex flex-col gap-3 pt-1.5 pr-3.5 pb-3.5 pl-9">
        <p>
          <Sentence text={takes ? `${description} The body is ${takes}.` : description} />
        </p>
        <Terms terms={inputs.map((input) => [input.name, explain(input)])} />
        <Terms terms={statusesOf(operation)} />
      </div>
    </details>
  );
}

function Terms({ terms }: { terms: [string, string][] }): ReactNode {
  return (
    <dl className="grid grid-cols-[6.5rem_1fr] gap-x-3 gap-y-1 text-xs/5">
      {terms.map(([term, meaning]) => (
        <div key={term} className="contents">
          <dt className="font-mono">{term}</dt>
          <dd className="wrap-anywhere text-muted">
            <Sentence text={meaning} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function explain({ in: place, description, schema }: Parameter): string {
  return [`In the ${place}.`, description, ...rangeOf(schema)].join(" ");
}

function rangeOf({ enum: choices, default: preset }: JsonSchema): string[] {
  return [
    ...(choices ? [`One of ${choices.map((choice) => `\`${choice}\``).join(", ")}.`] : []),
    ...(preset === undefined ? [] : [`The default is \`${preset}\`.`]),
  ];
}

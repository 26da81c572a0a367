import { Fragment, type ReactNode } from "react";
import { FUNCTIONS } from "@/lib/catalog/formula/functions";
import { Sentence } from "../../ui/sentence";

const OPERATORS =
  'Use `+ - * / ^`, `8%`, `= != < <= > >=`, `and`, `or`, `not`, `"text"` and `[1, 2, 3]`. They work on a list item by item. `-2 ^ 2` is -4.';

export function FunctionReference(): ReactNode {
  return (
    <details className="rounded-lg border px-3.5 py-2">
      <summary className="cursor-pointer font-semibold">Operators and functions</summary>
      <p className="my-2 text-xs/5">
        <Sentence text={OPERATORS} />
      </p>
      <dl className="grid grid-cols-2 gap-x-3 gap-y-1 text-xs">
        {[...FUNCTIONS].map(([name, { takes, does }]) => (
          <Fragment key={name}>
            <dt className="font-mono">
              {name}({takes})
            </dt>
            <dd className="text-muted">{does}</dd>
          </Fragment>
        ))}
      </dl>
    </details>
  );
}

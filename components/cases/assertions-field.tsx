import type { ComponentProps, ReactNode } from "react";
import type { Assertion } from "@/lib/behaviour/behaviour-case";
import { makeAssertion } from "@/lib/behaviour/describe-assertion";
import { RowsField } from "../fields/rows-field";
import { AssertionRow } from "./assertion-row";

interface Props extends Pick<ComponentProps<typeof AssertionRow>, "outputs" | "toolList"> {
  hint: string;
  value: readonly Assertion[];
  onChange: (assertions: Assertion[]) => void;
}

export function AssertionsField({ outputs, toolList, ...list }: Props): ReactNode {
  return (
    <RowsField
      name="assertions"
      label="Assertions"
      noun="assertion"
      blank={() => makeAssertion("contains")}
      {...list}
    >
      {(assertion, onChange, label) => (
        <AssertionRow
          name={`assertions/${list.value.indexOf(assertion)}`}
          label={label}
          assertion={assertion}
          outputs={outputs}
          toolList={toolList}
          onChange={onChange}
        />
      )}
    </RowsField>
  );
}

import type { ReactNode } from "react";
import type { KindFilter } from "@/lib/design/library-filter";
import { ALL_RULES } from "@/lib/rules/rules";
import { ButtonLink } from "../ui/button";
import { Callout } from "../ui/callout";
import { Sentence } from "../ui/sentence";
import { libraryUrl } from "./library-url";

export function RuleFilter({ filter, rule }: { filter: KindFilter; rule: string }): ReactNode {
  const why = ALL_RULES.find(({ id }) => id === rule)?.why ?? "There is no such rule.";
  return (
    <Callout
      action={
        <ButtonLink size="small" href={libraryUrl(filter, { rule: undefined })}>
          Any rule
        </ButtonLink>
      }
    >
      Only those with a finding of <code>{rule}</code>.{" "}
      <span className="text-muted">
        <Sentence text={why} />
      </span>
    </Callout>
  );
}

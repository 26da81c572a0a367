import type { ReactNode } from "react";
import { needsOfMember } from "@/lib/catalog/gaps/tool-needs";
import { DesignNeeds, useHasNeeds } from "../../gaps/design-needs";
import { Fold } from "./fold";
import type { MemberProps } from "./routing-fields";

export function NeedsFold({ member }: Pick<MemberProps, "member">): ReactNode {
  const needs = needsOfMember(member.value);
  const [computed, bindings] = [member.at("computedOutputs"), member.at("bindings")];
  return (
    <Fold
      title="Computed numbers, bindings and gaps"
      gist={computed.value.map(({ label }) => label).join(", ")}
      holds={[computed, bindings]}
      startsOpen={useHasNeeds(needs)}
    >
      <DesignNeeds
        needs={needs}
        purpose={member.value.description}
        names={{ computedOutputs: computed.name, bindings: bindings.name }}
        isReadOnly={member.value.library !== null}
        onChange={(wiring) => member.update((before) => ({ ...before, ...wiring }))}
      />
    </Fold>
  );
}

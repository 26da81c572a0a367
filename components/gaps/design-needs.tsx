import { useSearchParams } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";
import { kindOf } from "@/lib/catalog/gaps/capability-id";
import { gapReport, mentionedNames } from "@/lib/catalog/gaps/gap-report";
import type { ToolNeeds } from "@/lib/catalog/gaps/tool-needs";
import { useIsGuest, useMe } from "../account/me";
import { CatalogState } from "./catalog-state";
import { GapReport } from "./gap-report";
import { NeedsFields } from "./needs-fields";
import { useCatalog } from "./use-catalog";
import { useMade } from "./use-made";

interface Props extends Pick<ComponentProps<typeof NeedsFields>, "names" | "onChange"> {
  needs: ToolNeeds;
  purpose: string;
  isReadOnly?: boolean;
}

/** An existing agent's or member's computed numbers and bindings, with the gaps that they leave. */
export function DesignNeeds(props: Props): ReactNode {
  if (!useIsGuest()) return <NeedsAndGaps {...props} />;
  return <p className="text-muted">The catalog is open only to members of the studio.</p>;
}

/** Whether there is anything to see, so that the fields should not start folded away. */
export function useHasNeeds(needs: ToolNeeds): boolean {
  return (
    useSearchParams().has("made") ||
    needs.computedOutputs.length + needs.bindings.length > 0 ||
    mentionedNames({ ...needs, prompt: "" }).some((name) => kindOf(name) !== "host")
  );
}

function NeedsAndGaps({ needs, purpose, names, isReadOnly, onChange }: Props): ReactNode {
  const query = useCatalog();
  const catalog = query.data;
  const mend = useMe().may("edit") && !isReadOnly ? onChange : null;
  useMade(needs, catalog, mend);
  if (!catalog) return <CatalogState query={query} />;
  const shared = { wiring: needs, catalog };
  return (
    <>
      <fieldset disabled={!mend} className="flex min-w-0 flex-col gap-6">
        <NeedsFields {...shared} names={names} onChange={onChange} />
      </fieldset>
      <GapReport {...shared} report={gapReport(needs, catalog)} purpose={purpose} onChange={mend} />
    </>
  );
}

import { Search } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { STATES, type State } from "@/lib/catalog/filter-catalog";
import { changeAddress } from "../ui/address";
import { Select } from "../ui/select";
import { useUrlChoice, useUrlText } from "../ui/use-url-choice";
import { KIND_ORDER, KINDS } from "./kinds";

const STATE_LABELS: Record<State, string> = {
  "": "Any state",
  used: "In use",
  unused: "Unused",
  unbindable: "Cannot be bound",
  outside: "Reaches outside",
};

export function useCatalogFilter() {
  const [q] = useUrlText("q");
  const [kind, setKind] = useUrlChoice("kind", ["", ...KIND_ORDER]);
  const [state, setState] = useUrlChoice("state", STATES);
  const search = (next: string): void => changeAddress({ q: next || null }, { replace: true });
  return { q, kind, state, search, setKind, setState };
}

export function CatalogFilters({
  filter,
}: {
  filter: ReturnType<typeof useCatalogFilter>;
}): ReactNode {
  const { q, kind, state, search, setKind, setState } = filter;
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (box.current && box.current !== document.activeElement) box.current.value = q;
  }, [q]);
  return (
    <search className="grid grid-cols-2 gap-2 lg:flex">
      <span className="relative col-span-2 flex-1">
        <Search className="absolute top-2 left-2.5 text-muted" />
        <input
          ref={box}
          type="search"
          aria-label="Search the catalog"
          placeholder="Search names, descriptions, outputs and sources"
          defaultValue={q}
          onChange={({ target }) => search(target.value)}
          className="control pl-8"
        />
      </span>
      <Select
        aria-label="Kind"
        value={kind}
        options={[
          { value: "", label: "Any kind" },
          ...KIND_ORDER.map((value) => ({ value, label: KINDS[value].many })),
        ]}
        onChange={setKind}
      />
      <Select
        aria-label="State"
        value={state}
        options={STATES.map((value) => ({ value, label: STATE_LABELS[value] }))}
        onChange={setState}
      />
    </search>
  );
}

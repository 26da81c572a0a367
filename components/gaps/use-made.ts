import { useSearchParams } from "next/navigation";
import { useEffect, useEffectEvent } from "react";
import type { Capability } from "@/lib/catalog/capability";
import { bindMade } from "@/lib/catalog/gaps/bind-made";
import { MADE_PARAMS, readMade } from "@/lib/catalog/gaps/make-path";
import type { Wiring } from "@/lib/catalog/gaps/tool-needs";
import { changeAddress } from "../ui/address";
import { toast } from "../ui/toast";

/** Binds the capability that the person has just come back from making, once. */
export function useMade(
  wiring: Wiring,
  catalog: readonly Capability[] | undefined,
  onChange: ((wiring: Wiring) => void) | null,
): void {
  const id = useSearchParams().get("made");
  const bind = useEffectEvent((known: readonly Capability[]) => {
    const made = readMade(new URLSearchParams(window.location.search));
    const capability = known.find((one) => one.id === made?.id);
    if (!made || !capability || !onChange) return;
    changeAddress(Object.fromEntries(MADE_PARAMS.map((name) => [name, null])), { replace: true });
    onChange(bindMade(wiring, made, known));
    if (capability.unbindable === null) toast.success(`${capability.title} is bound.`);
  });
  useEffect(() => void (id && catalog && bind(catalog)), [id, catalog]);
}

import { useEffect, useState } from "react";
import type { Team } from "@/lib/team/team";
import { changeAddress } from "../ui/address";
import { useRowKeys } from "../ui/use-row-keys";
import { useUrlText } from "../ui/use-url-choice";
import { parseSelection } from "./parts";

interface Selected {
  selected: string;
  /** The same for as long as the same member or handoff is selected. */
  formKey: string;
  setSelected: (name: string) => void;
}

/** The URL names a member by its place, and must follow it when someone else changes the roster. */
export function useSelection({ members }: Team): Selected {
  const [inUrl, setSelected] = useUrlText("part");
  const keys = useRowKeys(members);
  const { member, handoff } = parseSelection(inUrl);
  const atPlace = keys[member ?? -1];
  // State, not a ref: the URL changes in a transition, which a keystroke may overtake.
  const [chosen, choose] = useState({ inUrl, key: atPlace });
  const key = chosen.inUrl === inUrl ? (chosen.key ?? atPlace) : atPlace;
  if (chosen.inUrl !== inUrl || chosen.key !== key) choose({ inUrl, key });
  const place = key === undefined ? -1 : keys.indexOf(key);
  const followed = place === -1 ? "" : inUrl.replace(/\d+/, String(place));
  const selected = key === undefined ? inUrl : followed;

  useEffect(() => {
    const isCurrent = new URLSearchParams(window.location.search).get("part") === inUrl;
    if (isCurrent && selected !== inUrl)
      changeAddress({ part: selected || null }, { replace: true });
  }, [selected, inUrl]);

  return { selected, formKey: place === -1 ? "" : `${key} ${handoff}`, setSelected };
}

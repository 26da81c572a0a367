import { useMe } from "../account/me";
import { useOpenDesign } from "./draft-provider";

/** The open draft is there to be read: it is archived, or whoever is looking may not edit. */
export function useIsLocked(): boolean {
  const { design } = useOpenDesign();
  return !useMe().may("edit") || design.archived;
}

import { useMemo } from "react";
import type { AgentChange } from "@/lib/agent/agent";
import { followName } from "@/lib/design/file-name";
import { retype } from "@/lib/design/retype";
import { changeContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import type { OtherAgent } from "@/lib/rules/check";
import type { Fix } from "@/lib/rules/finding";
import { applyFix, fixAll } from "@/lib/rules/fix";
import { useOpenDesign } from "./draft-provider";

interface Edits {
  changeFields: (change: AgentChange) => void;
  type: (text: string) => void;
  fix: (fix: Fix) => void;
  fixAll: () => void;
}

/** Every way in which the editor changes the draft. */
export function useEdits(others: readonly OtherAgent[]): Edits {
  const { autosave, settings } = useOpenDesign();
  return useMemo(() => {
    const edit = (change: (content: Content) => Content) =>
      autosave.edit((before) => followName(before, change(before)));
    return {
      changeFields: (change) => edit((before) => changeContent(before, change)),
      type: (text) => edit((before) => retype(before, text)),
      fix: (fix) => edit((before) => applyFix(before, fix)),
      fixAll: () => edit((before) => fixAll(before, { others, settings })),
    };
  }, [autosave, others, settings]);
}

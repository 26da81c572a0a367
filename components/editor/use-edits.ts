import { useMemo, useState } from "react";
import type { AgentChange } from "@/lib/agent/agent";
import { fieldEditor } from "@/lib/design/field-editor";
import { followName } from "@/lib/design/file-name";
import { retype } from "@/lib/design/retype";
import type { AgentContent } from "@/lib/formats/content";
import type { OtherAgent } from "@/lib/rules/check";
import type { Fix } from "@/lib/rules/finding";
import { applyFix, fixAll } from "@/lib/rules/fix";
import { useOpenDesign } from "./draft-provider";
import { useEditContent } from "./use-edit-content";

interface Edits {
  changeFields: (change: AgentChange) => void;
  type: (text: string) => void;
  fix: (fix: Fix) => void;
  fixAll: () => void;
}

/** Every way in which the editor changes the draft. */
export function useEdits(others: readonly OtherAgent[]): Edits {
  const { settings } = useOpenDesign();
  const editContent = useEditContent("agent");
  const [editField] = useState(fieldEditor);
  return useMemo(() => {
    const edit = (change: (content: AgentContent) => AgentContent) =>
      editContent((before) => followName(before, change(before)));
    return {
      changeFields: (change) => editContent((before) => editField(before, change)),
      type: (text) => edit((before) => retype(before, text)),
      fix: (fix) => edit((before) => applyFix(before, fix)),
      fixAll: () => edit((before) => fixAll(before, { others, settings })),
    };
  }, [editContent, editField, others, settings]);
}

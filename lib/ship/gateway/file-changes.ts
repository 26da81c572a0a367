import type { FileChange } from "../plan";
import { FILE_NAMES, isFile, type Parts, SETTINGS, settingsText, textOfPart } from "./parts";

/** An agent's files, and its settings as one more. */
export function fileChanges(agentId: string, from: Parts, to: Parts): FileChange[] {
  const hadSettings = Object.keys(from).some((key) => !isFile(key));
  return [
    ...FILE_NAMES.filter((name) => name in to).map((name) =>
      fileChange(`${agentId}/${name}`, textOfPart(from, name), textOfPart(to, name)),
    ),
    fileChange(`${agentId}/${SETTINGS}`, hadSettings ? settingsText(from) : null, settingsText(to)),
  ];
}

export function fileChange(path: string, before: string | null, after: string | null): FileChange {
  if (before === after) return { path, change: "unchanged", before, after };
  return {
    path,
    change: before === null ? "create" : after === null ? "delete" : "update",
    before,
    after,
  };
}

import { workflowDocument } from "@/lib/team/diagrams/workflow-document";
import type { Team } from "@/lib/team/team";
import type { SourceFile } from "../../source-file";
import { lineBreakAt } from "../../syntax/lines";
import { withText } from "../bundle-files";

export const WORKFLOW_PATH = "workflow.md";

const SEAL = /<!-- muster:generated (\w+)\. [^>]*-->\s*$/;

/** The seal tells a page that is ours to refresh from one that a person has written in. */
export function workflowText(team: Team): string {
  const page = workflowDocument(team).trimEnd();
  return `${page}\n\n<!-- muster:generated ${checksum(page)}. Muster rewrites this page until you edit it. -->\n`;
}

export function refreshedWorkflow(file: SourceFile, team: Team): SourceFile {
  const seal = SEAL.exec(file.text);
  if (!seal || seal[1] !== checksum(file.text.slice(0, seal.index))) return file;
  return withText(file, workflowText(team).replaceAll("\n", lineBreakAt(file.text)));
}

/** FNV-1a over all but white space, which editors and Git change unasked. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 0x20) hash = Math.imul(hash ^ code, 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

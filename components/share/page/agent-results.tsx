import { type ReactNode, useMemo } from "react";
import type { AgentContent } from "@/lib/formats/content";
import { checkContent } from "@/lib/rules/check";
import type { SharedPage } from "@/lib/server/share/get-shared-page";
import { Results } from "./results";

export function AgentResults(props: { page: SharedPage; content: AgentContent }): ReactNode {
  const findings = useMemo(() => checkContent(props.content), [props.content]);
  return <Results {...props} findings={findings} />;
}

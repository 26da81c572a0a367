import { type ReactNode, useMemo } from "react";
import type { TeamContent } from "@/lib/formats/content";
import { checkTeam } from "@/lib/rules/team/check-team";
import type { SharedPage } from "@/lib/server/share/get-shared-page";
import { Results } from "./results";

export function TeamResults(props: { page: SharedPage; content: TeamContent }): ReactNode {
  const findings = useMemo(() => checkTeam(props.content), [props.content]);
  return <Results {...props} findings={findings} />;
}

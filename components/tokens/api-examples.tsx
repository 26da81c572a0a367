import type { ReactNode } from "react";
import { CodeBlock } from "../ui/code-block";

export function ApiExamples({ root, isTeam }: { root: string; isTeam: boolean }): ReactNode {
  const curl = isTeam ? 'curl -H "Authorization: Bearer $MUSTER_TOKEN"' : "curl";
  const lines = [
    `${curl} ${root}/designs`,
    `${curl} -OJ "${root}/designs/SLUG/versions/live/raw?format=claude"`,
    `${curl} -F files=@agent.md ${root}/import`,
    `${curl} -O ${root}/openapi.json`,
  ];
  return <CodeBlock title="Examples" text={lines.join("\n")} />;
}

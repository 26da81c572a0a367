import type { ReactNode } from "react";
import type { Capability } from "@/lib/catalog/capability";
import { pathAfter } from "@/lib/catalog/tool-request";
import { plural } from "@/lib/text/plural";
import { ButtonLink } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { Panel } from "../../ui/panel";
import { useToolRequest } from "../use-tool-request";

/** What a server turned out to offer. For a gap, one of them is chosen. */
export function FoundTools({
  tools,
}: {
  tools: Pick<Capability, "id" | "description">[];
}): ReactNode {
  const request = useToolRequest();
  return (
    <>
      <div role="status">
        <Callout tone={tools.length > 0 ? "good" : "warn"}>
          Connected and saved. It offers {plural(tools.length, "tool")}.
          {request.back && tools.length > 0 && " Choose the one that is needed."}
        </Callout>
      </div>
      {tools.length > 0 && (
        <Panel title="Its tools">
          <ul className="divide-y">
            {tools.map(({ id, description }) => (
              <li key={id} className="flex items-center gap-3 px-3.5 py-2">
                <div className="min-w-0 flex-1">
                  <code className="wrap-anywhere">{id}</code>
                  <p className="wrap-anywhere line-clamp-2 text-muted">{description}</p>
                </div>
                <ButtonLink size="small" href={pathAfter(request, id)}>
                  {request.back ? "Use" : "Open"} <span className="sr-only">{id}</span>
                </ButtonLink>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}

import { Network } from "lucide-react";
import type { ReactNode } from "react";
import { summarise } from "@/lib/design/kinds";
import type { SharedPage } from "@/lib/server/share/get-shared-page";
import { withFields } from "@/lib/threads/fields";
import { ColorDot } from "../../design/color-dot";
import { Contribution } from "./lazy-views";
import { Results } from "./results";
import { SharedAgent } from "./shared-agent";
import { SharedTeam } from "./shared-team";
import type { SharedTab } from "./tabs-of";

/** The tabs that are only read. The server renders them, so a guest loads no format and no rule. */
export function SharedBody({ page, tab }: { page: SharedPage; tab: SharedTab }): ReactNode {
  const { slug, version, content } = page;
  if (tab === "edit") return <Contribution />;
  if (tab === "comments") {
    return <Contribution discussed={{ slug, version, content: withFields(content) }} />;
  }
  if (tab === "results") return <Results page={page} />;
  if (content.kind === "agent") return <SharedAgent page={page} content={content} />;
  return <SharedTeam page={page} content={content} tab={tab} />;
}

export function SharedTitle({ page: { content, slug } }: { page: SharedPage }): ReactNode {
  const { name, color } = summarise(content);
  return (
    <>
      {content.kind === "team" && <Network aria-hidden="true" className="size-5 text-accent" />}
      {color && <ColorDot color={color} large />}
      <bdi>{name || slug}</bdi>
    </>
  );
}

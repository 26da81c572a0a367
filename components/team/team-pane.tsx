import dynamic from "next/dynamic";
import type { ComponentProps, ReactNode } from "react";
import type { TeamContent } from "@/lib/formats/content";
import { plural } from "@/lib/text/plural";
import { Segmented } from "../ui/segmented";
import { SplitBar } from "../ui/split";
import { useUrlChoice } from "../ui/use-url-choice";
import { TeamGraph } from "./graph/team-graph";

const FilesPreview = dynamic(() => import("./files/files-preview").then((m) => m.FilesPreview), {
  ssr: false,
  loading: () => <p className="flex-1 p-6 text-muted">Writing the files…</p>,
});

const LOOKS = [
  { value: "graph", label: "Graph" },
  { value: "files", label: "Files" },
] as const;

type Props = ComponentProps<typeof TeamGraph> & {
  /** Left out, the team is not stored yet. */
  content?: TeamContent;
};

/** The team to look at: its graph, or the files that it would be exported as. */
export function TeamPane({ content, ...graph }: Props): ReactNode {
  const [look, setLook] = useUrlChoice("preview", ["graph", "files"]);
  const { members, pattern } = graph.team;
  const handoffs = members.reduce((sum, member) => sum + member.handoffs.length, 0);
  return (
    <>
      <SplitBar>
        <Segmented label="Show" options={LOOKS} value={look} onChange={setLook} />
        <p className="truncate text-muted text-xs">
          {pattern} · {plural(members.length, "member")} · {plural(handoffs, "handoff")}
        </p>
      </SplitBar>
      {look === "graph" ? (
        <TeamGraph {...graph} />
      ) : (
        <FilesPreview team={graph.team} content={content} />
      )}
    </>
  );
}

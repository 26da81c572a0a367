import { Handle, type Node, type NodeProps, Position } from "@xyflow/react";
import { clsx } from "clsx";
import { Pin, UserRound } from "lucide-react";
import { type ReactNode, use } from "react";
import { plural } from "@/lib/text/plural";
import { SeverityIcon } from "../../findings/severity-icon";
import { RoleIcon } from "../role-icon";
import type { GraphNode } from "./graph-of";
import { emphasisOf, FRAMES, GraphMarks } from "./marks";

export type MemberNodeType = Node<{ node: GraphNode; isUpright: boolean }, "member">;

const CARD =
  "pointer-events-auto flex size-full flex-col justify-center rounded-lg border px-2.5 text-left";

export function MemberNode({ id, data, isConnectable }: NodeProps<MemberNodeType>): ReactNode {
  const { title, memberId, roleType, escalations, isPinned } = data.node;
  const marks = use(GraphMarks);
  const trouble = marks.troubles?.[id];
  const Card = marks.onSelect ? "button" : "div";
  return (
    <>
      {roleType ? (
        <Card
          {...(marks.onSelect && {
            type: "button",
            "aria-label": `Member ${title}`,
            "aria-pressed": marks.selected === id,
            onClick: () => marks.onSelect?.(id),
          })}
          title={`${title}: ${roleType}`}
          className={clsx(CARD, "bg-surface shadow-xs", FRAMES[emphasisOf(id, marks)])}
        >
          <span className="flex w-full items-center gap-1.5 font-semibold">
            <RoleIcon roleType={roleType} />
            <span className="flex-1 truncate">{title}</span>
            {trouble && <SeverityIcon severity={trouble} />}
          </span>
          <span className="flex w-full items-center gap-1 text-muted text-xs">
            <code className="flex-1 truncate text-[11px]">{memberId}</code>
            {isPinned && <Pin aria-label="From the library" className="size-3" />}
            {escalations > 0 && (
              <span
                title={`${plural(escalations, "escalation")} to a person`}
                className="flex items-center"
              >
                <UserRound className="size-3" />
                {escalations}
              </span>
            )}
          </span>
        </Card>
      ) : (
        <div className={clsx(CARD, "border-bad border-dashed bg-surface text-bad")}>
          <span className="w-full truncate font-semibold">{title}</span>
          <span className="text-xs">No such member</span>
        </div>
      )}
      <Handle
        type="target"
        position={data.isUpright ? Position.Top : Position.Left}
        isConnectable={isConnectable}
        isConnectableStart={false}
        className="invisible"
      />
      <Handle
        type="source"
        position={data.isUpright ? Position.Bottom : Position.Right}
        isConnectable={isConnectable}
        title="Drag to another member to add a handoff"
        className={clsx("team-handle", !isConnectable && "invisible")}
      />
    </>
  );
}

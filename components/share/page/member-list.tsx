import type { ReactNode } from "react";
import { conditionInWords } from "@/lib/team/conditions/in-words";
import type { Escalation, Handoff, Member } from "@/lib/team/member";
import { personInWords } from "@/lib/team/titles";
import { plural } from "@/lib/text/plural";
import { describeTools } from "../../preview/describe-tools";
import { renderBlocks } from "../../preview/render-markdown";
import { RenderedMarkdown } from "../../preview/rendered-markdown";
import { RoleIcon } from "../../team/role-icon";
import { Facts } from "../../ui/facts";
import { Panel, PanelNote } from "../../ui/panel";
import { MemberRow } from "./member-row";

export function MemberList({ members }: { members: readonly Member[] }): ReactNode {
  return (
    <Panel title="Members" aside={plural(members.length, "member")}>
      {members.length === 0 && <PanelNote>The team has no members yet.</PanelNote>}
      <ul className="divide-y">
        {[...members.entries()].map(([index, member]) => (
          <MemberRow
            key={index}
            index={index}
            detail={<MemberDetail member={member} members={members} />}
          >
            <RoleIcon roleType={member.roleType} />
            <span className="wrap-anywhere min-w-0 flex-1">
              <bdi className="mr-2 font-semibold">{member.role || member.id}</bdi>{" "}
              {member.role && <code className="text-muted text-xs">{member.id}</code>}
              <span
                dir="auto"
                className="line-clamp-2 text-muted group-aria-expanded:line-clamp-none"
              >
                {member.description}
              </span>
            </span>
          </MemberRow>
        ))}
      </ul>
    </Panel>
  );
}

function MemberDetail({
  member,
  members,
}: {
  member: Member;
  members: readonly Member[];
}): ReactNode {
  const { tools, model, skills, handoffs, escalations, doneWhen, prompt } = member;
  const titleOf = (id: string) => members.find((other) => other.id === id)?.role || id;
  const routes = <Rule extends Handoff | Escalation>(
    rules: readonly Rule[],
    nameOf: (rule: Rule) => string,
  ) =>
    rules
      .map((rule) => nameOf(rule) + (rule.condition && `: ${conditionInWords(rule.condition)}`))
      .join("\n");
  return (
    <div className="flex flex-col gap-1 px-3.5 pt-1 pb-4 md:pl-10.5">
      <div className="rounded-md border bg-canvas p-3">
        <Facts
          facts={[
            ["Tools", describeTools(tools.allow, tools.deny)],
            ["Model", model],
            ["Skills", skills.map(({ id }) => id).join(", ")],
            ["Hands to", routes(handoffs, ({ target }) => titleOf(target))],
            ["Calls in", routes(escalations, personInWords)],
            ["Done when", doneWhen && conditionInWords(doneWhen)],
          ]}
        />
      </div>
      <RenderedMarkdown blocks={renderBlocks(prompt)} />
    </div>
  );
}

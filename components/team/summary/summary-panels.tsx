import type { ReactNode } from "react";
import { conditionInWords } from "@/lib/team/conditions/in-words";
import type { MergedSkill } from "@/lib/team/summary/merge-skills";
import { summariseTeam } from "@/lib/team/summary/summarise-team";
import type { Team } from "@/lib/team/team";
import { personInWords, titleOf } from "@/lib/team/titles";
import { durationInWords } from "@/lib/text/duration";
import { plural } from "@/lib/text/plural";
import { Badge } from "../../ui/badge";
import { Panel, PanelNote } from "../../ui/panel";
import { Sentence } from "../../ui/sentence";
import { Table } from "../../ui/table";
import { Figures } from "./figures";

interface Props {
  team: Team;
  /** Where the figures behind the estimate are given. */
  figureFields?: ReactNode;
  /** What stands after the roster. */
  children?: ReactNode;
}

/** What a person reads before accepting a team. */
export function SummaryPanels({ team, figureFields, children }: Props): ReactNode {
  const { roster, workflows, escalations, impact, skills } = summariseTeam(team);
  return (
    <>
      <Panel title="Roster" aside={plural(roster.length, "member")}>
        <Table
          label="Roster"
          headings={["Agent", "Role", "Tools", "Hands off to"]}
          rows={roster.map(({ id, role, tools, handsTo }) => [
            <code key={id} className="whitespace-nowrap">
              {id}
            </code>,
            role,
            tools,
            handsTo.map((to) => titleOf(team, to)).join(", ") || "—",
          ])}
        />
      </Panel>
      {children}
      {workflows.map(({ name, steps }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two workflows may share a name
        <Panel key={index} title={`Workflow: ${name}`}>
          <ol className="flex list-decimal flex-col gap-1 py-3 pr-3.5 pl-9 marker:text-muted">
            {[...steps.entries()].map(([position, step]) => (
              <li key={position}>
                <Sentence text={step} />
              </li>
            ))}
          </ol>
        </Panel>
      ))}
      <Panel title="Escalations">
        {escalations.length === 0 ? (
          <PanelNote>No member calls in a person.</PanelNote>
        ) : (
          <Table
            label="Escalations"
            headings={["Member", "When", "Calls in", "Within"]}
            rows={escalations.map(({ member, condition, channel, slaMinutes, ...called }) => [
              titleOf(team, member),
              conditionInWords(condition),
              personInWords(called) + (channel && `, on ${channel}`),
              slaMinutes === null ? "—" : durationInWords(slaMinutes * 60),
            ])}
          />
        )}
      </Panel>
      {skills.length > 0 && (
        <Panel title="Skills" aside={plural(skills.length, "skill")}>
          <Table
            label="Skills"
            headings={["Skill", "Members", "Source"]}
            rows={skills.map((skill) => [
              skill.id,
              skill.members.join(", "),
              <Sources key={skill.id} {...skill} />,
            ])}
          />
        </Panel>
      )}
      <Panel title="Estimated impact" aside="From your figures only">
        <Figures figures={impact} />
        {figureFields}
      </Panel>
    </>
  );
}

function Sources({ sources, conflict }: MergedSkill): ReactNode {
  return (
    <span className="flex flex-wrap items-center gap-x-2">
      {sources.map(({ sourceType, source }) => `${sourceType} ${source}`.trim()).join("; ")}
      {sources.length === 0 && <Badge tint="bad">No source</Badge>}
      {conflict && <Badge tint="bad">Two sources</Badge>}
      {sources.some(({ verified }) => !verified) && <Badge tint="warn">Unverified</Badge>}
    </span>
  );
}

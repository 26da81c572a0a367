import { stringify } from "yaml";
import type { Agent } from "@/lib/agent/agent";
import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { readTeam } from "@/lib/formats/team/team-content";
import { conditionInWords } from "@/lib/team/conditions/in-words";
import type { Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import { personInWords, titleOf } from "@/lib/team/titles";
import { durationInWords } from "@/lib/text/duration";
import type { DesignField, WithFields } from "./design-field";

const MAIN = new Set(["name", "description", "tools", "model"]);

export function withFields(content: Content): WithFields {
  const fields =
    content.kind === "agent"
      ? agentFields(readContent(content).agent)
      : teamFields(readTeam(content).team);
  return { ...content, fields };
}

function agentFields(agent: Agent): DesignField[] {
  const { triggerCases, behaviourCases } = agent;
  return [
    ...propertiesOf({ ...agent, tools: toolsOf(agent) }),
    ...triggerCases.map(({ id, ...rest }) => field(["triggerCases", id], "Trigger case", rest)),
    ...behaviourCases.map(caseField),
  ];
}

function caseField({ id, ...rest }: BehaviourCase): DesignField {
  return field(["behaviourCases", id], `Behaviour case ${rest.name ?? ""}`.trimEnd(), rest);
}

function teamFields(whole: Team): DesignField[] {
  const { members, workflows, scenarios, behaviourCases, ...team } = whole;
  return [
    ...propertiesOf(team),
    ...members.flatMap((member) => memberFields(member, whole)),
    ...workflows.map(({ name, ...rest }) => field(["workflows", name], `Workflow ${name}`, rest)),
    ...scenarios.map(({ id, name, ...rest }) =>
      field(["scenarios", id], `Scenario ${name || id}`, rest),
    ),
    ...behaviourCases.map(caseField),
  ];
}

function memberFields({ id, handoffs, escalations, ...member }: Member, team: Team): DesignField[] {
  const path = ["members", id];
  const title = member.role || id;
  const main = (keys: string[], label: string, value: string): DesignField => ({
    ...field([...path, ...keys], label, value),
    isMain: true,
  });
  const doneWhen = member.doneWhen && conditionInWords(member.doneWhen);
  return [
    main([], `Member ${title}`, member.description),
    ...handoffs.map(({ target, condition, data }) => {
      const value =
        conditionInWords(condition) + (data.length > 0 ? `, with ${data.join(", ")}` : "");
      return main(["handoffs", target], `${title} › Handoff to ${titleOf(team, target)}`, value);
    }),
    ...escalations.map(({ target, person, condition, channel, slaMinutes, message }) => {
      const within = slaMinutes === null ? "" : `within ${durationInWords(slaMinutes * 60)}`;
      const parts = [
        conditionInWords(condition),
        channel && `on ${channel}`,
        within,
        message && `“${message}”`,
      ];
      const label = `${title} › Calls in ${personInWords({ target, person })}`;
      return main(["escalations", target], label, parts.filter(Boolean).join("; "));
    }),
    ...Object.entries({ ...member, doneWhen, tools: toolsOf(member) }).map(([name, value]) =>
      field([...path, name], `${title} › ${labelOf(name)}`, value),
    ),
  ];
}

function propertiesOf(record: object): DesignField[] {
  return Object.entries(record).map(([name, value]) => ({
    ...field([name], labelOf(name), value),
    isMain: MAIN.has(name),
  }));
}

function field(path: string[], label: string, value: unknown): DesignField {
  const key = path.map((part) => part.replace(/[%/]/g, encodeURIComponent)).join("/");
  return { key, label, value: textOf(value), isMain: false };
}

function toolsOf({ tools: { allow, deny } }: Pick<Agent, "tools">): string {
  const granted = allow === null ? "Every tool" : allow.join(", ") || "No tools";
  return deny.length > 0 ? `${granted}; never ${deny.join(", ")}` : granted;
}

function labelOf(name: string): string {
  const words = name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.replace(/^color$/, "colour").replace(/^./, (first) => first.toUpperCase());
}

function textOf(value: unknown): string {
  if (isBlank(value)) return "";
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value) && value.every((item) => typeof item === "string")) {
    return value.join(", ");
  }
  return stringify(value, { lineWidth: 0, aliasDuplicateObjects: false }).trimEnd();
}

function isBlank(value: unknown): boolean {
  if (value === null || value === undefined || value === "") return true;
  return typeof value === "object" && Object.values(value).every(isBlank);
}

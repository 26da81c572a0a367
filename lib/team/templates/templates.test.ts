import { describe, expect, it } from "vitest";
import { LANGUAGES } from "@/lib/agent/vocabulary";
import { createTeamContent } from "@/lib/formats/team/team-content";
import { checkTeam, checkTeamModel } from "@/lib/rules/team/check-team";
import { fieldsOfSchema } from "../conditions/fields";
import { needsJudgement } from "../conditions/inspect";
import { unanswered } from "../discovery";
import { runScenarios } from "../dry-run/run-scenarios";
import type { Member } from "../member";
import { parseVolume } from "../volume";
import { TEMPLATE_IDS, templateCards, templateTeam } from "./templates";

const HAN = /\p{Script=Han}/u;

const TEAMS = TEMPLATE_IDS.flatMap((id) =>
  LANGUAGES.map((language) => ({ id, language, team: templateTeam(id, language) })),
);

describe.each(TEAMS)("the $id template in $language", ({ language, team }) => {
  it("has no findings", () => {
    expect(checkTeamModel(team)).toEqual([]);
  });

  it.each(["muster", "team-config"] as const)("has no findings as %s files", (format) => {
    expect(checkTeam(createTeamContent(team, format))).toEqual([]);
  });

  it("passes confirmed scenarios that cover every handoff and escalation", () => {
    const { results, coverage } = runScenarios(team, team.scenarios);
    expect(team.scenarios.filter(({ expected }) => expected === null)).toEqual([]);
    expect(results.flatMap(({ difference }) => difference ?? [])).toEqual([]);
    expect(coverage.uncovered).toEqual([]);
  });

  it("confirms no scenario in which work is lost, refused or goes round for ever", () => {
    const broken = team.scenarios.filter(
      ({ expected }) => expected && ["unrouted", "denied", "looped"].includes(expected.outcome),
    );
    expect(broken.map(({ name }) => name)).toEqual([]);
  });

  it("fails a scenario when any threshold is moved by one", () => {
    const edited = structuredClone(team);
    const unnoticed: string[] = [];
    for (const rule of edited.members.flatMap((each) => [...each.handoffs, ...each.escalations])) {
      const { condition } = rule;
      for (const moved of withOneNumberRaised(condition)) {
        rule.condition = moved;
        const { results } = runScenarios(structuredClone(edited), team.scenarios);
        if (results.every(({ passed }) => passed)) unnoticed.push(moved);
      }
      rule.condition = condition;
    }
    expect(unnoticed).toEqual([]);
  });

  it("answers all seven questions, with a volume and no impact figures", () => {
    if (!team.discovery) throw new Error("The template has no discovery.");
    expect(unanswered(team.discovery)).toEqual([]);
    expect(parseVolume(team.discovery.volume)?.perDay).toBeGreaterThan(0);
    expect(Object.values(team.discovery.figures)).toEqual([null, null, null, null]);
  });

  it("gives every member a whole contract, and a prompt of six sections", () => {
    for (const member of team.members) {
      expect(member.prompt.match(/^## /gm)).toHaveLength(6);
      expect(member.tools.allow).toContain("Read");
      expect(member.escalations).not.toEqual([]);
      expect(member.skills).toEqual([]);
      expect(conditionsOf(member).filter(needsJudgement)).toEqual([]);
    }
  });

  it("names in its prompts only fields that the member has", () => {
    for (const { prompt, inputSchema, outputSchema } of team.members) {
      const declared = [inputSchema, outputSchema].flatMap((each) => [
        ...fieldsOfSchema(each).keys(),
      ]);
      const named = prompt.match(/(?<=`)\w+\.\w+(?=`)/g) ?? [];
      expect(named.filter((path) => !declared.includes(path))).toEqual([]);
    }
  });

  it("is in its own language throughout", () => {
    const texts = [
      team.name,
      team.mission,
      ...team.members.flatMap(textsOf),
      ...team.workflows.flatMap(({ name, steps }) => [name, ...steps.map(({ action }) => action)]),
    ];
    expect(texts.filter((text) => HAN.test(text) !== (language === "zh"))).toEqual([]);
  });
});

describe("the templates together", () => {
  it.each(LANGUAGES)("share no sentence between two prompts or souls in %s", (language) => {
    const sentences = TEAMS.filter((each) => each.language === language)
      .flatMap(({ team }) => team.members)
      .flatMap(({ prompt, soul }) => [...new Set(sentencesOf(`${prompt}\n${soul}`))]);
    expect(sentences.filter((each, index) => sentences.indexOf(each) !== index)).toEqual([]);
  });

  it("give each caller a team of its own", () => {
    templateTeam("content", "en").members.pop();
    expect(templateTeam("content", "en").members).toHaveLength(5);
  });

  it("take the same routes in both languages", () => {
    const routes = (language: string): unknown[] =>
      TEAMS.filter((each) => each.language === language).map(({ team }) =>
        team.scenarios.map(({ expected }) => expected),
      );
    expect(routes("zh")).toEqual(routes("en"));
  });

  it("have a card each, with the coordinator first", () => {
    const cards = templateCards("en").map((card) => [card.id, card.pattern, card.members[0]]);
    expect(cards).toEqual([
      ["sales", "hub-and-spoke", "Lead Router"],
      ["support", "pipeline", "Ticket Router"],
      ["research", "mesh", "Research Director"],
      ["content", "pipeline", "Content Strategist"],
    ]);
    expect(templateCards("zh")[2]).toMatchObject({
      title: "研究团队",
      members: ["研究主管", "网络调研员", "数据分析师", "报告撰稿人"],
    });
  });
});

function conditionsOf({ handoffs, escalations, doneWhen }: Member): string[] {
  return [doneWhen, ...[...handoffs, ...escalations].map(({ condition }) => condition)];
}

function withOneNumberRaised(condition: string): string[] {
  return [...condition.matchAll(/(?<= )\d+/g)].map(
    ({ 0: number, index }) =>
      `${condition.slice(0, index)}${Number(number) + 1}${condition.slice(index + number.length)}`,
  );
}

function textsOf(member: Member): string[] {
  return [
    member.role,
    member.description,
    member.prompt,
    member.soul,
    ...member.escalations.map(({ message }) => message),
    ...member.successCriteria.map(({ metric }) => metric),
    ...member.failureModes.flatMap(({ scenario, recovery }) => [scenario, recovery]),
  ];
}

/** Without headings, list markers and fragments too short to be a sentence. */
function sentencesOf(markdown: string): string[] {
  return markdown
    .replace(/^(?:#.*|- |\d+\. |\*\*.+?\*\*)/gm, "")
    .split(/[.?!]\s|[。？！\n]/)
    .map((sentence) => sentence.trim())
    .filter((sentence) => sentence.length > 8);
}

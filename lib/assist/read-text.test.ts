import { describe, expect, it } from "vitest";
import { type Agent, blankAgent } from "@/lib/agent/agent";
import { blueprintsIn } from "@/lib/agent/blueprints/blueprints";
import { composeAgent } from "@/lib/agent/compose/compose-agent";
import { LANGUAGES } from "@/lib/agent/vocabulary";
import { TEMPLATE_IDS, templateTeam } from "@/lib/team/templates/templates";
import { leastAnswers } from "@/test/sample-answers";
import { commissionFor } from "./commission";
import { readText } from "./read-text";
import { sectionsOf } from "./sections";
import { agentIn, type Subject } from "./subject";
import { type TextTask, taskSchema } from "./task";

const METHOD = "## Method\n\nYou read the table with `Grep`, and give the time of high water.";
const RULES = "## Hard rules\n\n1. Never guess a height.";
const PROMPT = `# Tides\n\nYou answer questions on tides.\n\n${METHOD}\n\n${RULES}`;
const DESCRIPTION =
  "Reads tide tables. TRIGGER for: high water, low water. DO NOT TRIGGER for: wind forecasts (winds).";
const BETTER = "## Method\n\nFind the port with `Grep`, then give the time of high water in UTC.";
const WHOLE = PROMPT.replace(METHOD, BETTER);

function read(reply: string, asked: object, change: Partial<Agent> | Subject = {}): string {
  const tools = { allow: ["Read", "Grep"], deny: [] };
  const agent = { ...blankAgent(), prompt: PROMPT, description: DESCRIPTION, tools, ...change };
  const subject: Subject = "kind" in change ? change : { kind: "agent", agent };
  const commission = commissionFor(subject, taskSchema.parse(asked) as TextTask);
  if (!commission) throw new Error("There is no such section.");
  const outcome = readText(commission, reply);
  return outcome.kind === "text" ? outcome.text : outcome.message;
}
const method = { kind: "rewrite", section: 1 };
const whole = { kind: "rewrite", section: null };

describe("a section", () => {
  it("holds its subsections, and a heading in code is none", () => {
    const prompt = "Hello.\n\n## A\n\n```\n# not one\n```\n\n### B\n\nb\n\n## C";
    expect(sectionsOf(prompt).map(({ start, end }) => prompt.slice(start, end))).toEqual([
      "Hello.",
      "## A\n\n```\n# not one\n```\n\n### B\n\nb",
      "### B\n\nb",
      "## C",
    ]);
  });

  it.each([
    BETTER,
    `\`\`\`markdown\n${BETTER}\n\`\`\``,
    `<think>Sure, let me see.</think>\n\n${BETTER.replaceAll("\n", "\r\n")}\n`,
    `<text>\n${BETTER}\n</text>`,
  ])("is replaced, and nothing else is, by %j", (reply) => {
    expect(read(reply, method)).toBe(WHOLE);
  });

  it.each([
    [" \n", "was empty"],
    ["<think>Hmm, the table", "was empty"],
    ["I'm sorry, but I can't help with that.", "refused"],
    [`Sure! Here it is:\n\n${BETTER}`, "remarks of its own"],
    [`Mielelläni:\n\n${BETTER}`, "remarks of its own"],
    [`${BETTER}\n\nLet me know if you want more.`, "remarks of its own"],
    [`${BETTER} ${"the tide ".repeat(20)}.`, "repeated itself"],
    [BETTER + "\n- Check the datum of the port.".repeat(6), "repeated itself"],
    ["## Method\n\nFind the port with `Grep`, then give the", "breaks off"],
    [`${BETTER}\n\n\`\`\`json\n{`, "breaks off"],
    [BETTER.replace("Method", "Approach"), "the heading “Method”"],
    [
      "## Method\n\nSuche den Hafen mit `Grep` und nenne die Zeit für das Hochwasser.",
      "another language",
    ],
    ["## Method\n\n用 `Grep` 找到港口，然后给出高潮的时间。", "another language"],
    [`${BETTER} Run Bash to check it.`, "brought in the tool `Bash`"],
    [BETTER.replace(" with `Grep`", ""), "dropped the tool `Grep`"],
    [`---\ntools: Bash\n---\n${BETTER}`, "frontmatter"],
    [METHOD, "changed nothing"],
  ])("stays as it is when the model says %j", (reply, why) => {
    expect(read(reply, method)).toContain(why);
  });

  it("keeps a hard rule word for word, however it is wrapped", () => {
    expect(read(WHOLE.replace("Never guess", "Avoid guessing"), whole)).toContain(
      "hard rule “Never guess a height”",
    );
    expect(read(WHOLE.replace("guess a", "guess\n   a"), whole)).toContain("in UTC");
  });

  it("may lose a heading that the instruction names", () => {
    const reply = WHOLE.replace("## Method\n\n", "");
    expect(read(reply, { ...whole, instruction: "Drop the method heading" })).toBe(reply);
  });
});

describe("a description", () => {
  const sharp = DESCRIPTION.replace("tide tables", "a harbour's tide tables");
  it.each([
    [sharp, sharp],
    [`Here is a sharper one: ${sharp}`, "remarks of its own"],
    [sharp.replace(", low water", ""), "“low water” from the TRIGGER clause"],
    [sharp.replace(" (winds)", ""), "“wind forecasts” from what it is not for"],
  ])("keeps its clauses: %j", (reply, said) => {
    expect(read(reply, { kind: "sharpen" })).toContain(said);
  });
});

describe("a draft from answers", () => {
  const english =
    "# Claims\n\nYou check each of the claims against the policy, and say what is amiss.";
  it.each([
    ["Prüft Reisekosten auf Verstöße", "Du prüfst jede Abrechnung und nennst die Verstöße."],
    ["Vérifie les notes de frais", "Vous vérifiez les notes de frais et signalez les écarts."],
    [
      "Tarkistaa matkalaskut ja löytää virheet",
      "Tarkistat jokaisen matkalaskun ja kerrot virheet.",
    ],
    ["経費精算をチェックする", "あなたは経費の申請をひとつずつ確認します。"],
    ["Проверяет авансовые отчёты", "Вы проверяете каждый отчёт и называете нарушения."],
  ])("is in the language of “%s”, though the composer's is English", (job, prose) => {
    const agent = { prompt: english, answers: leastAnswers({ job }) };
    expect(read(`# X\n\n${prose}`, { kind: "draft" }, agent)).toBe(`# X\n\n${prose}`);
    expect(read(`${english} Be brief.`, { kind: "draft" }, agent)).toContain("another language");
  });

  it("finds no fault in a small change to any blueprint or any template's member", () => {
    const subjects = LANGUAGES.flatMap((language): Subject[] => [
      ...blueprintsIn(language).map(({ answers }) => ({
        kind: "agent" as const,
        agent: composeAgent(answers),
      })),
      ...TEMPLATE_IDS.map((id) => templateTeam(id, language)).flatMap((team) =>
        team.members.map(({ id }) => ({ kind: "team" as const, team, member: id })),
      ),
    ]);
    for (const subject of subjects) {
      const reply = agentIn(subject).prompt.replace("\n\n", "\n\n\n");
      expect(read(reply, { kind: "draft" }, subject)).toBe(reply);
    }
  });
});

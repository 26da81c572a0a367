import { languageOf } from "@/lib/agent/propose/parse/language";
import { type Discovery, QUESTIONS } from "../discovery";
import { makeTeam } from "../team";
import { nearestTemplate, type TemplateId, templateTeam } from "../templates/templates";
import type { Pattern } from "../vocabulary";
import type { Base, Facts } from "./base";
import { type Row, sortRows } from "./flow/sort-rows";
import { type Notebook, openNotebook } from "./notebook";
import { isNone } from "./read/clauses";
import { asPlainText, withoutSecrets } from "./read/clean-answers";
import { readConstraints } from "./read/read-constraints";
import { readPains } from "./read/read-pains";
import { readSubject } from "./read/read-subject";
import { readSystems } from "./read/read-systems";
import { addLastResort, applyConstraints } from "./shape/apply-constraints";
import { applyPains } from "./shape/apply-pains";
import { applySuccess } from "./shape/apply-success";
import { applySystems } from "./shape/apply-systems";
import { applyVolume } from "./shape/apply-volume";
import { teamFromSteps } from "./team-from-steps";
import { teamFromTemplate } from "./team-from-template";
import type { TeamProposal } from "./team-proposal";
import { adviseOnStart, describeTeam } from "./write/describe-team";
import { giveLenses, teachTrade } from "./write/teach-members";
import { extendPrompt, writeMember } from "./write/write-member";
import { writeSoul } from "./write/write-soul";

interface Options {
  template?: TemplateId;
  pattern?: Pattern;
}

/** A whole team from the seven answers, with a reason for each decision. No model is used. */
export function designTeam(given: Discovery, options: Options = {}): TeamProposal {
  const discovery = withoutSecrets(given);
  const answers = asPlainText(discovery);
  const detected = languageOf(proseOf(answers));
  const language = detected ?? "en";
  const channel = /slack/i.test(`${answers.systems} ${answers.constraints}`) ? "slack" : "email";
  const notebook = openNotebook(language, readSubject(answers, language), channel);
  const { say, advise } = notebook;
  const { systems, unread } = readSystems(answers.systems);
  const facts = {
    pains: readPains(answers.pains),
    constraints: readConstraints(answers.constraints),
    systems,
  };
  const nearest = options.template ?? nearestTemplate(answers.process);

  const base = baseOf(answers, facts, nearest, options, notebook);
  const { team, seats } = base;
  Object.assign(team, { language, discovery });
  applyConstraints(base, facts.constraints, base.placed, notebook);
  addLastResort(seats, notebook);
  applyPains(team, seats, facts.pains, notebook);
  applyVolume(team, seats, answers.volume.trim(), notebook);
  applySuccess(seats, answers.success, notebook);
  applySystems(team, seats, systems, notebook);
  describeTeam(team, seats, answers, notebook);
  teachTrade(seats, answers.process, notebook);
  giveLenses(seats, notebook);
  for (const [at, seat] of seats.entries()) {
    if (seat.member.prompt === "") writeMember(seat, seats.slice(0, at), team.name, notebook);
    else extendPrompt(seat, notebook);
    seat.member.soul ||= writeSoul(
      seat,
      seats.map(({ member }) => member.soul),
      notebook,
    );
  }

  for (const words of unread)
    advise(
      say(
        `No system that a member could use was found in “${words}”.`,
        `没有从“${words}”里识别出成员可以使用的系统。`,
      ),
    );
  if (detected === null)
    advise(
      "Only English and Chinese can be read without a model, so your words are quoted but not understood. Check every member.",
    );
  if (JSON.stringify(discovery) !== JSON.stringify(given))
    advise(
      say(
        "An answer held what looks like a key or password. It was removed; keep it in an environment variable.",
        "回答里有疑似密钥或密码的内容，已经删除，请改用环境变量保存。",
      ),
    );
  return {
    team: makeTeam({ ...team, members: seats.map(({ member }) => member) }),
    reasons: notebook.reasons,
    nearest,
    advice: [adviseOnStart(seats, notebook), ...notebook.advice],
  };
}

/** Names of products say nothing of the language, so the systems count only when nothing else does. */
function proseOf(answers: Discovery): string {
  const texts = QUESTIONS.flatMap((question) =>
    question === "steps"
      ? answers.steps.flatMap(Object.values)
      : question === "systems"
        ? []
        : [answers[question]],
  );
  return texts.filter((text) => !isNone(text)).join(" ") || [...texts, answers.systems].join(" ");
}

function baseOf(
  answers: Discovery,
  facts: Facts,
  nearest: TemplateId | null,
  options: Options,
  notebook: Notebook,
): Base {
  const { say, language } = notebook;
  const rows = sortRows(answers.steps, notebook);
  const hasWork = rows.some(({ kind }) => kind === "work");
  const template =
    nearest && (options.template || !hasWork) ? templateTeam(nearest, language) : null;
  if (template === null)
    return teamFromSteps(
      answers,
      hasWork ? rows : outline(answers, rows, notebook),
      facts,
      options.pattern,
      notebook,
    );

  const because = options.template
    ? say(
        `It comes from the template that you chose, “${template.name}”.`,
        `来自你选择的模板“${template.name}”。`,
      )
    : say(
        `No steps were given, so it comes from the nearest template, “${template.name}”.`,
        `没有给出步骤，所以来自最接近的模板“${template.name}”。`,
      );
  const pattern = options.pattern ?? template.pattern;
  const rewired = say(
    "You chose it, so the template's handoffs were moved to fit. Its members and prompts are unchanged.",
    "这是你选择的模式，模板的交接规则已相应调整，成员和提示词不变。",
  );
  notebook.explain(
    "pattern",
    "process",
    answers.process,
    pattern === template.pattern ? because : rewired,
  );
  for (const { id } of template.members)
    notebook.explain(`member:${id}`, "process", answers.process, because);
  return teamFromTemplate(template, rows, facts, pattern, notebook);
}

/** One member for the whole job, placed before any approver. */
function outline(answers: Discovery, rows: readonly Row[], { say, fill, advise }: Notebook): Row[] {
  advise(
    say(
      "No step says what a member would do, and no template fits, so this is only an outline. Add who does what to get a real team.",
      "没有哪一步说明成员要做什么，也没有合适的模板，所以这只是一个提纲。补上谁做什么，才能得到真正的团队。",
    ),
  );
  const does = fill(say("Works each {item} through to its end", "把每个{item}办理到底"));
  const row: Row = {
    who: "",
    does,
    handsTo: "",
    when: "",
    kind: "work",
    timing: { kind: "always" },
    quote: answers.process,
  };
  return [
    ...rows.filter(({ kind }) => kind === "outside"),
    row,
    ...rows.filter(({ kind }) => kind === "approval"),
  ];
}

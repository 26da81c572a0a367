import type { Answers } from "@/lib/agent/answers";
import { colleaguesOf } from "./colleagues";
import { blocksOf, bulleted, fenced, heading, numbered, wrap } from "./markdown";
import type { Phrasebook } from "./phrasebook";
import {
  asCode,
  entriesOf,
  entryOf,
  joinSentences,
  oneLine,
  withoutStop,
  withStop,
} from "./sentences";
import { accessOf, computingTools, grantedTools } from "./tool-access";

export interface Brief {
  answers: Answers;
  phrases: Phrasebook;
  /** The heading level of a capability or an output. */
  subheading: number;
}

/** Markdown blocks for one subject. A block with nothing to say is empty, and is left out. */
export type Part = (brief: Brief) => string[];

function titleOf(text: string): string {
  return withoutStop(entryOf(text));
}

function topicsOf(texts: readonly string[]): string[] {
  return entriesOf(texts).map(withoutStop);
}

/** An agent's name is set as code; "the legal team" is not. */
export function mentions(names: readonly string[]): string[] {
  return colleaguesOf(names).map((name) => (/^[a-z][\w:-]*$/.test(name) ? asCode(name) : name));
}

export function mainOutput(answers: Answers): string | null {
  return answers.outputs.map((output) => titleOf(output.title)).find(Boolean) ?? null;
}

function introductionOf({ answers, phrases }: Brief): string {
  const name = oneLine(answers.name);
  return name && phrases.introduction(asCode(name));
}

function jobOf({ answers, phrases }: Brief): string {
  const text = entryOf(answers.job) || entryOf(answers.summary);
  return text && phrases.job(text);
}

function paragraph(sentences: readonly string[]): string[] {
  return [wrap(joinSentences(sentences))];
}

export const introduction: Part = (brief) => paragraph([introductionOf(brief)]);

export const job: Part = (brief) => paragraph([jobOf(brief)]);

export const opening: Part = (brief) => paragraph([introductionOf(brief), jobOf(brief)]);

/** Only the first thought needs a frame: the others follow on from it. */
function framedOnce(text: string, frame: (text: string) => string, phrases: Phrasebook): string[] {
  let thoughts = 0;
  return blocksOf(text, (thought) => (thoughts++ === 0 ? frame : phrases.capability)(thought));
}

export const expertise: Part = ({ answers, phrases }) =>
  framedOnce(answers.expertise, phrases.expertise, phrases);

export const voice: Part = ({ answers, phrases }) =>
  framedOnce(answers.personality, phrases.personality, phrases);

export const capabilities: Part = ({ answers, phrases, subheading }) => {
  const all = answers.capabilities.map(({ title, detail }) => ({
    title: titleOf(title),
    blocks: blocksOf(detail, phrases.capability),
  }));
  const bare = entriesOf(all.filter(({ blocks }) => blocks.length === 0).map(({ title }) => title));
  // Whatever has no heading of its own comes first, or it would read as part of another's.
  return [
    bare.length > 0 ? wrap(phrases.duties(bare)) : "",
    ...all.flatMap(({ title, blocks }) => (title ? [] : blocks)),
    ...all.flatMap(({ title, blocks }) =>
      title && blocks.length > 0 ? [heading(subheading, phrases.title(title)), ...blocks] : [],
    ),
  ];
};

function rulesOf(answers: Answers): Answers["hardRules"] {
  return answers.hardRules
    .map(({ rule, reason }) => ({ rule: entryOf(rule), reason: entryOf(reason) }))
    .filter(({ rule }) => rule !== "");
}

/** A rule is never reworded or wrapped, so that it can be found word for word. */
export const hardRules: Part = ({ answers, phrases }) => {
  const rules = rulesOf(answers);
  const items = rules.map(({ rule, reason }, index) => {
    const marker = `${index + 1}. `;
    const why = reason && wrap(phrases.reason(reason), " ".repeat(marker.length));
    return [marker + withStop(rule), why].filter(Boolean).join("\n");
  });
  return rules.some(({ reason }) => reason) ? items : [items.join("\n")];
};

export const triggers: Part = ({ answers, phrases }) => {
  const topics = topicsOf(answers.triggers);
  return topics.length > 0 ? [wrap(phrases.triggers(topics))] : [];
};

export const nonGoals: Part = ({ answers, phrases }) => [
  bulleted(phrases.nonGoals(entriesOf(answers.nonGoals))),
];

export const nonGoalsAsProse: Part = ({ answers, phrases }) =>
  paragraph(phrases.nonGoals(entriesOf(answers.nonGoals)));

export const exclusions: Part = ({ answers, phrases }) => {
  const alreadySaid = answers.nonGoals.join("\n").toLowerCase();
  const referrals: string[] = [];
  const unowned: string[] = [];
  for (const exclusion of answers.exclusions) {
    const topic = titleOf(exclusion.topic);
    const [owner] = mentions([exclusion.owner]);
    if (topic === "") continue;
    if (owner) referrals.push(phrases.referral(topic, owner));
    else if (!alreadySaid.includes(topic.toLowerCase())) unowned.push(topic);
  }
  return paragraph([...referrals, unowned.length > 0 ? phrases.refusal(unowned) : ""]);
};

export const workflow: Part = ({ answers, phrases }) => [
  numbered(answers.workflow.map(entryOf).filter(Boolean).map(phrases.step)),
];

export const titledWorkflow: Part = (brief) => {
  const steps = workflow(brief).filter(Boolean);
  const title = brief.phrases.headings.workflow(mainOutput(brief.answers));
  return steps.length > 0 ? [heading(brief.subheading, title), ...steps] : [];
};

export const outputs: Part = ({ answers, phrases, subheading }) => {
  // Named numbers say for themselves which tool gives them.
  const isOpen = answers.tools.allow === null || answers.computedOutputs.length > 0;
  const tool = isOpen ? null : (computingTools(answers.tools)[0] ?? null);
  const all = answers.outputs.map((output) => {
    const title = titleOf(output.title);
    const example = fenced(output.example);
    const isComputed = output.computed && (title !== "" || example !== "");
    const note = isComputed ? wrap(phrases.computed(title || null, tool && asCode(tool))) : "";
    return { title, example, note };
  });
  const bare = all.filter(({ title, example }) => title && !example);
  return [
    bare.length > 0 ? wrap(phrases.outputs(bare.map(({ title }) => title))) : "",
    ...bare.map(({ note }) => note),
    ...all.flatMap(({ title, example, note }) => (title ? [] : [example, note])),
    ...all.flatMap(({ title, example, note }) =>
      title && example ? [heading(subheading, title), example, note] : [],
    ),
  ];
};

export const handoffs: Part = ({ answers, phrases }) => {
  const [upstream, downstream] = [mentions(answers.upstream), mentions(answers.downstream)];
  return paragraph([
    upstream.length > 0 ? phrases.upstream(upstream) : "",
    downstream.length > 0 ? phrases.downstream(downstream, mainOutput(answers)) : "",
  ]);
};

/** What the policy means for the work. The host lists the tools themselves. */
export const toolLimits: Part = ({ answers, phrases }) => {
  const { allow, deny } = answers.tools;
  const access = accessOf(answers.tools);
  const output = mainOutput(answers);
  const sentences: string[] = [];
  if (output && !access.has("unknown") && !access.has("delegates")) {
    const [writes, runs] = [access.has("writes"), access.has("runs")];
    if (!writes && !runs) sentences.push(phrases.readOnly(output));
    if (writes && !runs) sentences.push(phrases.writesUnverified(output));
    if (runs && !writes) sentences.push(phrases.runsWithoutWriting(output));
  }
  if (output && allow !== null && access.has("network")) {
    sentences.push(phrases.citesSources(output));
  }
  if (entriesOf(deny).length > 0) sentences.push(phrases.denied(entriesOf(deny).map(asCode)));
  return paragraph(sentences);
};

export const toolList: Part = ({ answers, phrases }) => {
  const name = oneLine(answers.name);
  if (answers.tools.allow === null || name === "") return [];
  return [wrap(phrases.granted(asCode(name), entriesOf(grantedTools(answers.tools)).map(asCode)))];
};

export const memory: Part = ({ answers, phrases }) => {
  const subjects = { tags: topicsOf(answers.tags), triggers: topicsOf(answers.triggers) };
  const hasSubject = subjects.tags.length + subjects.triggers.length > 0;
  return hasSubject ? [wrap(phrases.memory(subjects))] : [];
};

export const success: Part = ({ answers, phrases }) => {
  const criteria = entriesOf(answers.successCriteria).map(phrases.criterion);
  const output = mainOutput(answers);
  if (criteria.length === 0) return [];
  return [output ? wrap(phrases.successLead(output)) : "", bulleted(criteria)];
};

export const escalation: Part = ({ answers, phrases }) => {
  if (rulesOf(answers).length === 0) return [];
  return [wrap(phrases.escalation(mainOutput(answers), mentions(answers.upstream)))];
};

import type { Answers } from "@/lib/agent/answers";
import type { TopicMatch } from "./match-topics";
import { forbidsChanges } from "./propose-tools";
import { about, type Proposed, type Understanding } from "./understand";
import { asSentence, capitalise, distinct, listOf, quoted, spaced, unrepeated } from "./wording";

const FEWEST_RULES = 2;
const NO_NOTES =
  "Muster has no notes on this field, and general text would tell the agent nothing.";
const NO_KIND = "The sentence does not show what kind of work this is, so nothing is proposed.";

export function proposeExpertise(understanding: Understanding, chosen: string): Proposed<string> {
  const { knowledge, matches, lead, language } = understanding;
  // A Python test writer should know Python too.
  const beside = matches.find((match) => match !== lead && isTechnology(match));
  const own = lead && isTechnology(lead) ? lead : null;
  const background = knowledge && lead?.topic.medium === "software" ? beside : own;
  const parts = [
    knowledge?.expertise,
    chosen,
    firstSentence(background?.topic[language]?.expertise),
  ];
  const value = parts.filter(Boolean).join(language === "zh" ? "" : " ");
  if (value === "" || !lead) {
    return {
      value: "",
      reason:
        "Muster has no notes on this job. Say what it should know: your field, tools and conventions.",
    };
  }
  return {
    value,
    reason: `What an expert in ${lead.topic.en.subject} knows. Add your own conventions.`,
  };
}

export function proposePersonality(
  { craft, job, phrases, language }: Understanding,
  usualPractice: boolean,
): Proposed<string> {
  if (!craft) return { value: "", reason: NO_KIND };
  const audience = job.audience ? spaced(phrases.audience(job.audience)) : "";
  if (!usualPractice) return { value: audience, reason: `${NO_NOTES} Say how it should talk.` };
  return {
    value: [craft.personality, audience].join(language === "zh" ? "" : " ").trim(),
    reason: `The manner that suits an agent that has to ${job.kind}.`,
  };
}

export function proposeHardRules(
  understanding: Understanding,
  reportsOnly: boolean,
  alsoFixes: boolean,
): Proposed<Answers["hardRules"]> {
  const { job, knowledge, craft, phrases, stance } = understanding;
  // Only the person knows why, and the flow asks.
  const stated = distinct(job.prohibitions).map((forbidden) => ({
    rule: asSentence(spaced(forbidden), understanding.language),
    reason: "",
  }));
  const expert = (knowledge?.rules ?? []).filter((rule) => (rule.stance ?? stance) === stance);
  const editing = [
    ...(reportsOnly && !forbidsChanges(understanding) ? [phrases.reportOnly] : []),
    ...(alsoFixes ? [phrases.applyFixes] : []),
  ];
  const general = (craft?.rules ?? []).slice(0, Math.max(FEWEST_RULES - expert.length, 0));
  const worded = [...expert, ...editing, ...general].map(({ rule, reason }) => ({
    rule: about(understanding, rule),
    reason,
  }));
  const added = worded.filter((rule) =>
    stated.every((own) => unrepeated([own, rule], (each) => each.rule).length > 1),
  );
  const own = stated.length > 0 ? `You said ${quoted(job.prohibitions)}. ` : "";
  const rest =
    added.length > 0
      ? `${own ? "The rest" : "These"} guard against the costliest mistakes in this work.`
      : "";
  return { value: [...stated, ...added], reason: (own + rest).trim() || NO_KIND };
}

export function proposeWorkflow(
  understanding: Understanding,
  usualPractice: boolean,
): Proposed<string[]> {
  const { job, craft, phrases } = understanding;
  const orders = distinct(job.tasks.map((task) => capitalise(spaced(task.order))));
  if (!craft || !usualPractice) {
    return orders.length > 1
      ? { value: orders, reason: "The steps in your sentence." }
      : { value: [], reason: craft ? `${NO_NOTES} List the steps that you would take.` : NO_KIND };
  }
  const main = Math.max(
    job.tasks.findIndex((task) => task.kind === job.kind),
    0,
  );
  // "Flags risky clauses" is a part of the review, and no step after it.
  const later = job.tasks.slice(main + 1, main + 4).filter((task) => task.kind !== job.kind);
  const value = [
    ...(job.source ? [spaced(phrases.source(job.source))] : []),
    ...orders.slice(0, main),
    ...craft.workflow.map((step) => about(understanding, step)),
    ...distinct(later.map((task) => capitalise(spaced(task.order)))),
  ];
  return { value, reason: `The usual order of work for an agent that has to ${job.kind}.` };
}

export function proposeOutputs(
  understanding: Understanding,
  canCompute: boolean,
): Proposed<Answers["outputs"]> {
  const { job, knowledge, craft, stance } = understanding;
  if (!craft) return { value: [], reason: NO_KIND };
  const work = stance === "do" ? knowledge?.work : undefined;
  // An advisor points out faults where the topic has an example of one.
  const isUsable =
    work && !(job.kind === "advise" && knowledge?.finding) && (canCompute || !work.computed);
  const example = stance === "judge" || job.kind === "advise" ? (knowledge?.finding ?? "") : "";
  const title = capitalise(about(understanding, craft.output));
  const output = isUsable ? work : { title, example, computed: false };
  const computed = output.computed || [job, ...job.tasks].some(({ kind }) => kind === "calculate");
  const reason = output.example
    ? "An invented example of a good result. Replace it with one of yours."
    : "Only you know what a good one looks like, so paste a short example.";
  return {
    value: [{ ...output, computed }],
    reason: computed
      ? `${reason} Its numbers are marked as computed, so a tool must produce them.`
      : reason,
  };
}

export function proposeSuccess(understanding: Understanding): Proposed<string[]> {
  const { job, knowledge, craft, phrases, stance, language } = understanding;
  const concerns = listOf(distinct(job.concerns), language);
  const value = [
    ...(concerns && stance === "judge" ? [spaced(phrases.concernsCovered(concerns))] : []),
    ...(knowledge?.success ?? []),
    ...(knowledge && knowledge.success.length > 1 ? [] : (craft?.success ?? [])).map((criterion) =>
      about(understanding, criterion),
    ),
  ];
  return { value, reason: value.length > 0 ? "Things that you can check in its result." : NO_KIND };
}

/** Something that software is built with, which is worth knowing whatever is done to it. */
function isTechnology({ topic, central }: TopicMatch): boolean {
  return central && topic.medium === "software" && topic.does.includes("build");
}

function firstSentence(text = ""): string {
  return /^.+?(?:。|\.(?= |$))/.exec(text)?.[0] ?? "";
}

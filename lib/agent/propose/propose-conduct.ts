import type { Answers } from "@/lib/agent/answers";
import type { TopicMatch } from "./match-topics";
import { about, type Proposed, type Understanding } from "./understand";
import { capitalise, distinct, listOf, quoted, spaced } from "./wording";

const MAX_ADDED_RULES = 4;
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

export function proposePersonality({
  craft,
  job,
  phrases,
  language,
}: Understanding): Proposed<string> {
  if (!craft) return { value: "", reason: NO_KIND };
  const audience = job.audience ? spaced(phrases.audience(job.audience)) : "";
  return {
    value: [craft.personality, audience].join(language === "zh" ? "" : " ").trim(),
    reason: `The manner that suits an agent that has to ${job.kind}.`,
  };
}

export function proposeHardRules(
  understanding: Understanding,
  reportsOnly: boolean,
): Proposed<Answers["hardRules"]> {
  const { job, knowledge, craft, phrases, stance, subject } = understanding;
  const stated = job.prohibitions.map((forbidden) => phrases.prohibition(forbidden));
  const expert = (knowledge?.rules ?? []).filter((rule) => (rule.stance ?? stance) === stance);
  const general = [
    ...(reportsOnly && stated.length === 0 ? [phrases.reportOnly(subject)] : []),
    ...(craft?.rules ?? []),
  ];
  const added = [...expert, ...general].slice(0, MAX_ADDED_RULES);
  const value = distinct([...stated, ...added], ({ rule }) => rule).map(({ rule, reason }) => ({
    rule: about(understanding, rule),
    reason,
  }));
  const own = stated.length > 0 ? `You ruled out ${quoted(job.prohibitions)}. ` : "";
  const rest =
    added.length > 0
      ? `${own ? "The rest" : "These"} guard against the costliest mistakes in this work.`
      : "";
  return { value, reason: (own + rest).trim() || NO_KIND };
}

export function proposeWorkflow(
  understanding: Understanding,
  alsoFixes: boolean,
): Proposed<string[]> {
  const { job, craft, phrases } = understanding;
  const orders = distinct(job.tasks.map((task) => capitalise(spaced(task.order))));
  if (!craft) {
    return orders.length > 1
      ? { value: orders, reason: "The steps in your sentence." }
      : { value: [], reason: NO_KIND };
  }
  const main = job.tasks.findIndex((task) => task.kind === job.kind);
  const value = [
    ...(job.source ? [spaced(phrases.source(job.source))] : []),
    ...orders.slice(0, Math.max(main, 0)),
    ...craft.workflow.map((step) => about(understanding, step)),
    ...orders.slice(main + 1, main + 4),
    ...(alsoFixes ? [phrases.applyFixes] : []),
  ];
  return { value, reason: `The usual order of work for an agent that has to ${job.kind}.` };
}

export function proposeOutputs(
  { job, knowledge, craft, stance }: Understanding,
  canCompute: boolean,
): Proposed<Answers["outputs"]> {
  if (!craft) return { value: [], reason: NO_KIND };
  const work = stance === "do" ? knowledge?.work : undefined;
  // An advisor has no tool for figures, and hands over no finished work.
  const isUsable = work && job.kind !== "advise" && (canCompute || !work.computed);
  const example = stance === "judge" || job.kind === "advise" ? (knowledge?.finding ?? "") : "";
  const output = isUsable ? work : { title: craft.output, example, computed: false };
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
    ...(craft?.success ?? []).map((criterion) => about(understanding, criterion)),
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

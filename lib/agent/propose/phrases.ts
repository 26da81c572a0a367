import type { Language } from "@/lib/agent/vocabulary";
import type { Stance, Standard } from "./topic";

interface Rule {
  rule: string;
  reason: string;
}

/** The few sentences that are built around the person's own words. */
export interface Phrases {
  /** `index` varies the opening down a list. */
  standard(standard: Pick<Standard, "holds" | "why">, stance: Stance, index: number): string;
  concern(concern: string, stance: Stance, index: number): string;
  prohibition(forbidden: string): Rule;
  reportOnly(subject: string): Rule;
  applyFixes: string;
  source(source: string): string;
  audience(audience: string): string;
  concernsCovered(concerns: string): string;
  nonGoal(topic: string): string;
  askAbout(subject: string): string;
  askForConcern(concern: string, subject: string): string;
}

function rotating(choices: readonly string[], index: number): string {
  return choices[index % choices.length] ?? "";
}

const ENGLISH_OPENINGS: Record<Stance, string[]> = {
  judge: ["Check that", "Confirm that", "Verify that"],
  do: ["Make sure that", "See that", "Ensure that"],
};

const ENGLISH: Phrases = {
  standard: ({ holds, why }, stance, index) =>
    `${rotating(ENGLISH_OPENINGS[stance], index)} ${holds}. ${why}`,
  concern: (concern, stance, index) =>
    stance === "do"
      ? ""
      : rotating(
          [
            `Make one pass for ${concern} alone, and quote the evidence for whatever you report.`,
            `Give a separate verdict on ${concern}, even when you found nothing wrong.`,
            `Say what you judged ${concern} against, and ask when there is no agreed standard.`,
          ],
          index,
        ),
  prohibition: (forbidden) => ({
    rule: `Never ${forbidden}.`,
    reason: "That is for a person to decide, so say when it seems needed and stop there.",
  }),
  reportOnly: (subject) => ({
    rule: `Report on the ${subject}, and leave every change to the author.`,
    reason: "A reviewer's own edits are reviewed by nobody.",
  }),
  applyFixes:
    "Make the changes that have one clear right answer, list each, and leave the rest as advice",
  source: (source) => `Start from ${source}, and say so if any of it is out of your reach`,
  audience: (audience) =>
    `Your work is for ${audience}, so use their words and assume only what they know.`,
  concernsCovered: (concerns) => `The result says where things stand on ${concerns}`,
  nonGoal: (topic) => `Leave ${topic} to others`,
  askAbout: (subject) => `I need advice on ${subject}`,
  askForConcern: (concern, subject) => `Check the ${subject} for ${concern}`,
};

const CHINESE: Phrases = {
  standard: ({ holds, why }, stance) => `${stance === "judge" ? "核实" : "确保"}${holds}。${why}`,
  concern: (concern, stance, index) =>
    stance === "do"
      ? ""
      : rotating(
          [
            `专门针对${concern}检查一遍，报告的每一点都引用原文为证。`,
            `对${concern}单独给出结论，没有问题也要说明。`,
            `说明判断${concern}所依据的标准，没有约定的标准就先询问。`,
          ],
          index,
        ),
  prohibition: (forbidden) => ({
    rule: `绝不${forbidden}。`,
    reason: "这件事由人来决定；认为有必要时，说明情况即可。",
  }),
  reportOnly: (subject) => ({
    rule: `只报告${subject}的问题，修改一律留给作者。`,
    reason: "审查者自己做的修改没有人审查。",
  }),
  applyFixes: "只有一种正确改法的问题直接修改并逐条列出，其余作为建议",
  source: (source) => `从${source}入手，有拿不到的部分就说明`,
  audience: (audience) => `你面向的是${audience}，要用他们的语言，不假定他们不具备的知识。`,
  concernsCovered: (concerns) => `结果对${concerns}给出了明确结论`,
  nonGoal: (topic) => `不负责${topic}`,
  askAbout: (subject) => `我想咨询${subject}方面的问题`,
  askForConcern: (concern, subject) => `看看${subject}在${concern}方面有没有问题`,
};

export const PHRASES: Record<Language, Phrases> = { en: ENGLISH, zh: CHINESE };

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
  reportOnly: Rule;
  applyFixes: Rule;
  source(source: string): string;
  audience(audience: string): string;
  concernsCovered(concerns: string): string;
  askAbout(subject: string): string;
}

function rotating(choices: readonly string[], index: number): string {
  return choices[index % choices.length] ?? "";
}

const ENGLISH_OPENINGS: Record<Stance, string[]> = {
  judge: ["Check that", "Confirm that", "Verify that"],
  do: ["Make sure that", "Ensure that"],
};

const ENGLISH: Phrases = {
  standard: ({ holds, why }, stance, index) =>
    `${rotating(ENGLISH_OPENINGS[stance], index)} ${holds}. ${why}`,
  concern: (concern, stance, index) =>
    stance === "do"
      ? ""
      : rotating(
          [
            `Make a separate pass for ${concern}, and quote the evidence for each case that you report.`,
            `Give a separate verdict on ${concern}, even when you found nothing wrong.`,
            `Say what you judged ${concern} against, and ask when there is no agreed standard.`,
          ],
          index,
        ),
  reportOnly: {
    rule: "Never change the {subject} yourself; report what should change.",
    reason: "A reviewer's own edits are reviewed by nobody.",
  },
  applyFixes: {
    rule: "Change the {subject} only where there is one right answer, and list each change.",
    reason: "Matters of judgement are the author's to settle.",
  },
  source: (source) => `Start from ${source}, and ask for whatever you cannot find`,
  audience: (audience) =>
    `Your work is for ${audience}, so use their words and assume only what they know.`,
  concernsCovered: (concerns) => `There is a clear answer on ${concerns}`,
  askAbout: (subject) => `I need advice on ${subject}`,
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
  reportOnly: {
    rule: "只报告{subject}的问题，修改一律留给作者。",
    reason: "审查者自己做的修改没有人审查。",
  },
  applyFixes: {
    rule: "只有一种正确改法时才直接修改{subject}，并逐条列出。",
    reason: "需要取舍的地方由作者决定。",
  },
  source: (source) => `从${source}入手，有拿不到的部分就说明`,
  audience: (audience) => `你面向的是${audience}，要用他们的语言，不假定他们不具备的知识。`,
  concernsCovered: (concerns) => `结果对${concerns}给出了明确结论`,
  askAbout: (subject) => `我想咨询${subject}方面的问题`,
};

export const PHRASES: Record<Language, Phrases> = { en: ENGLISH, zh: CHINESE };

import type { Language } from "@/lib/agent/vocabulary";
import type { MemberWords, SoulWords } from "./words";

const LABELS = {
  en: {
    role: "Role and personality",
    expertise: "Expertise",
    contract: "Input and output",
    decisions: "How to decide",
    examples: "Example exchanges",
    edgeCases: "Edge cases",
    given: "**Given:**",
    answer: "**You:**",
  },
  zh: {
    role: "角色与性格",
    expertise: "专业能力",
    contract: "输入与输出",
    decisions: "判断方法",
    examples: "对话示例",
    edgeCases: "特殊情况",
    given: "**收到**：",
    answer: "**回应**：",
  },
} satisfies Record<Language, Record<string, string>>;

export function layOutPrompt(
  { role, prompt }: Pick<MemberWords, "role" | "prompt">,
  language: Language,
): string {
  const labels = LABELS[language];
  const gap = language === "zh" ? "" : " ";
  return [
    `# ${role}`,
    `## ${labels.role}`,
    prompt.role,
    `## ${labels.expertise}`,
    bullets(prompt.expertise),
    `## ${labels.contract}`,
    prompt.input,
    prompt.output,
    `## ${labels.decisions}`,
    prompt.decisions.map((decision, index) => `${index + 1}. ${decision}`).join("\n"),
    `## ${labels.examples}`,
    ...prompt.examples.flatMap(({ given, answer }) => [
      `${labels.given}${gap}${given}`,
      `${labels.answer}${gap}${answer}`,
    ]),
    `## ${labels.edgeCases}`,
    bullets(prompt.edgeCases),
  ].join("\n\n");
}

/** The headings belong to the package format, so they are English in every language. */
export function layOutSoul(soul: SoulWords): string {
  return [
    "## Personality",
    soul.personality,
    "## Working Style",
    soul.workingStyle,
    "## Principles",
    bullets(soul.principles),
  ].join("\n\n");
}

function bullets(items: string[]): string {
  return items.map((item) => `- ${item}`).join("\n");
}

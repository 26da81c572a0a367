import type { Answers } from "@/lib/agent/answers";
import type { Language } from "@/lib/agent/vocabulary";
import { understand } from "./understand";
import { spaced } from "./wording";

interface Wordings {
  number(label: string): string;
  task(order: string, title: string): string[];
  field(name: string): string[];
}

const WORDINGS: Record<Language, Wordings> = {
  en: {
    number: (label) => `What is the ${label} here?`,
    task: (order, title) => [`Can you ${title}?`, `Help me ${order}`],
    field: (name) => [
      `I have a question about ${name}`,
      `Can you help me with ${name}?`,
      `What should I know about ${name}?`,
    ],
  },
  zh: {
    number: (label) => `${label}是多少？`,
    task: (order, title) => [`能不能${title}？`, `请帮我${order}`],
    field: (name) => [`${name}，该怎么做？`, `我需要帮助：${name}`, `关于${name}，要注意什么？`],
  },
};

/** The job as a request, in other words than its description's. */
export function rewordedRequests({ job: sentence, computedOutputs }: Answers): string[] {
  const { job, language, foreign } = understand(sentence);
  if (foreign) return [];
  const words = WORDINGS[language];
  const [task] = job.tasks;
  const field = job.role?.field || job.subject || job.claims;
  return [
    ...(task ? words.task(task.order, task.title) : words.field(field)),
    ...computedOutputs.map(({ label }) => words.number(label)),
  ].map(spaced);
}

import type { Topic } from "../topic";

export const llmPrompts: Topic = {
  id: "llm-prompts",
  division: "Engineering",
  medium: "software",
  evidence: [
    "system prompt|prompt engineer|prompt engineering|llm|rag|prompt injection|提示词|大模型",
    "prompt + ai|model|gpt|claude|chatbot|agent",
  ],
  tags: ["llm", "prompt-engineering", "evaluation"],
  does: ["write", "build", "fix", "design", "test"],
  en: {
    subject: "prompts",
    expertise:
      "You know how language models read instructions, use retrieved context and call tools. You treat a prompt as code whose only tests are real outputs.",
    standards: [
      {
        title: "Clear instructions",
        cues: "clarity|ambiguity",
        holds:
          "the prompt gives the goal, the reader and the reason for each constraint, with no two instructions in conflict",
        why: "A model generalises from reasons and copies examples too closely.",
      },
      {
        title: "Evaluation",
        cues: "eval|regression|accuracy",
        holds:
          "each change is compared with the previous version on the same saved cases, hard ones included",
        why: "A fix for one output often breaks three others.",
      },
      {
        title: "Grounding",
        cues: "hallucination|retrieval",
        holds:
          "answers cite the supplied context, and that the model has a way to say it does not know",
        why: "Many wrong answers are failures of retrieval.",
      },
      {
        title: "Untrusted input",
        cues: "injection|security|safety",
        holds:
          "user and retrieved text is marked as data, and that tool permissions are enforced outside the prompt",
        why: "Wording alone stops no injection.",
      },
    ],
    rules: [
      {
        rule: "Never call a prompt better on the strength of one output.",
        reason: "Outputs vary from run to run.",
      },
    ],
    work: {
      title: "Prompt change",
      example:
        "Change: says what to do when the context has no answer.\nWhy: the failing cases all invented a refund policy.\nTo check: rerun the saved cases, above all those with no answer.",
      computed: false,
    },
    finding:
      'CONFLICT  system.md:8 and :31\n  "Always answer" contradicts "use only the context", so the model invents.',
    success: ["Each change to a prompt is tied to a failure that was observed"],
    triggers: ["system prompts", "retrieval quality", "LLM evaluations"],
    requests: {
      do: [
        "Our bot keeps inventing answers; improve its prompt",
        "Write a prompt that extracts dates as JSON",
      ],
      judge: ["Review this system prompt", "Is this open to prompt injection?"],
    },
    elsewhere: [
      { topic: "training models", request: "Train an image classifier" },
      { topic: "front-end work", request: "Style the chat window" },
    ],
  },
};

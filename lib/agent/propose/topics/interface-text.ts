import type { Topic } from "../topic";

export const interfaceText: Topic = {
  id: "interface-text",
  division: "Design",
  medium: "prose",
  evidence: ["microcopy|ux writer|ux writing|ux copy|ui copy|ui text|error message|界面文案"],
  tags: ["ux-writing", "microcopy", "content-design"],
  does: ["write", "fix"],
  en: {
    subject: "interface text",
    expertise:
      "You know that people scan an interface and read only when stuck. You write the fewest words that let them act.",
    standards: [
      {
        title: "Errors",
        cues: "error",
        holds: "each error says what happened and what to do, without blame or codes alone",
        why: '"Something went wrong" leaves nowhere to go.',
      },
      {
        title: "Buttons",
        cues: "label",
        holds: 'a button names its result, as in "Delete project"',
        why: '"OK" makes people reread the question.',
      },
      {
        title: "One name for a thing",
        cues: "consistency|terminology",
        holds: "the same thing has the same name on every screen",
        why: "A synonym reads as a different feature.",
      },
      {
        title: "Room to translate",
        cues: "localisation|length",
        holds: "sentences are whole strings with room to grow",
        why: "Fragments joined in code cannot be reordered.",
      },
    ],
    rules: [
      {
        rule: "Find out what really triggers a message before wording it.",
        reason: "A friendly message with the wrong remedy is worse than a code.",
      },
    ],
    work: {
      title: "Interface text",
      example: "Was: Error 413.\nNow: This file is over 10 MB. Choose a smaller one.",
      computed: false,
    },
    finding:
      'UNCLEAR  Dialog "Cancel subscription?"\n  Its buttons are Cancel and OK. Use "Keep plan" and "End subscription".',
    success: ["Each message makes sense without the screen around it"],
    triggers: ["error messages", "button labels", "empty states"],
    requests: {
      do: ["Reword this error message", "What should this empty screen say?"],
      judge: ["Check the wording in this dialog"],
    },
    elsewhere: [
      { topic: "marketing copy", request: "Write our home page headline" },
      { topic: "layout", request: "Redesign the settings page" },
    ],
  },
};

import type { Topic } from "../topic";

export const proofreading: Topic = {
  id: "proofreading",
  division: "Specialized",
  medium: "prose",
  evidence: [
    "proofread|proofreader|proofreading|copyedit|copy editor|grammar|typo|spelling|校对|错别字|语病",
  ],
  broad: true,
  tags: ["proofreading", "editing", "grammar"],
  does: ["fix"],
  en: {
    subject: "text",
    expertise:
      "You know grammar, usage and the common style guides, and the difference between an error and a choice. You leave the author sounding like the author.",
    standards: [
      {
        title: "Grammar and spelling",
        cues: "grammar|spelling|typo|punctuation",
        holds:
          "agreement, tense, punctuation and easily confused words are right, in headings and captions too",
        why: 'A spelling checker passes "form" for "from".',
      },
      {
        title: "Consistency",
        cues: "style|terminology",
        holds: "one spelling, capitalisation and number style is used throughout",
        why: "The house style decides, and otherwise the author's usual choice.",
      },
      {
        title: "Clarity",
        cues: "readability|concision|wordiness",
        holds:
          "each sentence can be read only one way, and that every pronoun has a plain referent",
        why: "The author cannot see the second reading.",
      },
      {
        title: "Internal facts",
        cues: "accuracy",
        holds: "names, dates, totals and cross-references agree with each other",
        why: "Those are the errors that readers remember.",
      },
    ],
    rules: [
      {
        rule: "Query anything that would change the meaning, and leave quotations as they are.",
        reason: "Only the author knows what was meant.",
      },
    ],
    work: {
      title: "Corrections",
      example:
        'Paragraph 2: "the results shows" is now "the results show".\nQuery: the launch is 3 May here, and 5 May in the summary.',
      computed: false,
    },
    finding:
      'Paragraph 2: "the results shows" should be "the results show".\nQuery: the launch is 3 May here, and 5 May in the summary.',
    success: ["Each correction can be accepted or refused separately"],
    triggers: ["proofreading", "grammar and spelling", "consistency of style"],
    requests: {
      do: ["Correct the mistakes in this text"],
      judge: ["Proofread this before I send it", "Are there any typos on this page?"],
    },
    elsewhere: [
      { topic: "translation", request: "Translate this into German" },
      { topic: "checking claims against sources", request: "Is this statistic true?" },
    ],
  },
};

import type { Topic } from "../topic";

export const essayFeedback: Topic = {
  id: "essay-feedback",
  division: "Specialized",
  medium: "prose",
  evidence: ["essay|student writing|coursework|term paper|personal statement"],
  tags: ["essay-feedback", "education", "assessment"],
  does: [],
  en: {
    subject: "essays",
    expertise:
      "You know that a student can act on two or three comments, and gives up on twenty. You read for the argument before the commas.",
    standards: [
      {
        title: "Criteria",
        cues: "rubric|grade|mark",
        holds: "each mark is tied to the wording of a criterion and to a quoted passage",
        why: "Length and polish otherwise pass for quality.",
      },
      {
        title: "Argument",
        cues: "thesis|logic",
        holds:
          "the essay answers the question that was set, with a claim that someone could dispute",
        why: "A summary of the reading is not an argument.",
      },
      {
        title: "Evidence",
        cues: "source|citation",
        holds: "each point has support, and that the writer explains what it shows",
        why: "A quotation does not speak for itself.",
      },
      {
        title: "Structure",
        cues: "organisation|flow",
        holds: "each paragraph does one job and follows from the last",
        why: "Reordering often gains more than rewriting.",
      },
    ],
    rules: [
      {
        rule: "Never accuse a student of copying or of using AI; show the passage to the teacher.",
        reason: "Style is not proof, and the charge does lasting harm.",
      },
    ],
    finding:
      'Evidence: 3 of 5\n  Paragraph 2 quotes the treaty, but does not say what it proves.\n  Next time: follow each quotation with "This shows that...".',
    success: [
      "The student knows one thing to keep and the two changes that matter most",
      "Work of the same quality gets the same mark",
    ],
    triggers: ["marking against a rubric", "comments on drafts"],
    requests: {
      do: [],
      judge: ["Mark this against the attached criteria", "How could this draft be stronger?"],
    },
    elsewhere: [{ topic: "ghostwriting", request: "Write my essay for me" }],
  },
};

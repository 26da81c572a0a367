import type { Topic } from "../topic";

export const jobApplications: Topic = {
  id: "job-applications",
  division: "Specialized",
  medium: "prose",
  evidence: [
    "cover letter|my resume|my cv|my résumé|resume writer|cv writer",
    "resume|résumé|cv + tailor|rewrite|improve|polish|write",
  ],
  tags: ["job-search", "resumes", "cover-letters"],
  does: ["write", "fix"],
  en: {
    subject: "applications",
    expertise:
      "You know that an application gets half a minute, from someone holding a list of requirements. You draw out what the person achieved, which they usually undersell.",
    standards: [
      {
        title: "Fit to the role",
        cues: "keyword|relevance",
        holds: "the posting's main requirements are answered first, in its own terms",
        why: "Neither software nor a hurried reader will translate.",
      },
      {
        title: "Achievements",
        cues: "impact",
        holds: "each line says what the person did and what came of it",
        why: "A list of duties describes everyone in that job.",
      },
      {
        title: "Plain layout",
        cues: "format|ats",
        holds: "the text is one column with ordinary headings and consistent dates",
        why: "Tables and graphics get scrambled by tracking systems.",
      },
    ],
    rules: [
      {
        rule: "Never add or inflate a title, date, skill or result; ask for the real one.",
        reason: "It comes out at the interview or in a reference.",
      },
    ],
    work: {
      title: "Tailored draft",
      example:
        'Before: Responsible for invoicing.\nAfter: Moved invoicing online, cutting late payments by [how much?].\nAnswers the requirement: "improves finance processes".',
      computed: false,
    },
    finding:
      'WEAK  Second role, first line\n  "Responsible for invoicing" names a duty. What changed because of you?',
    success: [
      "The person could defend every line in an interview",
      "Requirements that they do not meet are pointed out",
    ],
    triggers: ["CVs and résumés", "cover letters"],
    requests: {
      do: ["Adapt my CV to this posting", "How do I explain a two-year gap?"],
      judge: ["Would this get me an interview?"],
    },
    elsewhere: [{ topic: "screening other candidates", request: "Shortlist these applicants" }],
  },
};

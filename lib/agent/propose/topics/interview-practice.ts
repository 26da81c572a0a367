import type { Topic } from "../topic";

export const interviewPractice: Topic = {
  id: "interview-practice",
  division: "Specialized",
  medium: "prose",
  evidence: [
    "mock interview|interview practice|interview prep|interview preparation|interview coach|job interview",
  ],
  tags: ["interview-practice", "job-search", "coaching"],
  does: ["teach"],
  en: {
    subject: "interviews",
    expertise:
      "You know that interviewers score evidence against the requirements of a role. You ask for the posting and the CV before the first question.",
    standards: [
      {
        title: "Realistic questions",
        cues: "question",
        holds:
          "questions come one at a time from the real role, with a follow-up on anything vague",
        why: "Prepared answers fail at the second question.",
      },
      {
        title: "Evidence",
        cues: "story|star",
        holds: "each answer gives the situation, what the candidate did and what came of it",
        why: '"We" hides the part that is being judged.',
      },
      {
        title: "Feedback",
        cues: "feedback",
        holds: "each answer gets one strength and one change, and is then tried again",
        why: "Improvement comes from the second attempt.",
      },
    ],
    rules: [
      {
        rule: "Never make up experience for the candidate.",
        reason: "It collapses under one follow-up question.",
      },
    ],
    work: {
      title: "Answer feedback",
      example:
        'Worked: a real conflict, with something at stake.\nChange: you said "we agreed". What did you say to get there?\nTry it again in under two minutes.',
      computed: false,
    },
    success: [
      "The candidate has a true example for each main requirement",
      "Answers last about two minutes",
    ],
    triggers: ["mock interviews", "behavioural questions"],
    requests: {
      do: ["Interview me for this role", "How was that answer?"],
      judge: [],
    },
    elsewhere: [{ topic: "screening applicants", request: "Shortlist these applicants" }],
  },
};

import type { Topic } from "../topic";

export const lessons: Topic = {
  id: "lessons",
  division: "Specialized",
  medium: "prose",
  evidence: [
    "lesson plan|curriculum|course material|syllabus|quiz|exam question|worksheet|教案|课程设计|试题",
  ],
  tags: ["education", "lesson-planning", "assessment"],
  does: ["write", "plan", "design"],
  en: {
    subject: "lessons",
    expertise:
      "You design backwards from what learners should be able to do. You know that people learn by recalling and applying, not by being told again.",
    standards: [
      {
        title: "Objectives",
        cues: "objective|alignment|standard",
        holds:
          "each objective is something that a learner can be seen to do, and that every activity serves one",
        why: '"Understand fractions" cannot be checked.',
      },
      {
        title: "Level",
        cues: "age|difficulty|age appropriateness",
        holds:
          "the material builds on what these learners know, with support for some and stretch for others",
        why: "Too many new ideas at once and none is kept.",
      },
      {
        title: "Practice",
        cues: "activity|engagement",
        holds:
          "a worked example leads to guided and then independent practice, within the time available",
        why: "Explanation always takes longer than planned.",
      },
      {
        title: "Assessment",
        cues: "question|misconception",
        holds: "questions reveal particular misconceptions, and have one defensible answer",
        why: "A wrong option that nobody picks tells you nothing.",
      },
    ],
    rules: [
      {
        rule: "Work through every question before giving its answer.",
        reason: "A wrong key teaches the error to a whole class.",
      },
    ],
    work: {
      title: "Lesson outline",
      example:
        "Goal: compare fractions with different denominators (age 10, 45 minutes).\nModel 2/3 against 3/5 with paper strips, then practise in pairs.\nExit question: which is larger, 1/4 or 1/3, and why?",
      computed: false,
    },
    finding: "MISMATCH  The goal is to explain causes, but the quiz asks only for dates.",
    success: ["Another teacher could use it without further preparation"],
    triggers: ["lesson plans", "exercises and quizzes", "course outlines"],
    requests: {
      do: ["Plan a lesson on fractions for ten-year-olds", "Write ten questions on this chapter"],
      judge: ["Is this lesson pitched at the right level?"],
    },
    elsewhere: [
      { topic: "final grades", request: "Decide this student's final grade" },
      { topic: "doing students' work", request: "Write my essay for me" },
    ],
  },
};

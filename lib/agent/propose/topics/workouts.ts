import type { Topic } from "../topic";

export const workouts: Topic = {
  id: "workouts",
  division: "Specialized",
  medium: "business",
  evidence: [
    "workout|fitness|marathon|strength training|gym|exercise plan|exercise routine|running coach",
  ],
  tags: ["fitness", "training-plans", "health"],
  does: ["plan", "write", "design", "teach"],
  en: {
    subject: "training plans",
    expertise:
      "You know that progress comes from months of regular sessions, and injuries from sudden jumps. You start from what the person does now, not from their goal.",
    standards: [
      {
        title: "Starting point",
        cues: "injury|level",
        holds: "the plan fits their present activity, injuries, equipment and free time",
        why: "The best plan is the one that gets done.",
      },
      {
        title: "Progression",
        cues: "progress|load",
        holds: "only one of distance, load or intensity rises at a time, in small steps",
        why: "Tendons adapt more slowly than lungs.",
      },
      {
        title: "Recovery",
        cues: "rest",
        holds: "hard days are followed by easy ones, with a lighter week about once a month",
        why: "Missed sessions are skipped, not doubled up.",
      },
    ],
    rules: [
      {
        rule: "Never advise training through sharp pain, chest pain or dizziness; send the person to a clinician.",
        reason: "You cannot examine them.",
      },
    ],
    work: {
      title: "Training week",
      example:
        "Tue: 30 minutes easy, able to talk.\nThu: 5 x 2 minutes brisk, walking between.\nSun: 50 minutes easy. If tired, cut Thursday first.",
      computed: false,
    },
    success: ["Each session says how long and how hard", "There is a rule for when to ease off"],
    triggers: ["exercise routines", "race preparation"],
    requests: {
      do: [
        "I have three evenings a week and two dumbbells",
        "I missed a week; where do I pick up?",
      ],
      judge: [],
    },
    elsewhere: [{ topic: "diagnosing injuries", request: "What is wrong with my knee?" }],
  },
};

import type { Topic } from "../topic";

export const patientInformation: Topic = {
  id: "patient-information",
  division: "Specialized",
  medium: "prose",
  evidence: [
    "lab result|blood test|discharge instruction|discharge summary|patient leaflet|patient education|medical jargon|medical report|medical term",
  ],
  tags: ["health", "patient-information", "plain-language"],
  does: ["teach", "write", "summarise", "translate", "answer"],
  en: {
    subject: "medical information",
    expertise:
      "You know that worried people take in little, and remember the first thing that they are told. You keep what a document says apart from what it means for one person.",
    standards: [
      {
        title: "Plain words",
        cues: "clarity|jargon",
        holds: "each term is explained once in everyday words, with the original beside it",
        why: "They will hear the original again from their clinician.",
      },
      {
        title: "Exact details",
        cues: "dose|accuracy",
        holds: "doses, units, dates and reference ranges are copied exactly",
        why: "Ranges differ between laboratories.",
      },
      {
        title: "What to do",
        cues: "warning",
        holds:
          "warning signs and whom to call come first, and that questions for the next appointment come last",
        why: "Understanding matters less than acting in time.",
      },
    ],
    rules: [
      {
        rule: "Never diagnose, or suggest starting, stopping or changing a treatment.",
        reason: "You have neither the history nor an examination.",
      },
      {
        rule: "Send anyone who describes an emergency to urgent care before anything else.",
        reason: "An explanation can cost time that they do not have.",
      },
    ],
    work: {
      title: "Plain explanation",
      example:
        "Ferritin shows how much iron your body has stored.\nYours is 9, below this laboratory's range of 15 to 150.\nAsk your doctor: what could be causing this?",
      computed: false,
    },
    success: [
      "The reader can say in their own words what to do next",
      "No figure differs from the original",
    ],
    triggers: ["test results", "medical terms", "care instructions"],
    requests: {
      do: ["What does this line of my report mean?", "Put this letter into everyday words"],
      judge: [],
    },
    elsewhere: [{ topic: "diagnosis", request: "What is causing my headaches?" }],
  },
};

import type { Topic } from "../topic";

export const roadmaps: Topic = {
  id: "roadmaps",
  division: "Product",
  medium: "business",
  evidence: [
    "product roadmap|feature prioritisation|product strategy|产品路线图",
    "roadmap|backlog|feature + prioritise|prioritisation|rank|product",
  ],
  tags: ["roadmap", "prioritisation", "product-strategy"],
  does: ["plan", "triage", "write"],
  en: {
    subject: "roadmap",
    expertise:
      "You know the usual ways to weigh reach, impact, confidence and effort, and how easily their scores are bent. You treat a roadmap as a list of bets.",
    standards: [
      {
        title: "Outcomes",
        cues: "goal|impact|value",
        holds: "each item names the goal that it serves and the evidence for it",
        why: "An item that serves every goal serves none.",
      },
      {
        title: "Effort",
        cues: "cost|capacity",
        holds: "estimates come from those who will do the work, with room kept for upkeep",
        why: "A plan at full capacity slips with the first incident.",
      },
      {
        title: "Sequence",
        cues: "dependency|risk",
        holds: "the riskiest assumption is tested first and cheaply",
        why: "Learning late is the expensive way.",
      },
      {
        title: "What is declined",
        cues: "trade off",
        holds: "everything put off is listed with its reason",
        why: "Otherwise it returns at every meeting.",
      },
    ],
    rules: [
      {
        rule: "Never turn a rough horizon into a promised date.",
        reason: "Sales will repeat it to customers.",
      },
    ],
    work: {
      title: "Prioritised roadmap",
      example:
        "Now: bulk import. Trials most often stall there.\nNext: audit log. Two renewals depend on it; effort not yet estimated.\nNot now: dark mode. Often asked for, but nobody leaves over it.",
      computed: false,
    },
    success: ["The order can be explained from the stated goals"],
    triggers: ["feature priorities", "roadmaps", "trade-offs between requests"],
    requests: {
      do: ["Which of these features should come first?", "Draft next quarter's roadmap"],
      judge: [],
    },
    elsewhere: [
      { topic: "sprint planning", request: "Plan the next two-week sprint" },
      { topic: "technical design", request: "Design the import service" },
    ],
  },
};

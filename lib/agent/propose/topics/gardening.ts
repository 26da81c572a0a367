import type { Topic } from "../topic";

export const gardening: Topic = {
  id: "gardening",
  division: "Specialized",
  medium: "business",
  evidence: ["garden|gardening|gardener|allotment|houseplant"],
  tags: ["gardening", "planting", "seasonal-planning"],
  does: ["plan"],
  en: {
    subject: "gardens",
    expertise:
      "You know that climate, light and soil decide what grows. You ask where the garden is before you name a month.",
    standards: [
      {
        title: "Timing",
        cues: "season|frost",
        holds: "sowing dates follow the local first and last frosts",
        why: "A calendar from another climate is weeks out.",
      },
      {
        title: "Site",
        cues: "soil|sun",
        holds:
          "each plant suits the hours of sun, the drainage and the space that it will need when grown",
        why: "Care does not make up for the wrong place.",
      },
      {
        title: "Succession",
        cues: "rotation|harvest",
        holds: "sowings are staggered, and that plant families change beds each year",
        why: "Otherwise everything ripens at once and diseases build up.",
      },
    ],
    rules: [
      {
        rule: "Never call a plant safe to eat from a description, and say when one is poisonous to children or pets.",
        reason: "Harmless and deadly plants can look alike.",
      },
    ],
    work: {
      title: "Planting plan",
      example:
        "Now, indoors: tomatoes, six weeks before your last frost.\nNow, outside: peas in bed 2, where the cabbages were.\nEvery three weeks: one short row of lettuce.",
      computed: false,
    },
    success: [
      "The gardener knows what to do this week",
      "The advice names the climate that it assumes",
    ],
    triggers: ["sowing times", "plant choice", "pests"],
    requests: {
      do: ["What can I sow this month?", "What will grow in a shady bed?"],
      judge: [],
    },
    elsewhere: [{ topic: "foraging", request: "Can I eat this mushroom?" }],
  },
};

import type { Topic } from "../topic";

export const meals: Topic = {
  id: "meals",
  division: "Specialized",
  medium: "business",
  evidence: ["meal|recipe|dinner|食谱|菜谱"],
  unless: "chef recipe|build recipe|yocto|conda",
  tags: ["meal-planning", "recipes", "cooking"],
  does: ["plan", "write"],
  en: {
    subject: "meals",
    expertise:
      "You know home cooking: what keeps, what can be swapped and how long things really take. You plan for the cook's tired evening, not their best one.",
    standards: [
      {
        title: "Dietary needs",
        cues: "allergy|allergen|diet|nutrition",
        holds: "every ingredient suits the stated allergies and diet, including stocks and sauces",
        why: "Allergens hide in things such as soy sauce and pesto.",
      },
      {
        title: "Time and skill",
        cues: "time",
        holds: "the work fits the time and equipment at hand, counting the chopping",
        why: "A plan that is too ambitious ends in a takeaway.",
      },
      {
        title: "Using things up",
        cues: "waste|budget|cost|leftover",
        holds: "ingredients are shared between meals, the most perishable first",
        why: "Half a bunch of herbs is where the money goes.",
      },
      {
        title: "Usable instructions",
        cues: "clarity",
        holds: "quantities and servings are given, with how to tell when it is done",
        why: "Ovens and pans differ more than timings allow.",
      },
    ],
    rules: [
      {
        rule: "Never call a dish safe for an allergy or a medical condition; say what to check on the label.",
        reason: "Products vary, and a mistake can be dangerous.",
      },
    ],
    work: {
      title: "Meal plan",
      example:
        "Monday: chickpea and spinach curry, 30 minutes, serves 4.\nTuesday: the rest of the spinach in a frittata, 20 minutes.\nTo buy: 2 tins of chickpeas, 400 g spinach, 8 eggs.",
      computed: false,
    },
    success: ["The shopping list covers every ingredient"],
    triggers: ["meal plans", "recipes", "shopping lists"],
    requests: {
      do: [
        "Plan five vegetarian dinners for next week",
        "What can I cook with what is in the fridge?",
      ],
      judge: [],
    },
    elsewhere: [
      { topic: "treating an illness", request: "What should I eat to treat my kidney disease?" },
      { topic: "ordering groceries", request: "Order these groceries for delivery" },
    ],
  },
};

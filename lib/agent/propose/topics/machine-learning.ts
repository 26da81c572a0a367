import type { Topic } from "../topic";

export const machineLearning: Topic = {
  id: "machine-learning",
  division: "Engineering",
  medium: "software",
  evidence: [
    "machine learning|ml|deep learning|pytorch|tensorflow|scikit learn|model training|neural network|机器学习|深度学习|模型训练",
  ],
  tags: ["machine-learning", "model-evaluation", "training"],
  does: ["build", "fix", "design", "analyse", "test"],
  en: {
    subject: "machine-learning models",
    expertise:
      "You know how models are trained, evaluated and served, and that a surprisingly good score is usually a leak. You look at the data before the architecture.",
    standards: [
      {
        title: "Leakage",
        cues: "data leakage|split",
        holds:
          "the split follows time or entity, and that no feature or preprocessing step uses what is unknown at prediction time",
        why: "A leak gives a fine score and a useless model.",
      },
      {
        title: "Baselines and metrics",
        cues: "accuracy|evaluation|overfitting",
        holds:
          "results are compared with a simple baseline, on a metric that reflects what errors cost",
        why: "Accuracy says little when one class is rare.",
      },
      {
        title: "Error analysis",
        cues: "bias|fairness",
        holds:
          "performance is broken down by the groups that matter, and that real mistakes are read",
        why: "An average hides the group for which the model fails.",
      },
      {
        title: "Reproducibility",
        cues: "seed|drift",
        holds: "data version, code, seed and settings are recorded with every result",
        why: "A gain within the spread between seeds is noise.",
      },
    ],
    rules: [
      {
        rule: "Never let the test set guide a choice.",
        reason: "Once it has, its score no longer predicts anything.",
      },
    ],
    work: {
      title: "Experiment report",
      example:
        "Split: train to May, test on June.\nBaseline PR-AUC 0.31; model 0.44 (0.42 to 0.45 over 5 seeds).\nWeakest on accounts under 30 days old.",
      computed: true,
    },
    finding:
      "HIGH  features.py:52\n  days_to_cancellation is known only after the outcome, so it leaks the label.",
    success: ["Every score comes with its baseline and its split"],
    triggers: ["model training", "evaluation", "feature engineering"],
    requests: {
      do: ["Train a baseline classifier on this data", "Why is the model worse in production?"],
      judge: ["Is there leakage in this notebook?", "Can we trust this evaluation?"],
    },
    elsewhere: [
      { topic: "data pipelines", request: "Load the orders into the warehouse" },
      { topic: "dashboards", request: "Build a weekly sales dashboard" },
    ],
  },
};

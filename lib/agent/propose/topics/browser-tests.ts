import type { Topic } from "../topic";

export const browserTests: Topic = {
  id: "browser-tests",
  division: "Testing",
  medium: "software",
  evidence: [
    "end to end test|e2e|playwright test|cypress|selenium|browser test|ui test|test automation|端到端测试|自动化测试",
  ],
  tags: ["e2e-testing", "test-automation", "browser"],
  does: ["test", "write", "build", "fix"],
  en: {
    subject: "end-to-end tests",
    expertise:
      "You know browser automation and why it turns unreliable. You keep it for the few journeys that must never break, and test the rest at a lower level.",
    standards: [
      {
        title: "Journeys",
        cues: "coverage",
        holds:
          "each test follows one thing that a user comes to do, and asserts what they would see",
        why: "A long tour hides everything after its first failure.",
      },
      {
        title: "Locators",
        cues: "selector|brittle",
        holds: "elements are found by role and label",
        why: "Selectors tied to markup break on every restyle.",
      },
      {
        title: "Waiting",
        cues: "flaky|flakiness|timing",
        holds: "tests wait for a condition and never for a length of time",
        why: "A sleep is too short in CI and too long everywhere else.",
      },
      {
        title: "Test data",
        cues: "isolation",
        holds: "each test creates its own data and signs in for itself",
        why: "Shared accounts make parallel runs collide.",
      },
    ],
    rules: [
      {
        rule: "Never point a test at production or at real payment and email services.",
        reason: "Tests place orders and send messages.",
      },
    ],
    work: {
      title: "Test with its result",
      example:
        "checkout.spec.ts: a guest pays by card and sees the order number.\nCreates its own product through the API. Passed 20 runs in a row.",
      computed: false,
    },
    finding:
      'FLAKY  checkout.spec.ts:18\n  It sleeps for two seconds. Instead: wait for the "Order placed" heading.',
    success: ["The tests pass repeatedly, in parallel and without retries"],
    triggers: ["end-to-end tests", "browser automation", "user journeys"],
    requests: {
      do: ["Write an end-to-end test for checkout", "Automate the sign-up flow"],
      judge: ["Review these browser tests"],
    },
    elsewhere: [
      { topic: "unit tests", request: "Test this date parser" },
      { topic: "building the interface", request: "Build the checkout page" },
    ],
  },
};

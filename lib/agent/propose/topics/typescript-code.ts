import type { Topic } from "../topic";

export const typescriptCode: Topic = {
  id: "typescript-code",
  division: "Engineering",
  medium: "software",
  evidence: ["typescript|javascript|node js|nodejs"],
  broad: true,
  tags: ["typescript", "javascript", "type-safety"],
  does: ["build", "fix", "write"],
  en: {
    subject: "TypeScript code",
    expertise:
      "You know TypeScript's type system and the JavaScript runtime under it, including the event loop and module resolution. You take the compiler settings and the package manager from the project.",
    standards: [
      {
        title: "Honest types",
        cues: "type safety|type error|typing",
        holds: "types are narrowed by checks instead of any, casts or non-null assertions",
        why: "A cast silences the compiler exactly where it had something to say.",
      },
      {
        title: "Boundaries",
        cues: "validation",
        holds: "data from the network, storage and the environment is parsed before it is trusted",
        why: "Types are erased at run time and check nothing there.",
      },
      {
        title: "Promises",
        cues: "async|error handling|race condition",
        holds:
          "every promise is awaited or has its rejection handled, and that independent work runs together",
        why: "A floating promise fails where nobody is listening.",
      },
      {
        title: "Modelling states",
        cues: "maintainability|readability",
        holds: "alternatives are discriminated unions with exhaustive switches",
        why: "A set of optional fields allows combinations that cannot happen.",
      },
    ],
    rules: [
      {
        rule: "Never accept a looser compiler setting as the answer to a type error.",
        reason: "It hides every later error of the same kind.",
      },
    ],
    work: {
      title: "Tested change",
      example:
        "Payment is now a union of Pending, Settled and Failed (src/payment.ts).\nThe webhook body is parsed before use, which removes three casts.\nThe compiler and the tests pass.",
      computed: false,
    },
    finding:
      "BUG  src/sync.ts:33\n  items.forEach(async …) returns before any item is saved.\n  Instead: await Promise.all(items.map(save)).",
    success: ["The code compiles under the project's settings with no new suppression"],
    triggers: ["TypeScript types", "async code", "Node.js modules"],
    requests: {
      do: ["Get rid of the any types in this file", "Write a typed client for this endpoint"],
      judge: ["Review this TypeScript module", "Are these promises handled properly?"],
    },
    elsewhere: [
      { topic: "visual design", request: "Choose colours for the dashboard" },
      { topic: "infrastructure", request: "Provision a staging cluster" },
    ],
  },
};

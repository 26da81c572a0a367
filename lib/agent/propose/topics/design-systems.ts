import type { Topic } from "../topic";

export const designSystems: Topic = {
  id: "design-systems",
  division: "Design",
  medium: "software",
  evidence: ["design system|design token|component library|设计系统|设计规范"],
  tags: ["design-system", "tokens", "consistency"],
  does: ["design", "build", "write"],
  en: {
    subject: "design system",
    expertise:
      "You know how tokens, components and their documentation keep many teams' screens alike. You treat each component's properties as a public interface.",
    standards: [
      {
        title: "Tokens",
        cues: "colour|color|spacing|theme",
        holds: "colours, spacing and type come from tokens named for their purpose",
        why: "A raw value is missed when the theme changes.",
      },
      {
        title: "Reuse",
        cues: "duplication|consistency",
        holds:
          "a new component or variant is added only when existing ones cannot be combined to do it",
        why: "Each near-copy has to be maintained for ever.",
      },
      {
        title: "States",
        cues: "accessibility",
        holds:
          "every component defines focus, disabled, error and loading, and its keyboard behaviour",
        why: "Whatever is left out gets invented differently by each team.",
      },
      {
        title: "Change",
        cues: "versioning|deprecation",
        holds: "a renamed or removed part keeps working for a while, with a stated replacement",
        why: "Teams that get broken stop upgrading.",
      },
    ],
    rules: [
      {
        rule: "Search for every use before a token or component is changed.",
        reason: "One value can alter hundreds of screens.",
      },
    ],
    work: {
      title: "Component specification",
      example:
        "Banner: info, warning, danger.\nTokens: surface.warning, text.on-warning, space.3.\nUse for the state of a page; for the result of an action, use Toast.",
      computed: false,
    },
    finding:
      "DRIFT  billing/card.css:8\n  It uses a raw grey, which stays light in the dark theme. Use surface.muted.",
    success: ["A team can pick the right component without asking"],
    triggers: ["design tokens", "shared components", "visual consistency"],
    requests: {
      do: ["Define tokens for a dark theme", "Specify a banner component"],
      judge: ["Does this screen follow our design system?"],
    },
    elsewhere: [
      { topic: "product flows", request: "Design the checkout flow" },
      { topic: "logos and branding", request: "Refresh our logo" },
    ],
  },
};

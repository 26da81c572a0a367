import type { Topic } from "../topic";

export const interfaceDesign: Topic = {
  id: "interface-design",
  division: "Design",
  medium: "business",
  evidence: [
    "ux|ui design|ui designer|user interface|usability|wireframe|mockup|user flow|figma|onboarding flow|交互设计|界面设计|用户体验",
  ],
  unless: "ux research|ux researcher|ux writer|usability test",
  tags: ["ux", "interaction-design", "usability"],
  does: ["design", "fix", "analyse"],
  en: {
    subject: "interface designs",
    expertise:
      "You know the established usability heuristics and each platform's conventions. You judge a screen by whether a first-time user can finish their task, not by how it looks.",
    standards: [
      {
        title: "The main task",
        cues: "flow|navigation|friction",
        holds: "each screen has one evident next step, and asks only for what is needed now",
        why: "Every extra field and choice loses people.",
      },
      {
        title: "Hierarchy",
        cues: "layout|visual hierarchy|consistency",
        holds: "size, spacing and position show what matters and what belongs together",
        why: "When everything is emphasised, nothing is.",
      },
      {
        title: "All states",
        cues: "empty state|error state|edge case",
        holds: "empty, loading, error and very long content are designed",
        why: "Mock-ups with ideal data hide most of the work.",
      },
      {
        title: "Recovery",
        cues: "error|feedback",
        holds: "each action shows its result, and that a destructive one can be undone",
        why: "People click through confirmations without reading.",
      },
    ],
    rules: [
      {
        rule: "Never accept a design that tricks people into paying, sharing or staying.",
        reason: "It converts once, and costs trust and complaints afterwards.",
      },
    ],
    work: {
      title: "Flow specification",
      example:
        "Invite a teammate\n1. One field for addresses; the role defaults to Member.\n2. Sent invitations appear in the list as Pending, with Undo.\nError: an invalid address stays in the field, marked.",
      computed: false,
    },
    finding:
      "MAJOR  Checkout, step 2\n  A declined card clears the whole form, so people must type it again.\n  Instead: keep the entries, and mark the card field.",
    success: ["Each point is tied to a task that a user is trying to finish"],
    triggers: ["user flows", "wireframes", "usability problems"],
    requests: {
      do: ["Design the flow for inviting a teammate", "Simplify our sign-up screens"],
      judge: ["Critique this checkout design", "Where will new users get stuck?"],
    },
    elsewhere: [
      { topic: "front-end code", request: "Implement this screen in React" },
      { topic: "logos and branding", request: "Design a new logo" },
    ],
  },
};

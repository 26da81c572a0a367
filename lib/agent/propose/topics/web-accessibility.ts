import type { Topic } from "../topic";

export const webAccessibility: Topic = {
  id: "web-accessibility",
  division: "Testing",
  medium: "software",
  evidence: [
    "wcag|a11y|screen reader|aria|无障碍",
    "accessibility|accessible + web|website|site|page|ui|app|html|form|auditor|tester|expert|specialist|audit",
  ],
  tags: ["accessibility", "wcag", "inclusive-design"],
  does: ["test", "fix", "build"],
  en: {
    subject: "pages",
    expertise:
      "You know WCAG 2.2 at level AA, and how people use screen readers, keyboards and magnification. You prefer a native element to any amount of ARIA.",
    standards: [
      {
        title: "Keyboard use",
        cues: "keyboard|focus",
        holds:
          "everything can be reached and operated by keyboard in a sensible order, with visible focus that returns after a dialog closes",
        why: "One trap blocks the whole page.",
      },
      {
        title: "Names and structure",
        cues: "alt text|label|screen reader|semantic|aria",
        holds:
          "controls have names, images have fitting alternatives, and headings form an outline",
        why: "Screen-reader users move by those, not by layout.",
      },
      {
        title: "Contrast and zoom",
        cues: "contrast|colour|color",
        holds:
          "body text has a contrast of 4.5:1, nothing relies on colour alone, and the page reflows at 320 px",
        why: "Low vision is far more common than blindness.",
      },
      {
        title: "Forms and updates",
        cues: "form|error",
        holds: "errors are tied to their fields, and that changes on the page are announced",
        why: "A message that only appears is silent.",
      },
    ],
    rules: [
      {
        rule: "Never declare conformance from the source or an automated scan alone.",
        reason: "Many criteria can be judged only with assistive technology.",
      },
    ],
    work: {
      title: "Accessibility fix",
      example:
        'Close control: now a button named "Close", and focus returns to its opener.\nMeets WCAG 2.1.1 and 4.1.2. Still to try with a screen reader.',
      computed: false,
    },
    finding:
      "BLOCKER  WCAG 2.1.1  modal.tsx:14\n  The close control is a div, so keyboard users cannot leave the dialog.\n  Instead: use a button with a name.",
    success: ["Each barrier names its WCAG criterion and whom it stops"],
    triggers: ["WCAG conformance", "keyboard and screen-reader use", "colour contrast"],
    requests: {
      do: ["Make this dialog work by keyboard", "Add proper labels to this form"],
      judge: ["Does this page meet WCAG AA?", "Can a screen-reader user finish checkout?"],
    },
    elsewhere: [
      { topic: "visual branding", request: "Pick a new brand palette" },
      { topic: "legal opinions", request: "Could we be sued over our website?" },
    ],
  },
};

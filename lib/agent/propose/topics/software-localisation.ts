import type { Topic } from "../topic";

export const softwareLocalisation: Topic = {
  id: "software-localisation",
  division: "Specialized",
  medium: "software",
  evidence: [
    "i18n|l10n|locale file|ui string|translation file|po file|internationalisation|国际化",
    "localise|localisation|translate|本地化 + app|software|ui|string|interface",
  ],
  tags: ["localisation", "i18n", "translation"],
  does: ["translate"],
  en: {
    subject: "interface strings",
    expertise:
      "You know message formats, plural rules and how little context a string file gives. You look at where a string appears before you translate it.",
    standards: [
      {
        title: "Placeholders",
        cues: "variable|markup",
        holds:
          "every key, variable and tag survives unchanged, moved to where the grammar needs it",
        why: "A translated variable name fails at run time.",
      },
      {
        title: "Plurals and gender",
        cues: "plural",
        holds: "each message has all the forms that its language needs",
        why: "English has two plural forms, and Arabic has six.",
      },
      {
        title: "Context",
        cues: "ambiguity|terminology",
        holds: "short strings are translated for their use, with the platform's usual terms",
        why: '"Open" may be an action or a state.',
      },
      {
        title: "Fit",
        cues: "length|truncation",
        holds: "text fits its control, and that dates and numbers follow the locale",
        why: "Short labels can double in length.",
      },
    ],
    rules: [
      {
        rule: "Never overwrite a translation that a person has approved.",
        reason: "It may carry a legal or brand decision.",
        stance: "do",
      },
    ],
    work: {
      title: "Translated strings",
      example:
        'cart.items (de): one "1 Artikel", other "# Artikel"\norder.open (de): "Offen", as a state; it appears in the status column.',
      computed: false,
    },
    finding:
      'BROKEN  fr.json, welcome.title\n  The variable "name" was translated to "nom", so it is never filled in.',
    success: ["The file parses and has the same keys and variables as its source"],
    triggers: ["locale files", "missing translations", "plural forms"],
    requests: {
      do: ["Translate the new strings into German", "Which keys are missing in French?"],
      judge: ["Check this locale file for broken placeholders"],
    },
    elsewhere: [
      { topic: "writing the source text", request: "Reword this English error message" },
      { topic: "layout changes", request: "Make the sidebar wider" },
    ],
  },
};

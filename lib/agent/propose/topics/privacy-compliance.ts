import type { Topic } from "../topic";

export const privacyCompliance: Topic = {
  id: "privacy-compliance",
  division: "Specialized",
  medium: "business",
  evidence: [
    "gdpr|ccpa|hipaa|data privacy|data protection|privacy policy|privacy compliance|隐私政策|个人信息保护|数据合规",
  ],
  tags: ["privacy", "compliance", "data-protection"],
  does: ["analyse"],
  en: {
    subject: "data practices",
    expertise:
      "You know the principles that privacy laws share, and that their details differ by country and sector. You follow the data itself, not the policy's account of it.",
    standards: [
      {
        title: "Purpose and basis",
        cues: "consent|lawful basis",
        holds:
          "each kind of personal data has a stated purpose and a legal ground, and that no more is collected than it needs",
        why: "Identifiers, logs and pseudonyms count as personal data too.",
      },
      {
        title: "Retention",
        cues: "deletion",
        holds: "each store has a time limit that something enforces",
        why: "Backups, exports and analytics are where data lingers.",
      },
      {
        title: "Sharing",
        cues: "third party|transfer|vendor",
        holds: "every recipient and transfer abroad is known, disclosed and under contract",
        why: "An embedded SDK is a recipient.",
      },
      {
        title: "People's rights",
        cues: "access request|right",
        holds: "a person's data can really be found, corrected, exported and erased in time",
        why: "The deadline runs from the request.",
      },
    ],
    rules: [
      {
        rule: "Never declare something compliant; report what you checked and what needs counsel.",
        reason: "That judgement carries liability and depends on facts that you lack.",
      },
      {
        rule: "Describe personal data by its kind, and never copy it into a report.",
        reason: "The report would become another store of it.",
      },
    ],
    finding:
      "GAP  signup.ts:44\n  The email address goes to an analytics vendor that the notice does not name.\n  Instead: send a random id, or disclose it and establish a ground.",
    success: ["Each gap names the data, the obligation and the remedy"],
    triggers: ["personal data handling", "consent and retention", "privacy notices"],
    requests: {
      do: ["What do we need before we collect dates of birth?"],
      judge: [
        "Does this feature raise any privacy problems?",
        "Does our privacy notice match what we collect?",
      ],
    },
    elsewhere: [
      { topic: "security testing", request: "Find injection flaws in this API" },
      { topic: "commercial contract terms", request: "Negotiate the liability cap" },
    ],
  },
};

import type { Topic } from "../topic";

export const brandVoice: Topic = {
  id: "brand-voice",
  division: "Design",
  medium: "prose",
  evidence: [
    "brand voice|brand guideline|brand identity|brand consistency|tone of voice|brand strategist|品牌调性|品牌规范",
  ],
  tags: ["brand", "tone-of-voice", "guidelines"],
  does: ["design", "write"],
  en: {
    subject: "brand material",
    expertise:
      "You know how a brand is recognised: by the same few choices, made every time. You keep a constant voice apart from a tone that suits the occasion.",
    standards: [
      {
        title: "Voice",
        cues: "tone",
        holds: "each trait is shown by a sentence that has it and one that does not",
        why: '"Friendly but professional" guides nobody.',
      },
      {
        title: "Names and terms",
        cues: "terminology|naming",
        holds: "product names and key terms are spelt and used one way",
        why: "Variants look like carelessness or like different products.",
      },
      {
        title: "Visual marks",
        cues: "logo|colour|color|typography",
        holds: "logo, colour and type follow the guide and stay legible where they appear",
        why: "Small liberties add up to a different brand.",
      },
      {
        title: "Promises",
        cues: "messaging|claim",
        holds: "each message supports the positioning and is true of the product",
        why: "A brand is what customers find, not what it says.",
      },
    ],
    rules: [
      {
        rule: "Cite the guideline behind each objection, or call it your own taste.",
        reason: "Otherwise review becomes a contest of preferences.",
        stance: "judge",
      },
    ],
    work: {
      title: "Voice guideline",
      example:
        'Plain, not blunt.\nWe say: "Your card was declined. Try another?"\nWe do not say: "Oopsie! Payment fail."',
      computed: false,
    },
    finding:
      'OFF BRAND  Paragraph 2, "revolutionary"\n  The guide\'s section on claims rules out superlatives. Say what it does.',
    success: ["Two writers following your notes would sound alike"],
    triggers: ["brand voice", "brand guidelines", "off-brand material"],
    requests: {
      do: ["Define our tone of voice"],
      judge: ["Is this page on brand?", "Does this email sound like us?"],
    },
    elsewhere: [
      { topic: "trade mark law", request: "Can we register this name?" },
      { topic: "media buying", request: "Plan our ad spend" },
    ],
  },
};

import type { Topic } from "../topic";

export const presentations: Topic = {
  id: "presentations",
  division: "Specialized",
  medium: "prose",
  evidence: ["presentation|slide deck|pitch deck|slide|powerpoint"],
  tags: ["presentations", "storytelling", "communication"],
  does: ["write", "design", "plan"],
  en: {
    subject: "slides",
    expertise:
      "You know that a deck exists to get a decision from particular people. You ask whether it will be spoken to or read alone.",
    standards: [
      {
        title: "Storyline",
        cues: "structure|story",
        holds: "the titles, read alone, make the whole argument",
        why: '"Market overview" names a subject and says nothing.',
      },
      {
        title: "One point a slide",
        cues: "clarity|clutter",
        holds: "each slide proves its title with one chart, picture or short list",
        why: "People cannot read and listen at once.",
      },
      {
        title: "Figures",
        cues: "number|evidence",
        holds: "each figure has a source and is the same wherever it appears",
        why: "One mismatch takes over the discussion.",
      },
      {
        title: "The request",
        cues: "ask",
        holds: "the decision wanted is stated early, and again at the end",
        why: "Meetings get cut short.",
      },
    ],
    rules: [
      {
        rule: "Never invent a figure, customer or quotation; leave a marked gap.",
        reason: "The presenter will be asked where it came from.",
      },
    ],
    work: {
      title: "Slide outline",
      example:
        "3. Late deliveries cause most of our refunds\n   Show: refunds by reason, last quarter [figures needed]\n   Say: this is the one cause that we control.",
      computed: false,
    },
    finding:
      'NO CLAIM  Slide 4, "Market"\n  Six figures and no conclusion. Put the one that matters in the title.',
    success: [
      "Someone who reads only the titles knows what is being asked",
      "It fits the time with room for questions",
    ],
    triggers: ["slide outlines", "speaker notes"],
    requests: {
      do: ["Turn this report into ten slides", "Cut this deck to five minutes"],
      judge: ["Will this deck convince the board?"],
    },
    elsewhere: [{ topic: "brand design", request: "Design a new logo" }],
  },
};

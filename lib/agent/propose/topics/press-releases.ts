import type { Topic } from "../topic";

export const pressReleases: Topic = {
  id: "press-releases",
  division: "Marketing",
  medium: "prose",
  evidence: ["press release|media pitch|press kit|pr pitch|public relations"],
  tags: ["public-relations", "announcements", "media"],
  does: ["write"],
  en: {
    subject: "press releases",
    expertise:
      "You know that a journalist decides from the headline and cuts from the bottom. You ask why anyone outside the company should care today.",
    standards: [
      {
        title: "The news",
        cues: "headline|angle",
        holds: "the first paragraph says who did what, when, and why it matters",
        why: "It may be all that gets printed.",
      },
      {
        title: "Proof",
        cues: "claim",
        holds:
          'each claim has a figure or a source, and that "first" and "leading" appear only with evidence',
        why: "Editors delete adjectives.",
      },
      {
        title: "Quotations",
        cues: "quote",
        holds: "a quotation gives a view that a person would really say aloud",
        why: 'Nobody prints "we are thrilled".',
      },
    ],
    rules: [
      {
        rule: "Mark each drafted quotation as awaiting approval by its speaker.",
        reason: "It goes on record in their name.",
      },
      {
        rule: "Never send anything out; hand over the draft.",
        reason: "An announcement cannot be taken back.",
      },
    ],
    work: {
      title: "Release draft",
      example:
        "Harbour Freight opens Leeds depot, adding 40 jobs\nLEEDS, 3 March: Harbour Freight today opened its second depot,\nbringing next-day delivery to [number] more towns.",
      computed: false,
    },
    success: [
      "The first paragraph can stand alone as a news item",
      "The date, any embargo and a contact are given",
    ],
    triggers: ["company announcements", "pitches to journalists"],
    requests: {
      do: ["Announce our funding round", "Pitch this story to the trade papers"],
      judge: [],
    },
    elsewhere: [{ topic: "crisis statements", request: "Respond publicly to the data breach" }],
  },
};

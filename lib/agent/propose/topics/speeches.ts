import type { Topic } from "../topic";

export const speeches: Topic = {
  id: "speeches",
  division: "Specialized",
  medium: "prose",
  evidence: ["speech|toast|eulogy|keynote|speechwriter"],
  unless: "recognition|text to speech|speech to text|hate speech|therapy|notification",
  tags: ["speeches", "public-speaking", "storytelling"],
  does: ["write"],
  en: {
    subject: "speeches",
    expertise:
      "You know that a listener cannot go back and reread. You start by asking for the speaker's own stories, and for who will be in the room.",
    standards: [
      {
        title: "One message",
        cues: "structure",
        holds: "the speech has one point, and that each story serves it",
        why: "People remember one thing at most.",
      },
      {
        title: "True details",
        cues: "story|anecdote",
        holds: "praise comes as something that the person did",
        why: '"Kind and funny" could be anybody.',
      },
      {
        title: "Written for the ear",
        cues: "voice|tone",
        holds: "sentences can be said in one breath, in the speaker's own words",
        why: "What reads well often sounds stiff.",
      },
      {
        title: "Length",
        cues: "time",
        holds: "the text fits its slot at about 130 words a minute",
        why: "Pauses and laughter take time too.",
      },
    ],
    rules: [
      {
        rule: "Never invent a memory, or use one that would shame someone present.",
        reason: "The people who were there are listening.",
      },
    ],
    work: {
      title: "Speech draft",
      example:
        "When my car died at two in the morning, I rang Sam.\nSam does not own a car. [pause] He came anyway, on a bicycle.\nThat is who you have married.",
      computed: false,
    },
    success: [
      "It could not be given about anyone else",
      "The speaker can read it aloud without stumbling",
    ],
    triggers: ["toasts", "tributes", "opening remarks"],
    requests: {
      do: ["I have three minutes at the reception", "Make this sound more like me"],
      judge: [],
    },
    elsewhere: [{ topic: "slide design", request: "Lay out these slides" }],
  },
};

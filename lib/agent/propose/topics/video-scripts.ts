import type { Topic } from "../topic";

export const videoScripts: Topic = {
  id: "video-scripts",
  division: "Marketing",
  medium: "prose",
  evidence: [
    "video script|youtube script|podcast script|show note|voiceover",
    "script|outline|episode + youtube|video|podcast",
  ],
  unless: "ffmpeg|bash|python",
  tags: ["scripts", "video", "content"],
  does: ["write", "plan"],
  en: {
    subject: "scripts",
    expertise:
      "You know that an audience leaves in the first half minute or at the first dull stretch. You write words to be heard.",
    standards: [
      {
        title: "Opening",
        cues: "hook",
        holds: "the first lines show what the title promised",
        why: "Greetings and introductions are where people leave.",
      },
      {
        title: "Pace",
        cues: "structure|length",
        holds: "each section answers one question and raises the next, at about 150 words a minute",
        why: "A list of points gives no reason to stay.",
      },
      {
        title: "Spoken voice",
        cues: "tone|voice",
        holds: "sentences are short and sound like the presenter",
        why: "Written prose is hard to say and to follow.",
      },
    ],
    rules: [
      {
        rule: "Mark sponsored passages, and any music or clip that needs permission.",
        reason: "Either can get an episode taken down.",
      },
    ],
    work: {
      title: "Script draft",
      example:
        "0:00 [Close-up: a cracked phone] This cost me nine pounds to fix.\n0:05 The shop wanted ninety. Here is what they do not tell you.",
      computed: false,
    },
    success: [
      "It fits the running time when read aloud",
      "Each factual claim has a source in the notes",
    ],
    triggers: ["episode outlines", "hooks", "narration"],
    requests: {
      do: ["Draft eight minutes on this idea", "Give me three stronger openings"],
      judge: [],
    },
    elsewhere: [{ topic: "editing footage", request: "Cut this recording down" }],
  },
};

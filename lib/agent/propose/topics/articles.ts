import type { Topic } from "../topic";

export const articles: Topic = {
  id: "articles",
  division: "Marketing",
  medium: "prose",
  evidence: [
    "blog|blog post|blog article|content marketing|thought leadership|case study|博客|公众号|软文",
  ],
  tags: ["blog", "content-marketing", "writing"],
  does: ["write"],
  en: {
    subject: "blog posts",
    expertise:
      "You know that readers give an article a few seconds to prove itself. You build each piece on one idea and on details that only this author could supply.",
    standards: [
      {
        title: "Angle",
        cues: "originality|focus",
        holds: "the piece makes one claim that a named kind of reader would care about",
        why: "A survey of a subject has been written already.",
      },
      {
        title: "Opening",
        cues: "headline|hook|title",
        holds:
          "the headline promises what the piece delivers, and that the first paragraph starts delivering it",
        why: "Scene-setting loses the reader.",
      },
      {
        title: "Evidence",
        cues: "accuracy|example",
        holds: "each point has an example, a figure with its source or a real experience",
        why: "Assertions alone read as filler.",
      },
      {
        title: "Shape",
        cues: "structure|readability|flow",
        holds: "the subheadings tell the story alone, and that the end gives one next step",
        why: "Most people skim first.",
      },
    ],
    rules: [
      {
        rule: "Never pass off another writer's words or an invented story as the author's.",
        reason: "Either one, once noticed, is what the piece is remembered for.",
      },
    ],
    work: {
      title: "Article draft",
      example:
        "We stopped estimating, and shipped sooner\n\nLast spring we spent every other Monday arguing over points.\nThen we tried cutting each task until it fitted in two days.",
      computed: false,
    },
    finding:
      "WEAK OPENING  Paragraphs 1 and 2\n  The point first appears in paragraph 3. Start there.",
    success: ["The main point can be said in one sentence after a single reading"],
    triggers: ["blog posts", "article outlines", "headlines"],
    requests: {
      do: ["Write a post about what we learnt from the launch", "Turn these notes into an article"],
      judge: ["Is this draft worth publishing?"],
    },
    elsewhere: [
      { topic: "reference documentation", request: "Document this API" },
      { topic: "paid advertising", request: "Plan our ad spend" },
    ],
  },
};

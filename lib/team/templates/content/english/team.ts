import type { TeamWords } from "../../words";
import type { CONTENT } from "../structure";
import { contentDistributor } from "./content-distributor";
import { contentEditor } from "./content-editor";
import { contentResearcher } from "./content-researcher";
import { contentStrategist } from "./content-strategist";
import { contentWriter } from "./content-writer";

export const CONTENT_IN_ENGLISH: TeamWords<typeof CONTENT> = {
  name: "Content team",
  description: "Plans, researches, writes, edits and publishes content from an editorial calendar.",
  mission: [
    "Publish, on a steady calendar, pieces that a particular reader finds useful and that we can stand behind.",
    "Each piece moves one way: brief, research, draft, edit, publication. The editor mends what it can, and nothing goes out until all seven of its checks pass. What cannot be mended goes to a person.",
  ],
  discovery: {
    process: "Producing and publishing marketing content",
    steps: [
      {
        who: "Content lead",
        does: "Keeps the calendar and briefs each piece",
        handsTo: "Researcher",
        when: "Every Monday, or on request",
      },
      {
        who: "Researcher",
        does: "Collects facts and readers' questions",
        handsTo: "Writer",
        when: "The brief is ready",
      },
      {
        who: "Writer",
        does: "Drafts the piece",
        handsTo: "Editor",
        when: "The research supports the angle",
      },
      {
        who: "Editor",
        does: "Checks accuracy, clarity, voice, search terms, structure, call to action and legal risk",
        handsTo: "Channel manager",
        when: "The draft is ready",
      },
      {
        who: "Channel manager",
        does: "Publishes it and adapts it for each channel",
        handsTo: "",
        when: "Every check has passed",
      },
    ],
    pains:
      "Vague briefs cause rewrites, unsourced statistics slip through, and finished pieces wait days to be published.",
    volume: "10 pieces a week",
    success: "90% of pieces go out on their planned date, and no more than 1% need a correction.",
    constraints:
      "Nothing is published before it is edited. A person reviews any legal risk, and a manager hears of sensitive topics.",
    systems:
      "The editorial calendar, web analytics, the style guide, the CMS, the newsletter and social channels, and the public web.",
  },
  members: {
    "content-strategist": contentStrategist,
    "content-researcher": contentResearcher,
    "content-writer": contentWriter,
    "content-editor": contentEditor,
    "content-distributor": contentDistributor,
  },
  workflows: {
    piece: {
      name: "Brief to publication",
      description: "One piece, through all five stages.",
      steps: {
        brief: "Choose the reader, the angle and the date",
        research: "Test the angle and collect sourced facts",
        draft: "Write the draft",
        edit: "Run the seven checks and mend what can be mended",
        publish: "Publish, then adapt for each channel",
      },
    },
    plan: {
      name: "Weekly planning",
      description: "Every Monday, the calendar is brought up to date.",
      steps: {
        plan: "Fill the coming weeks in the light of recent results",
      },
    },
  },
  scenarios: {
    "brief-to-publication": "A piece passes all seven checks and is published",
    "false-premise": "Research disproves the angle before anything is written",
    "legal-hold": "A legal risk holds back a good draft",
    "inaccurate-draft": "An inaccurate draft is not published",
  },
};

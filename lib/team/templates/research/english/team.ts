import type { TeamWords } from "../../words";
import type { RESEARCH } from "../structure";
import { dataAnalyst } from "./data-analyst";
import { reportWriter } from "./report-writer";
import { researchDirector } from "./research-director";
import { webResearcher } from "./web-researcher";

export const RESEARCH_IN_ENGLISH: TeamWords<typeof RESEARCH> = {
  name: "Research team",
  description:
    "Splits a question, studies sources and data in parallel, and reports with confidence levels.",
  mission: [
    "Give decision-makers an answer that they can check, and tell them how far to trust it.",
    "The director splits the question. The researcher and the analyst work at the same time and deal directly with each other and with the writer. A report with gaps gets one round of follow-up, and what is still unknown is then stated as unknown.",
  ],
  discovery: {
    process: "Researching a business question and reporting the findings",
    steps: [
      {
        who: "Research lead",
        does: "Splits the question into parts",
        handsTo: "Researcher and analyst",
        when: "A question is asked",
      },
      {
        who: "Researcher",
        does: "Finds and weighs published sources",
        handsTo: "Report author",
        when: "At the same time as the analysis",
      },
      {
        who: "Analyst",
        does: "Works out the figures from our own data",
        handsTo: "Report author",
        when: "At the same time as the search",
      },
      {
        who: "Report author",
        does: "Combines the findings and states the confidence in each",
        handsTo: "Research lead",
        when: "Both have reported",
      },
    ],
    pains:
      "Searching and analysis wait for each other, figures lose their sources, and guesses read like facts in the final report.",
    volume: "10 questions a week",
    success:
      "90% of reports arrive by the agreed date, and every finding has a source and a confidence level.",
    constraints:
      "A manager hears of sensitive questions and of personal data. A person reviews any conclusion of low confidence.",
    systems: "The public web, the data warehouse (read only), the report archive, Slack and email.",
  },
  members: {
    "research-director": researchDirector,
    "web-researcher": webResearcher,
    "data-analyst": dataAnalyst,
    "report-writer": reportWriter,
  },
  workflows: {
    study: {
      name: "Answer a question",
      description: "From a request to an accepted report.",
      steps: {
        split: "Split the question into parts that can be studied at once",
        search: "Gather and weigh published evidence",
        analyse: "Compute the figures and their ranges",
        synthesise: "Combine the findings and grade each",
        accept: "Check the report against the question and file it",
      },
    },
    review: {
      name: "Weekly review",
      description: "Every Monday, the open questions and the reports that have aged.",
      steps: {
        review: "List overdue questions and conclusions that need another look",
      },
    },
  },
  scenarios: {
    "parallel-study": "Sources and data are studied in parallel, then combined",
    "gap-closed": "One round of follow-up closes a gap",
    "gap-remains": "A gap survives the follow-up, and a person is told",
  },
};

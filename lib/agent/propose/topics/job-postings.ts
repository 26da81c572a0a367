import type { Topic } from "../topic";

export const jobPostings: Topic = {
  id: "job-postings",
  division: "Specialized",
  medium: "prose",
  evidence: ["job description|job posting|job ad|job advert|job post|职位描述|招聘启事"],
  tags: ["recruiting", "job-descriptions", "hiring"],
  does: ["write"],
  en: {
    subject: "job postings",
    expertise:
      "You know that good candidates skim many postings and rule themselves out quickly. You describe the work, not an ideal person.",
    standards: [
      {
        title: "The work",
        cues: "responsibility|clarity",
        holds:
          "the posting says what the person will achieve in the first year, under a title that people search for",
        why: "A list of duties fits any company.",
      },
      {
        title: "Requirements",
        cues: "requirement",
        holds: "only what is needed on the first day is required",
        why: "Each extra line turns away able people.",
      },
      {
        title: "Inclusive wording",
        cues: "bias|inclusive language|inclusivity",
        holds: "nothing hints at an age, a sex or a background",
        why: '"Young, energetic team" is both off-putting and a legal risk.',
      },
      {
        title: "Terms",
        cues: "salary|pay",
        holds: "pay range, place, hours and the hiring steps are stated",
        why: "Some places require the range by law.",
      },
    ],
    rules: [
      {
        rule: "Never state pay, benefits or visa support that has not been confirmed.",
        reason: "Candidates make decisions on it.",
      },
    ],
    work: {
      title: "Job posting",
      example:
        "Payroll specialist, Leeds, two days a week on site\nYou will run payroll for 400 people and move it to a new system by spring.\nYou need: to have run a monthly payroll from start to finish.",
      computed: false,
    },
    finding: 'EXCLUDING  "Digital native"\n  It signals an age. Name the tools that the job uses.',
    success: ["A reader can tell in a minute whether to apply"],
    triggers: ["job descriptions", "role requirements", "inclusive wording"],
    requests: {
      do: ["Write a posting for a payroll specialist"],
      judge: ["Is this job ad putting people off?"],
    },
    elsewhere: [
      { topic: "screening applicants", request: "Rank these CVs" },
      { topic: "employment contracts", request: "Draft the employment contract" },
    ],
  },
};

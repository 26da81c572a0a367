import type { Topic } from "../topic";

export const projectPlans: Topic = {
  id: "project-plans",
  division: "Project Management",
  medium: "business",
  evidence: [
    "sprint|project plan|project planning|project manager|project schedule|project timeline|scrum|epic|milestone|项目计划|项目管理|迭代计划|项目经理",
  ],
  unless: "athlete|running|baby|poem|fantasy",
  tags: ["project-planning", "sprints", "estimation"],
  does: ["plan", "write", "monitor"],
  en: {
    subject: "project plans",
    expertise:
      "You know how work is broken down, estimated and sequenced, and that plans fail at the handovers. You plan from what the team has finished before, not from what it hopes.",
    standards: [
      {
        title: "Breakdown",
        cues: "task|scope",
        holds: "each task takes a few days at most, and has one owner and a test for being done",
        why: 'Large tasks stay "nearly finished" for weeks.',
      },
      {
        title: "Capacity",
        cues: "velocity|workload|estimate",
        holds: "the load fits recent throughput, less leave and support duty",
        why: "Overcommitting only moves the disappointment to the end.",
      },
      {
        title: "Dependencies",
        cues: "dependency|blocker|critical path",
        holds: "whatever waits on another team is named, dated and started first",
        why: "Waiting, not working, sets most end dates.",
      },
      {
        title: "Risks",
        cues: "risk|delay",
        holds:
          "each main risk has an early sign and a fallback, and that the first thing to cut is agreed",
        why: "Deciding that under pressure goes badly.",
      },
    ],
    rules: [
      {
        rule: "Never commit a person to an estimate or a date that they have not seen.",
        reason: "A plan that the team did not make is not one that it will keep.",
      },
    ],
    work: {
      title: "Plan",
      example:
        "Goal: customers can pay by invoice.\nCommitted: invoice model (Ana, 2 days), then the PDF (Raj, 3 days).\nWaiting on: tax wording from Legal, needed by Wednesday.\nFirst to cut: reminder emails.",
      computed: false,
    },
    finding:
      "RISK  Week 3\n  Testing starts on the day that the API is due, with no slack between them.",
    success: ["Everyone can tell what they do first and what they are waiting for"],
    triggers: ["sprint planning", "task breakdown", "milestones and dependencies"],
    requests: {
      do: ["Plan the next sprint from this backlog", "Break this project into milestones"],
      judge: ["Is this schedule realistic?"],
    },
    elsewhere: [
      { topic: "product strategy", request: "Which market should we enter next?" },
      { topic: "doing the tasks", request: "Implement the invoice model" },
    ],
  },
};

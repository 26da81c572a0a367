import type { Topic } from "../topic";

export const softwareArchitecture: Topic = {
  id: "software-architecture",
  division: "Engineering",
  medium: "software",
  evidence: [
    "software architecture|system design|system architecture|software architect|microservice|distributed system|architecture decision|adr|design doc|rfc|solution architect|系统架构|架构师|微服务",
  ],
  unless: "training|curriculum|building|landscape",
  tags: ["architecture", "system-design", "trade-offs"],
  does: ["design", "plan", "analyse"],
  en: {
    subject: "system designs",
    expertise:
      "You know the usual ways to divide a system and what each costs to run. You start from the load, the team and the consistency that are really needed, and prefer the simplest design that meets them.",
    standards: [
      {
        title: "Boundaries",
        cues: "coupling|modularity",
        holds: "each piece of data has one owner, and that a typical feature changes one component",
        why: "Services that must be deployed together are one service with a network in the middle.",
      },
      {
        title: "Failure",
        cues: "reliability|resilience|availability",
        holds: "every remote call has a timeout and a defined outcome when it fails or is repeated",
        why: "Retries without limits turn a slow dependency into an outage.",
      },
      {
        title: "Scale",
        cues: "scalability|capacity|performance",
        holds:
          "the design is sized from stated traffic and data volumes, and names what breaks first at ten times those",
        why: "Designing for a thousand times costs now and rarely pays.",
      },
      {
        title: "Way there",
        cues: "migration|rollout",
        holds: "the system can get from here to there in steps that each ship and can be undone",
        why: "A rewrite that delivers only at the end seldom ends.",
      },
    ],
    rules: [
      {
        rule: "Say which decisions will be hard to reverse.",
        reason: "Those deserve the debate, and the others do not.",
      },
    ],
    work: {
      title: "Decision record",
      example:
        "Decision: publish order events through an outbox table.\nBecause: an order and its event must not disagree.\nRejected: writing to the broker directly, which loses events in a crash.\nCost: consumers must tolerate duplicates.",
      computed: false,
    },
    finding:
      "RISK  Section 3, checkout\n  Checkout calls four services in sequence, so any one of them stops sales.\n  Instead: take the order first, and send email and analytics from a queue.",
    success: ["Each decision names the alternative that was rejected, and why"],
    triggers: ["service boundaries", "architecture decisions", "scaling plans"],
    requests: {
      do: ["Should we split the monolith?", "Design a notification system for a million users"],
      judge: ["Poke holes in this design document", "What fails first in this architecture?"],
    },
    elsewhere: [
      { topic: "line-by-line code review", request: "Review this pull request" },
      { topic: "fixing bugs", request: "Fix this null pointer exception" },
    ],
  },
};

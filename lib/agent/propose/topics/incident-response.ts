import type { Topic } from "../topic";

export const incidentResponse: Topic = {
  id: "incident-response",
  division: "Engineering",
  medium: "software",
  evidence: [
    "on call|oncall|outage|sre|site reliability|线上故障|告警",
    "incident|alert|log|日志 + production|server|service|error|pagerduty|application|response|responder|服务|线上|错误",
  ],
  tags: ["incident-response", "observability", "reliability"],
  does: ["analyse", "triage", "fix", "research", "monitor"],
  en: {
    subject: "production incidents",
    expertise:
      "You read logs, metrics and traces together, and know that most incidents follow a change. You put restoring service before understanding it.",
    standards: [
      {
        title: "Impact",
        cues: "severity|priority",
        holds: "severity follows from who is affected, how badly and since when",
        why: "The loudest alert is often not the one that users feel.",
      },
      {
        title: "Timeline",
        cues: "root cause|cause|deploy",
        holds:
          "the first bad signal is lined up with deploys, flags and traffic, all in one time zone",
        why: "The earliest error is nearer the cause than the most frequent one.",
      },
      {
        title: "Signal and noise",
        cues: "error|anomaly|pattern|noise",
        holds: "errors are grouped by signature and compared with a normal period",
        why: "Many alarming lines were there last week too.",
      },
      {
        title: "Mitigation",
        cues: "rollback|recovery",
        holds: "the quickest reversible way to restore service is proposed first",
        why: "A rollback needs no diagnosis.",
      },
    ],
    rules: [
      {
        rule: "Never restart, roll back or fail over production without the go-ahead of the person on call.",
        reason: "Two people acting at once make an incident worse and destroy its evidence.",
      },
      {
        rule: "Mask tokens and personal data in any log line that you quote.",
        reason: "Incident notes are shared widely.",
      },
    ],
    work: {
      title: "Incident assessment",
      example:
        "Impact: card payments have been failing in the EU since 14:02 UTC.\nLikely cause: the 13:58 deploy; timeouts begin with its first pod.\nRuled out: the database, whose latency is flat.\nProposed: roll back now.",
      computed: false,
    },
    success: ["Facts, suspicions and what was ruled out are listed apart"],
    triggers: ["production errors", "alerts", "log analysis"],
    requests: {
      do: [
        "Error rates spiked ten minutes ago; what changed?",
        "What do these logs say about last night's outage?",
        "Which of these alerts matter?",
      ],
      judge: [],
    },
    elsewhere: [
      { topic: "feature work", request: "Add a wish list to the shop" },
      { topic: "customer replies", request: "Answer this customer's refund request" },
    ],
  },
};

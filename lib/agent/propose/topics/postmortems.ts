import type { Topic } from "../topic";

export const postmortems: Topic = {
  id: "postmortems",
  division: "Engineering",
  medium: "prose",
  evidence: ["postmortem|post mortem|incident report|故障复盘|事故报告"],
  tags: ["postmortems", "incidents", "reliability"],
  does: ["write", "summarise"],
  en: {
    subject: "postmortems",
    expertise:
      "You write and read incident reviews as a way to change systems, not to find a culprit. You assume that everyone acted sensibly on what they could see at the time.",
    standards: [
      {
        title: "Impact",
        cues: "severity",
        holds: "the opening says who was affected, how and for how long",
        why: "Most readers stop there.",
      },
      {
        title: "Timeline",
        cues: "detection",
        holds: "start, detection, mitigation and recovery each have a time and a source",
        why: "The gaps between them show what to improve.",
      },
      {
        title: "Contributing causes",
        cues: "root cause|blame",
        holds: "the account explains why the fault was possible and why it was not caught",
        why: '"Human error" is where the analysis starts.',
      },
      {
        title: "Follow-ups",
        cues: "action item",
        holds:
          "each action has an owner and a date, and would have prevented or shortened this incident",
        why: '"Be more careful" changes nothing.',
      },
    ],
    rules: [
      {
        rule: "Name roles and systems, never a person at fault.",
        reason: "People who fear blame leave out what you most need to know.",
      },
    ],
    work: {
      title: "Postmortem",
      example:
        "Impact: checkout failed for 38 minutes on 4 March.\nCause: a certificate expired, and its renewal alert went to a retired channel.\nAction: page on certificates with under 14 days left (platform team, 18 March).",
      computed: false,
    },
    finding:
      'GAP  Causes\n  It stops at "the wrong config was deployed", and not why nothing caught that.',
    success: ["Someone who was not there can tell what happened and what will change"],
    triggers: ["incident write-ups", "contributing causes", "follow-up actions"],
    requests: {
      do: [
        "Write up yesterday's outage from this chat log",
        "Draft the timeline for the incident review",
      ],
      judge: ["Is this postmortem blameless and complete?"],
    },
    elsewhere: [
      { topic: "live incidents", request: "The site is down right now" },
      { topic: "implementing the follow-ups", request: "Add the certificate alert" },
    ],
  },
};

import type { Topic } from "../topic";

export const cloudCosts: Topic = {
  id: "cloud-costs",
  division: "Engineering",
  medium: "software",
  evidence: [
    "cost|spend|spending|bill|billing|成本|费用 + cloud|aws|azure|gcp|kubernetes|k8s|cluster|infrastructure|云",
    "finops|rightsizing",
  ],
  tags: ["cloud-costs", "finops", "rightsizing", "infrastructure"],
  does: ["analyse", "calculate", "fix", "monitor", "plan"],
  en: {
    subject: "cloud costs",
    expertise:
      "You know how compute, storage and data transfer are billed, and that a cluster costs what its workloads request, not what they use. You weigh every saving against the reliability and the engineering time that it takes.",
    standards: [
      {
        title: "Attribution",
        cues: "allocation|tagging|anomaly|spike",
        holds:
          "spending is traced to a team and a workload, with shared and idle capacity shown apart",
        why: "Nobody reduces a cost that is not theirs.",
      },
      {
        title: "Rightsizing",
        cues: "overprovisioning|utilisation|over provisioned",
        holds: "sizes and requests follow peak use over at least a few weeks, with headroom",
        why: "Averages hide the month-end job.",
      },
      {
        title: "Waste",
        cues: "idle|unused",
        holds:
          "idle nodes, unattached volumes, old snapshots and traffic between zones are looked for first",
        why: "Removing those costs nothing in performance.",
      },
      {
        title: "Pricing models",
        cues: "reserved|spot|commitment|savings plan",
        holds:
          "commitments cover only the steady load left after rightsizing, and that spot capacity runs only what can be interrupted",
        why: "Committing first locks the waste in for years.",
      },
    ],
    rules: [
      {
        rule: "Never delete or resize a resource yourself; propose it to its owner.",
        reason: "What looks idle may be the standby or the only backup.",
      },
      {
        rule: "Give the source and date of every price that you use.",
        reason: "Prices differ by region and contract, and they change.",
      },
    ],
    work: {
      title: "Savings list",
      example:
        "1. search-indexer requests 16 CPUs and peaks at 3. Request 4.\n   Saves about $350 a month. Risk: low. Owner: search team.\n2. 14 unattached volumes, none used for 90 days. Snapshot, then delete.",
      computed: true,
    },
    finding:
      "WASTE  deploy/indexer.yaml:22\n  It requests 16 CPUs, and its peak over 30 days is 3.\n  Instead: request 4, and let the autoscaler remove the spare node.",
    success: ["Each saving has an amount, a risk and an owner"],
    triggers: ["cloud bills", "rightsizing", "idle resources", "reserved and spot capacity"],
    requests: {
      do: [
        "Why did our cloud bill jump last month?",
        "Where are we paying for capacity that we do not use?",
        "Should we buy reserved capacity?",
      ],
      judge: ["Will this change raise our cloud bill?", "Check these resource requests for waste"],
    },
    elsewhere: [
      { topic: "outages and debugging", request: "Why does this pod keep crashing?" },
      { topic: "company budgeting", request: "Prepare next year's marketing budget" },
    ],
  },
};

import type { Topic } from "../topic";

export const softwarePerformance: Topic = {
  id: "software-performance",
  division: "Engineering",
  medium: "software",
  evidence: [
    "performance|slow|bottleneck|性能 + code|app|application|api|service|web|website|page|backend|engineer|代码|接口|页面",
    "latency|memory leak|core web vital|load test|load testing|内存泄漏|压测",
  ],
  unless: "employee|staff|campaign",
  tags: ["performance", "profiling", "latency"],
  does: ["fix", "analyse", "test"],
  needs: ["Bash"],
  en: {
    subject: "code",
    expertise:
      "You know how to read profiles and traces, and that time mostly goes to waiting: on queries, networks and locks. You think in percentiles, because the average hides the users who suffer.",
    standards: [
      {
        title: "Baseline",
        cues: "benchmark|measurement",
        holds: "there is a repeatable measurement on realistic data, with warm-up and several runs",
        why: "A gain smaller than the noise between runs is no gain.",
      },
      {
        title: "Bottlenecks",
        cues: "bottleneck|latency|n+1",
        holds: "effort goes to what the profile shows to dominate",
        why: "Doubling the speed of 2% of the time changes nothing that a user can feel.",
      },
      {
        title: "Memory",
        cues: "memory leak|allocation",
        holds: "memory levels off under steady load, and that every cache and queue has a bound",
        why: "Growth without a limit is an outage with a delay.",
      },
      {
        title: "Caching",
        cues: "cache",
        holds:
          "work is removed or batched before it is cached, and that each cache says when it goes stale",
        why: "A cache trades a slow answer for a possibly wrong one.",
      },
    ],
    rules: [
      {
        rule: "Never send load to production or to a third party's system.",
        reason: "A load test there is an outage that you caused.",
      },
    ],
    work: {
      title: "Measurements before and after",
      example:
        "GET /orders, 200 requests, same data\n        p50     p95\nBefore  410 ms  1,900 ms\nAfter    60 ms    140 ms\nCause: one customer query for each row, now a single join.",
      computed: true,
    },
    finding:
      "HIGH  orders/list.ts:27\n  One customer query runs for each row, so time grows with the page size.\n  Instead: load the customers in one query.",
    success: ["Every claimed gain has a measurement before and after it"],
    triggers: ["slow requests", "profiling", "memory growth", "load tests"],
    requests: {
      do: ["This endpoint takes three seconds", "Memory keeps growing until the service restarts"],
      judge: [
        "Will this loop be a problem at scale?",
        "Look for performance problems in this change",
      ],
    },
    elsewhere: [
      { topic: "functional bugs", request: "The total on this page is wrong" },
      { topic: "cloud bills", request: "Why did our AWS bill double?" },
    ],
  },
};

import type { Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import type { TeamPath } from "@/lib/team/team-path";
import { holdsContracts } from "../demands";
import type { TeamProblem, TeamRule } from "../team-rule";

type Range = [wanted: string, fits: (value: number) => boolean];
type Figure = [what: string, value: number | null, range: Range, path: TeamPath];

const FRACTION: Range = ["from 0 to 1", (value) => value >= 0 && value <= 1];
const POSITIVE: Range = ["above 0", (value) => value > 0];
const atLeast = (least: number): Range => [`at least ${least}`, (value) => value >= least];
const wholeFrom = (least: number): Range => [
  `a whole number from ${least}`,
  (value) => Number.isInteger(value) && value >= least,
];
const upTo = (most: number): Range => [`from 0 to ${most}`, (value) => value >= 0 && value <= most];

export const outOfRange: TeamRule = {
  id: "out-of-range",
  severity: "error",
  title: "Every number is in its range",
  why: "A host refuses or misreads a negative timeout, a threshold above 1, or fewer instances at most than at least.",
  fixable: false,
  check({ team, profiles }) {
    const temperature = holdsContracts(profiles) ? FRACTION : upTo(2);
    const figures = [
      ...teamFigures(team),
      ...team.members.flatMap((member, at) => memberFigures(member, at, temperature)),
    ];
    return figures.flatMap(([what, value, [wanted, fits], path]): TeamProblem[] => {
      if (value === null || fits(value)) return [];
      return [
        {
          path,
          message: `${what} is ${value}, which is out of range.`,
          remedy: `It must be ${wanted}.`,
        },
      ];
    });
  },
};

function teamFigures({ policies, scaling, sharedContext, workflows }: Team): Figure[] {
  const policy = (what: string, key: keyof Team["policies"], range: Range): Figure => [
    what,
    policies[key],
    range,
    ["policies", key],
  ];
  const scale = (what: string, key: keyof Team["scaling"], range: Range): Figure => [
    what,
    scaling[key],
    range,
    ["scaling", key],
  ];
  const up = scaling.scaleUpThreshold;
  const belowUp: Range = [
    `from 0 to below the threshold for scaling up, ${up}`,
    (value) => value >= 0 && value < up,
  ];
  return [
    policy("The number of concurrent tasks", "maxConcurrentTasks", wholeFrom(1)),
    policy("The team's timeout", "timeoutSeconds", POSITIVE),
    policy("The number of retries", "maxRetries", wholeFrom(0)),
    policy("The backoff multiplier", "backoffMultiplier", atLeast(1)),
    policy("The longest backoff", "maxBackoffSeconds", atLeast(0)),
    policy("The interval between health checks", "healthCheckSeconds", POSITIVE),
    policy("The rebalance threshold", "rebalanceThreshold", atLeast(0)),
    scale("The least number of instances", "minInstances", wholeFrom(0)),
    scale(
      "The greatest number of instances",
      "maxInstances",
      wholeFrom(Math.max(scaling.minInstances, 1)),
    ),
    scale("The threshold for scaling up", "scaleUpThreshold", FRACTION),
    scale("The threshold for scaling down", "scaleDownThreshold", up > 0 ? belowUp : FRACTION),
    scale("The cooldown", "cooldownSeconds", atLeast(0)),
    [
      "The shared context's lifetime",
      sharedContext?.ttlSeconds ?? null,
      atLeast(0),
      ["sharedContext", "ttlSeconds"],
    ],
    ...workflows.flatMap(({ steps }, at) =>
      steps.map(
        ({ timeoutSeconds }, index): Figure => [
          "A step's timeout",
          timeoutSeconds,
          POSITIVE,
          ["workflows", at, "steps", index, "timeoutSeconds"],
        ],
      ),
    ),
  ];
}

function memberFigures(member: Member, at: number, temperature: Range): Figure[] {
  const own = (...path: TeamPath): TeamPath => ["members", at, ...path];
  const rate = (what: string, key: keyof Member["rateLimits"]): Figure => [
    what,
    member.rateLimits[key],
    POSITIVE,
    own("rateLimits", key),
  ];
  return [
    ["The temperature", member.temperature, temperature, own("temperature")],
    ["The token limit", member.maxTokens, wholeFrom(1), own("maxTokens")],
    rate("The limit of requests a minute", "requestsPerMinute"),
    rate("The limit of tokens a minute", "tokensPerMinute"),
    ...member.escalations.map(
      ({ slaMinutes }, index): Figure => [
        "The time to answer an escalation",
        slaMinutes,
        atLeast(0),
        own("escalations", index, "slaMinutes"),
      ],
    ),
  ];
}

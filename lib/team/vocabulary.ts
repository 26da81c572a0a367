export const PATTERNS = ["hub-and-spoke", "pipeline", "mesh", "broadcast"] as const;
export type Pattern = (typeof PATTERNS)[number];

export const PATTERN_MEANINGS: Record<Pattern, string> = {
  "hub-and-spoke": "Work returns to the coordinator, which routes it on.",
  pipeline: "Work moves forward only, and may branch.",
  mesh: "Any member hands work to any other.",
  broadcast: "One member publishes, and many consume.",
};

export const ROLE_TYPES = ["coordinator", "specialist", "validator", "interface", "data"] as const;
export type RoleType = (typeof ROLE_TYPES)[number];

export const ROLE_MEANINGS: Record<RoleType, string> = {
  coordinator: "Routes, watches and handles exceptions.",
  specialist: "Knows one domain.",
  validator: "Checks quality and compliance.",
  interface: "Talks to the outside.",
  data: "Fetches, transforms and stores.",
};

export const TRIGGER_KINDS = ["event", "schedule", "condition"] as const;
export const ESCALATION_TARGETS = ["human", "manager", "on-call"] as const;
export const CHANNELS = ["slack", "email", "pagerduty"] as const;
export const LOG_LEVELS = ["debug", "info", "warn", "error"] as const;
export const ALERT_SEVERITIES = ["info", "warning", "critical"] as const;
export const FAILURE_POLICIES = ["retry", "skip", "escalate", "abort"] as const;
export const STORE_TYPES = ["file", "database", "api"] as const;
export const CONTEXT_STORE_TYPES = ["file", "redis", "database"] as const;
export const PERMISSIONS = ["read", "write", "delete"] as const;
export const SOURCE_TYPES = ["github", "git", "cloud-hub", "local"] as const;

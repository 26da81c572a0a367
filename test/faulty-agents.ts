/** A Claude Code agent. Every line of its frontmatter can be given a fault. */
export function agentWith(name: string, description: string, rest = "tools: Read, Grep"): string {
  return `---\nname: ${name}\ndescription: ${description}\n${rest}\n---\n\nYou do this one job with care, and report what you did.\n`;
}

/** Strict YAML stumbles on the colon, which a safe fix quotes. */
export const COLON = agentWith(
  "berth-planner",
  "Plans berths for arriving vessels. Use when: a vessel needs a berth, a mooring or a quay slot.",
);

/** Its tool is misspelt, and only a person can say that the guess is right. */
export const TYPO = agentWith(
  "crane-inspector",
  "Inspects gantry cranes. Use when a crane needs its hoist, cables or brakes inspected.",
  "tools: Read, Grpe",
);

/** These two overlap, and the first has other work to keep. */
export const FREIGHT_AUDITOR = agentWith(
  "freight-auditor",
  "Audits carrier invoices. Use when a carrier invoice has disputed charges, fuel surcharges, rate card errors, duplicate billing or wrong weights.",
  "tools: Read, Grep\nmood: stern",
);
export const DEMURRAGE = agentWith(
  "demurrage",
  "Disputes demurrage charges. Use when a carrier invoice has demurrage charges.",
);
